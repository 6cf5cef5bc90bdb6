-- Sets a layer's blend. LÖVE's own add leaves the target's alpha alone and its multiply ignores the source's, so
-- for those two the factors are given to OpenGL directly. LÖVE's next setBlendMode replaces them.

local glFunction = require((...):gsub("blend$", "") .. "opengl")

local ONE, ONE_MINUS_SRC_ALPHA, DST_COLOR = 1, 0x0303, 0x0306
local MODES = { normal = "alpha", screen = "screen", add = "add", multiply = "alpha" }

local blendFunc

---@param blend "normal"|"add"|"multiply"|"screen"
return function(blend)
    love.graphics.setBlendMode(MODES[blend], "premultiplied")
    if blend == "add" or blend == "multiply" then
        blendFunc = blendFunc or glFunction("glBlendFunc", "unsigned, unsigned")
        blendFunc(blend == "add" and ONE or DST_COLOR, blend == "add" and ONE or ONE_MINUS_SRC_ALPHA)
    end
end
