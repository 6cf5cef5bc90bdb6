-- Sets a layer's blend. LÖVE's own add leaves the target's alpha alone and its multiply ignores the source's, so
-- for those two the factors are given to OpenGL directly. LÖVE's next setBlendMode replaces them.

local glFunction = require((...):gsub("blend$", "") .. "opengl")

local ONE, ONE_MINUS_SRC_ALPHA, DST_COLOR = 1, 0x0303, 0x0306
local MODES = { normal = "alpha", screen = "screen", replace = "replace" }
local FACTORS = {
    add = { ONE, ONE, ONE, ONE },
    multiply = { DST_COLOR, ONE_MINUS_SRC_ALPHA, DST_COLOR, ONE_MINUS_SRC_ALPHA },
    multiplyApart = { DST_COLOR, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA }, -- Builds up alpha, for filters.
}

local blendFunc

---@param blend "normal"|"add"|"multiply"|"screen"|"multiplyApart"|"replace"
return function(blend)
    love.graphics.setBlendMode(MODES[blend] or "alpha", "premultiplied")
    local factors = FACTORS[blend]
    if factors then
        blendFunc = blendFunc or glFunction("glBlendFuncSeparate", "unsigned, unsigned, unsigned, unsigned")
        blendFunc(factors[1], factors[2], factors[3], factors[4])
    end
end
