-- What the GPU can bind and hold.

local ffi = require("ffi")
local glFunction = require((...):gsub("device$", "opengl"))

local MAX_TEXTURE_IMAGE_UNITS = 0x8872

local device = {}
local units, side

---The lesser of what is asked for and what there is.
---@param wantedUnits number
---@param wantedSide number
---@return integer units How many pages one draw call may bind.
---@return integer side The longest that a picture may have.
function device.limits(wantedUnits, wantedSide)
    if not units then
        local answer = ffi.new("int[1]")
        glFunction("glGetIntegerv", "unsigned, int*")(MAX_TEXTURE_IMAGE_UNITS, answer)
        units, side = answer[0] >= 32 and 32 or 16, love.graphics.getSystemLimits().texturesize
    end
    return math.floor(math.max(math.min(wantedUnits, units), 8)), math.max(math.min(wantedSide, side), 64)
end

return device
