-- A fox runs and jumps to the flag. The scene says what each thing is, by its shape's name and its fields.

local Bursts = require("bursts")

---@class Platformer
---@field level levels.Platformer
---@field world diorama.World
---@field physics diorama.Physics
---@field score integer
---@field triesLeft integer
---@field won boolean
local Game = { levelModule = "levels.platformer", title = "Fox Isles" }
Game.__index = Game

---@param level levels.Platformer
---@return Platformer
function Game.new(level)
    local world = level.world
    local self = { level = level, world = world, physics = world:physics(), hero = level.bodies.hero }
    self.bursts = Bursts.new(world, level.layers.things, level.motions.burst)
    self.skills = level.types.Hero.all(world)[1].fields
    self.beetles = level.types.Beetle.all(world)
    local corners = world:shapeOf(level.objects.limits).points
    self.limits = { left = corners[1], right = corners[5], bottom = corners[6] }
    self.checkpoint = { self.physics:position(self.hero) }
    self.score, self.triesLeft, self.won = 0, self.skills.lives, false
    return setmetatable(self, Game)
end

---@private
function Game:fieldsOf(body)
    return self.world:entityOf(self.physics:groupOf(body)).fields
end

---@private
function Game:isOnGround()
    for _, touch in ipairs(self.physics:touching(self.hero)) do
        if touch.a.shape == "feet" and not touch.b.sensor then
            return true
        end
    end
    return false
end

---@private
function Game:steer(right, jump)
    local _, fall = self.physics:velocity(self.hero)
    if jump and fall > -1 and self:isOnGround() then
        fall, self.jumping = -self.skills.jump, true
    elseif self.jumping and not jump then
        fall, self.jumping = math.max(fall, fall / 2), false -- Letting go early makes a lower jump.
    end
    self.physics:setVelocity(self.hero, right * self.skills.speed, fall)
end

---@private
function Game:patrol()
    local physics = self.physics
    for _, beetle in ipairs(self.beetles) do
        local body = physics:bodyOf(beetle)
        local x = body and physics:position(body)
        if x and (x <= beetle.x + 1 or x >= beetle.fields.turn.x) then
            local way = x < beetle.fields.turn.x and 1 or -1
            physics:setVelocity(body, way * beetle.fields.speed, 0)
            self.world:set(physics:spriteOf(body), { scaleX = way })
        end
    end
end

---@private
function Game:bounce(speed)
    self.physics:setVelocity(self.hero, 0, -speed)
    self.jumping = false
end

---@private
function Game:loseLife()
    local level, physics = self.level, self.physics
    local x, y = physics:position(self.hero)
    self.bursts:add(level.frames.props.puff, x, y - 30)
    physics:place(self.hero, unpack(self.checkpoint))
    physics:setVelocity(self.hero, 0, 0)
    self.triesLeft = self.triesLeft - 1
    if self.triesLeft == 0 then
        physics:setEnabled(self.hero, false)
        self.world:setVisible(level.objects.hero, false)
        self.world:setText(level.objects.title, "Press R to try again")
    end
end

---@private
---@param other diorama.Touch
function Game:meet(other)
    local level, physics = self.level, self.physics
    if not physics:exists(other.body) then
        return
    end
    local x, y = physics:position(other.body)
    local falling = select(2, physics:velocity(self.hero)) > 100
    if other.shape == "treasure" then
        self.score = self.score + self:fieldsOf(other.body).points
        self.bursts:add(level.frames.props.sparkle, x, y)
        physics:remove(other.body)
    elseif other.shape == "beetle" and falling then
        self.score = self.score + self:fieldsOf(other.body).points
        self.bursts:add(level.frames.props.puff, x, y - 20)
        physics:remove(other.body)
        self:bounce(self.skills.jump * 0.6)
    elseif other.shape == "beetle" or other.shape == "spikes" then
        self:loseLife()
    elseif other.shape == "spring" and falling then
        self.world:playMotion(physics:spriteOf(other.body), level.motions.boing)
        self:bounce(self:fieldsOf(other.body).speed)
    elseif other.shape == "checkpoint" then
        self.checkpoint = { x, y - 1 }
    elseif other.shape == "flag" then
        self.won = true
        self.world:setText(level.objects.title, "You made it!")
    end
end

---@private
function Game:showHero()
    local world, sprite, poses = self.world, self.level.objects.hero, self.level.animations.props
    local speed = self.physics:velocity(self.hero)
    local running = math.abs(speed) > 1
    local pose = not self:isOnGround() and poses.jump or running and poses.run or poses.idle
    if pose ~= self.pose then
        world:play(sprite, pose)
        self.pose = pose
    end
    if running then
        world:set(sprite, { scaleX = speed < 0 and -1 or 1 })
    end
    local x, width = self.physics:shownPosition(self.hero), world:view().width
    world:setCamera(math.max(self.limits.left, math.min(x - width / 2, self.limits.right - width)), 0)
end

---@param right number -1 to 1.
---@param jump boolean
---@param seconds number
function Game:update(right, _, jump, seconds)
    local world, physics = self.world, self.physics
    world:setTime(world:time() + seconds * 1000)
    physics:update(seconds * 1000, function()
        self:steer(self.won and 0 or right, jump and not self.won)
        self:patrol()
    end)
    for _, any in ipairs(physics:contacts()) do
        local contact = any:from(self.hero)
        if contact and contact.began and not contact.a.sensor then
            self:meet(contact.b)
        end
    end
    if select(2, physics:position(self.hero)) > self.limits.bottom then
        self:loseLife()
    end
    self.bursts:removeSpent()
    self:showHero()
    world:setText(self.level.objects.score, tostring(self.score))
    world:setText(self.level.objects.tries, tostring(self.triesLeft))
end

return Game
