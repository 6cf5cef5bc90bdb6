-- Knock every imp out before the stones are gone. A motor swings the arm, but the stone leaves as it was aimed.

local Bursts = require("bursts")

---@class Catapult
---@field level levels.Catapult
---@field world diorama.World
---@field physics diorama.Physics
---@field arm "ready"|"throwing"|"following"|"winding"
---@field angle number Radians above the level.
---@field score integer
---@field triesLeft integer
---@field won boolean
local Game = { levelModule = "levels.catapult", title = "Imp Keep" }
Game.__index = Game

---@param level levels.Catapult
---@return Catapult
function Game.new(level)
    local world = level.world
    local self = { level = level, world = world, physics = world:physics(), arm = "ready", angle = 0.7, power = 0.6 }
    self.bursts = Bursts.new(world, level.layers.things, level.motions.burst)
    self.catapult = level.types.Catapult.all(world)[1].fields
    self.load = world:findMember(level.objects.catapult, "load")
    self.releaseX, self.releaseY = world:groupPosition(world:findMemberGroup(level.objects.catapult, "release"))
    self.dots = {}
    for index = 1, 12 do
        self.dots[index] = world:spawn(level.layers.things, level.frames.props.dot, self.releaseX, self.releaseY)
    end
    self.score, self.triesLeft, self.won = 0, self.catapult.stones, false
    self.targetsLeft = #level.types.Target.all(world)
    return setmetatable(self, Game)
end

---@private
function Game:aim()
    local speed = self.power * self.catapult.topSpeed
    return speed * math.cos(self.angle), -speed * math.sin(self.angle)
end

---@private
function Game:workArm(fire)
    local level, winch = self.level, self.level.joints.winch.native
    local turned = winch:getJointAngle() / winch:getUpperLimit()
    if self.arm == "ready" and fire and not self.won then
        winch:setMotorSpeed(10)
        self.arm = "throwing"
    elseif self.arm == "throwing" and turned > 0.5 then
        local stone = level:spawnStone(level.layers.things, self.releaseX, self.releaseY)
        self.physics:setVelocity(self.physics:bodyOf(stone), self:aim())
        self.world:setVisible(self.load, false)
        self.triesLeft, self.thrownAt = self.triesLeft - 1, self.world:time()
        self.arm = "following"
    elseif self.arm == "following" and turned > 0.95 then
        winch:setMotorSpeed(-1.5)
        self.arm = "winding"
    elseif self.arm == "winding" and turned < 0.05 and self.triesLeft > 0 then
        self.world:setVisible(self.load, true)
        self.arm = "ready"
    end
end

---@private
---@param side diorama.Touch
function Game:strike(side, speed)
    local target = self.world:entityOf(self.physics:groupOf(side.body))
    if not target or target.type ~= "Target" or speed < target.fields.toughness then
        return
    end
    local x, y = self.physics:position(side.body)
    self.bursts:add(self.level.frames.props.puff, x, y - 20)
    self.physics:remove(side.body)
    self.score, self.targetsLeft = self.score + target.fields.points, self.targetsLeft - 1
    self.won = self.targetsLeft == 0
end

---Dots along the start of the stone's flight.
---@private
function Game:showAim()
    local _, gravity = self.physics:native():getGravity()
    local right, down = self:aim()
    for index, dot in ipairs(self.dots) do
        local time = (index - 1) * 0.04
        self.world:setPosition(dot, self.releaseX + right * time, self.releaseY + (down + gravity * time / 2) * time)
        self.world:setVisible(dot, self.arm == "ready" and not self.won)
    end
end

---@param right number -1 to 1.
---@param down number
---@param fire boolean
---@param seconds number
function Game:update(right, down, fire, seconds)
    local world, objects = self.world, self.level.objects
    world:setTime(world:time() + seconds * 1000)
    self.angle = math.max(0, math.min(self.angle - down * 0.6 * seconds, 1.3))
    self.power = math.max(0.3, math.min(self.power + right * 0.3 * seconds, 1))
    self:workArm(fire)
    self.physics:update(seconds * 1000)
    for _, contact in ipairs(self.physics:contacts()) do
        self:strike(contact.a, contact.speed)
        self:strike(contact.b, contact.speed)
    end
    self.bursts:removeSpent()
    self:showAim()
    world:setText(objects.score, tostring(self.score))
    world:setText(objects.tries, tostring(self.triesLeft))
    if self.won then
        world:setText(objects.title, "The keep is yours!")
    elseif self.triesLeft == 0 and world:time() > self.thrownAt + 4000 then
        world:setText(objects.title, "Press R to try again")
    end
end

return Game
