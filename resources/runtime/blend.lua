-- Sets a layer's blend. LÖVE's own add leaves the target's alpha alone and its multiply ignores the source's, so
-- for those two the factors are given to OpenGL directly. LÖVE's next setBlendMode replaces them.

local ffi = require("ffi")

local ONE, ONE_MINUS_SRC_ALPHA, DST_COLOR = 1, 0x0303, 0x0306
local MODES = { normal = "alpha", screen = "screen", add = "add", multiply = "alpha" }

ffi.cdef('void* diorama_getGlFunction(const char* name) __asm__("SDL_GL_GetProcAddress");')
local blendFunc

---@param blend "normal"|"add"|"multiply"|"screen"
return function(blend)
    love.graphics.setBlendMode(MODES[blend], "premultiplied")
    if blend == "add" or blend == "multiply" then
        if not blendFunc then
            local sdl = ffi.os == "Windows" and ffi.load("SDL2") or ffi.C
            blendFunc = ffi.cast("void (__stdcall*)(unsigned, unsigned)", sdl.diorama_getGlFunction("glBlendFunc"))
        end
        blendFunc(blend == "add" and ONE or DST_COLOR, blend == "add" and ONE or ONE_MINUS_SRC_ALPHA)
    end
end
