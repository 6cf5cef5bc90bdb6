-- Sprites that play a short motion, such as a puff of smoke, and are then removed.

---@class Bursts
---@field private world diorama.World
---@field private layer diorama.Layer
---@field private motion diorama.Motion
local Bursts = {}
Bursts.__index = Bursts

---@param world diorama.World
---@param layer diorama.Layer
---@param motion diorama.Motion
---@return Bursts
function Bursts.new(world, layer, motion)
    return setmetatable({ world = world, layer = layer, motion = motion }, Bursts)
end

---@param frame diorama.Frame
---@param x number
---@param y number
function Bursts:add(frame, x, y)
    local sprite = self.world:spawn(self.layer, frame, x, y)
    self.world:playMotion(sprite, self.motion)
    table.insert(self, { sprite = sprite, gone = self.world:time() + 400 })
end

function Bursts:removeSpent()
    while self[1] and self[1].gone <= self.world:time() do
        self.world:remove(table.remove(self, 1).sprite)
    end
end

return Bursts
