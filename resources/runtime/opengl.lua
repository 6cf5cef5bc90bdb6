-- Reaches the few OpenGL functions that LÖVE does not offer, through the SDL that it runs on.

local ffi = require("ffi")

ffi.cdef('void* diorama_getGlFunction(const char* name) __asm__("SDL_GL_GetProcAddress");')

---@param name string
---@param parameters string Their C types.
---@return function
return function(name, parameters)
    local sdl = ffi.os == "Windows" and ffi.load("SDL2") or ffi.C
    return ffi.cast("void (__stdcall*)(" .. parameters .. ")", sdl.diorama_getGlFunction(name))
end
