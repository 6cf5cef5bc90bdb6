-- Reads the level file's section of pages that stay bound.

local ffi = require("ffi")

local texturePriority = {}

---@param level diorama.LevelData
---@param section diorama.Section
function texturePriority.read(level, section)
    local pages, count = section.array(ffi.typeof("int32_t"))
    level.priority = {}
    for index = 1, count do
        section.expect(level.pages[pages[index - 1] + 1])
        level.priority[index] = pages[index - 1]
    end
end

return texturePriority
