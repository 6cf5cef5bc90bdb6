-- A stag and a herd of deer among the trees. It knows nothing of windows or keys.

---@class Game
---@field level levels.Woods
---@field world diorama.World
---@field tuftsCut integer
local Game = { levelModule = "levels.woods", title = "Woods: arrows walk, Space cuts grass" }
Game.__index = Game

---@param level levels.Woods
---@return Game
function Game.new(level)
    local world, herd = level.world, {}
    for index = 0, 99 do
        local heading, distance = index * 2.4, 60 * math.sqrt(index + 1)
        local x, y = distance * math.cos(heading), distance * math.sin(heading)
        local deer = world:spawn(level.layers.ground, level.frames.art.doe, x, y)
        world:set(deer, { scaleX = 0.3, scaleY = 0.3, originY = 1 })
        world:playMotion(deer, level.motions.trot)
        table.insert(herd, { sprite = deer, heading = heading, scale = 0.3, flip = 1 })
    end
    local player = { sprite = level.objects.player, scale = 0.5, flip = 1, walking = false }
    local self = { level = level, world = world, player = player, herd = herd, falling = {}, found = {} }
    self.nextToLook, self.tuftsCut = 0, 0
    return setmetatable(self, Game)
end

---@private
function Game:isTreeAt(x, y)
    for _, sprite in ipairs(self.world:standingIn(x - 12, y - 6, 24, 12, self.found, self.level.layers.ground)) do
        if self.world:contains(self.level.objects.trees, sprite) then
            return true
        end
    end
    return false
end

---Also turns it to face the way that it goes; the art faces left.
---@private
function Game:walk(walker, stepX, stepY)
    local x, y = self.world:position(walker.sprite)
    self.world:setPosition(walker.sprite, x + stepX, y + stepY)
    if stepX * walker.flip > 0 then
        walker.flip = -walker.flip
        self.world:set(walker.sprite, { scaleX = walker.scale * walker.flip })
    end
end

---@private
function Game:movePlayer(stepX, stepY)
    local world, player = self.world, self.player
    local x, y = world:position(player.sprite)
    local walking = (stepX ~= 0 or stepY ~= 0) and (not self:isTreeAt(x + stepX, y + stepY) or self:isTreeAt(x, y))
    if walking then
        self:walk(player, stepX, stepY)
    end
    if walking and not player.walking then
        world:playMotion(player.sprite, self.level.motions.trot)
    elseif player.walking and not walking then
        world:stopMotion(player.sprite)
    end
    player.walking = walking
    return world:position(player.sprite)
end

---@private
function Game:moveHerd(playerX, playerY, seconds)
    -- A few deer look ahead in each frame, which is often enough at their pace.
    for _ = 1, 10 do
        self.nextToLook = self.nextToLook % #self.herd + 1
        local deer = self.herd[self.nextToLook]
        local x, y = self.world:position(deer.sprite)
        if self:isTreeAt(x + 20 * math.cos(deer.heading), y + 20 * math.sin(deer.heading)) then
            deer.heading = deer.heading + 1.3
        elseif (playerX - x) ^ 2 + (playerY - y) ^ 2 > 700 ^ 2 then
            deer.heading = math.atan2(playerY - y, playerX - x)
        end
    end
    for _, deer in ipairs(self.herd) do
        self:walk(deer, math.cos(deer.heading) * 70 * seconds, math.sin(deer.heading) * 70 * seconds)
    end
end

---@private
function Game:cutGrassAround(x, y)
    local world, level = self.world, self.level
    for _, sprite in ipairs(world:standingIn(x - 50, y - 35, 100, 70, self.found, level.layers.ground)) do
        if world:contains(level.objects.grass, sprite) and not self.falling[sprite] then
            world:playMotion(sprite, level.motions.cut)
            self.falling[sprite], self.tuftsCut = world:time() + 400, self.tuftsCut + 1
        end
    end
end

---@param right number -1 to 1.
---@param down number
---@param cut boolean
---@param seconds number
function Game:update(right, down, cut, seconds)
    local world = self.world
    world:setTime(world:time() + seconds * 1000)
    local x, y = self:movePlayer(right * 220 * seconds, down * 220 * seconds)
    self:moveHerd(x, y, seconds)
    if cut then
        self:cutGrassAround(x, y)
    end
    for sprite, gone in pairs(self.falling) do
        if gone <= world:time() then
            world:remove(sprite)
            self.falling[sprite] = nil
        end
    end
    local _, _, width, height = world:viewport()
    world:setCamera(x - width / 2, y - height / 2)
end

return Game
