-- Spawning and despawning prefabs, and what generated spawn functions apply their arguments with.

local here = (...):gsub("world_spawning$", "")
local layout = require(here .. "layout")
local spawnedScopes = require(here .. "spawned_scopes")
local Sprite = require(here .. "sprite")

---@class diorama.World
local World = require(here .. "world")

local BIAS, EPOCH = layout.BIAS, layout.kEpochSpan

---An instance that a game has spawned.
---@class diorama.Spawned
---@field level? diorama.LevelData Nil once it is despawned.
---@field prefab diorama.Prefab
---@field layer diorama.Layer
---@field x number
---@field y number
---@field rotation number
---@field members table[] One for each of the prefab's. Each is its own handle.
---@field sprites diorama.Sprite[] One for each of the prefab's slots.
---@field blocks integer[] The groups that it owns in the table.
---@field entities diorama.Entity[]

local function turned(instance, x, y)
    local cosine, sine = math.cos(instance.rotation), math.sin(instance.rotation)
    return x * cosine - y * sine, x * sine + y * cosine
end

local function placed(instance, x, y)
    x, y = turned(instance, x, y)
    return instance.x + x, instance.y + y
end

---A group in the table that only this instance uses. Zero if the table is full.
local function addGroup(instance, x, y, rotation, alpha, scaleX, scaleY, parent, motion, start)
    local level = instance.level
    local address = table.remove(level.freeGroups) or Sprite.append(level, 3)
    if not address then
        return 0
    end
    local floats, words, at = level.texels.floats, level.texels.words, address * 4
    floats[at], floats[at + 1], floats[at + 2], floats[at + 3] = x, y, rotation, alpha
    floats[at + 4], floats[at + 5], words[at + 6], words[at + 7] = scaleX, scaleY, parent + BIAS, motion + BIAS
    floats[at + 8], floats[at + 9], floats[at + 10], floats[at + 11] = start - start % EPOCH, start % EPOCH, 0, 0
    level.texels:mark(address, 3)
    table.insert(instance.blocks, address)
    return address
end

---A group that must start now, or turn with the instance, is copied.
local function copyOfGroup(instance, copies, group, now)
    if not copies[group] then
        local at, words = group * 4, instance.level.texels.words
        local givenParent, motion = words[at + 6] - BIAS, words[at + 7] - BIAS
        local parent = copyOfGroup(instance, copies, givenParent, now)
        local floats = instance.level.texels.floats
        copies[group] = parent == givenParent and motion == 0 and group
            or addGroup(instance, floats[at], floats[at + 1], floats[at + 2], floats[at + 3], floats[at + 4],
                floats[at + 5], parent, motion, (floats[at + 8] + floats[at + 9] + now + 2 ^ 31) % 2 ^ 32 - 2 ^ 31)
    end
    return copies[group]
end

local function copySprites(world, instance)
    local given, store = world.level.stores[#world.level.stores], world.handles:store(instance.layer)
    local now = math.floor(world.lens:wrappedTime())
    local top = instance.rotation == 0 and 0 or addGroup(instance, 0, 0, instance.rotation, 1, 1, 1, 0, 0, 0)
    local copies = { [0] = top }
    if store.sortsByY then
        store:lineUpFreeSlots(#instance.prefab.slots)
    end
    for index, givenSlot in ipairs(instance.prefab.slots) do
        local sprite = Sprite.read(given, givenSlot)
        sprite.x, sprite.y = placed(instance, sprite.x, sprite.y)
        sprite.scrollFactorX = sprite.scrollFactorX * store.scrollX
        sprite.scrollFactorY = sprite.scrollFactorY * store.scrollY
        sprite.start, sprite.group = sprite.start + now, copyOfGroup(instance, copies, sprite.group, now)
        local slot = Sprite.spawnApart(store, sprite)
        if not slot then
            return false
        end
        instance.sprites[index] = world.handles:sprite(instance.layer.index, slot)
    end
    return true
end

local function showMembers(world, instance)
    local given = world.level.stores[#world.level.stores]
    for index, sprite in ipairs(instance.sprites) do
        world:setVisible(sprite, given.states[instance.prefab.slots[index]] == layout.SHOWN)
    end
    for _, member in ipairs(instance.members) do
        for index = member.given.first, member.hidden and member.given.last or 0 do
            world:setVisible(instance.sprites[index], false)
        end
    end
end

local function copyEntities(instance)
    local entities = instance.level.entities
    for _, member in ipairs(instance.members) do
        local given = member.given
        if entities and given.entity and given.entity < entities.count then
            local entity = entities:decode(given.entity, member.x, member.y, instance.entities)
            entity.layer = instance.layer
            entity.sprite = given.isSprite and instance.sprites[given.first] or nil
            entity.group = not given.isSprite and member or nil
            member.entity, instance.entities[#instance.entities + 1] = entity, entity
        end
    end
    if #instance.entities > 0 then
        table.insert(entities.spawned, instance.entities)
    end
end

local function release(world, instance)
    -- The last to go is the first to be used again, so the next instance gets its slots in the same order.
    for index = #instance.sprites, 1, -1 do
        world:remove(instance.sprites[index])
    end
    for _, address in ipairs(instance.blocks) do
        table.insert(instance.level.freeGroups, address)
    end
    local spawned = #instance.entities > 0 and instance.level.entities.spawned or {}
    for index = 1, #spawned do
        if spawned[index] == instance.entities then
            table.remove(spawned, index)
            break
        end
    end
    for index = #instance.entities, 1, -1 do
        instance.entities[index] = nil
    end
    spawnedScopes.despawn(instance)
    instance.level = nil
end

---One that the scene places or lists as spawnable, by its file's name: "crate" for crate.prefab.json.
---@param name string
---@return diorama.Prefab?
function World:findPrefab(name)
    return self.level.prefabs and self.level.prefabs[name]
end

---With its parameters' defaults; the scene's module has a function for each prefab that takes arguments. Its
---animations start now.
---@param prefab diorama.Prefab?
---@param layer diorama.Layer
---@param x number
---@param y number
---@param rotation? number
---@return diorama.Group?
function World:spawnPrefab(prefab, layer, x, y, rotation)
    local level = self.level
    rotation = rotation or 0
    local finite = math.abs(x) + math.abs(y) + math.abs(rotation) < 1e30
    if not (prefab and prefab.level == level and self.handles:store(layer) and finite) then
        return nil
    end
    level.freeGroups = level.freeGroups or {}
    local instance = { level = level, prefab = prefab, layer = layer, x = x, y = y, rotation = rotation }
    instance.members, instance.sprites, instance.blocks, instance.entities = {}, {}, {}, {}
    for index, given in ipairs(prefab.members) do
        local memberX, memberY = placed(instance, given.x, given.y)
        instance.members[index] =
            { instance = instance, index = index, given = given, x = memberX, y = memberY, hidden = given.hidden }
    end
    if not copySprites(self, instance) then
        release(self, instance)
        return nil
    end
    showMembers(self, instance)
    spawnedScopes.spawn(self, instance)
    copyEntities(instance)
    if level.physics then
        table.insert(level.physics.spawned, instance)
    end
    return instance.members[1]
end

---Removes all of a group's sprites. Of a spawned instance nothing stays, and its handles go stale.
---@param group diorama.Group
---@return boolean
function World:despawn(group)
    for _, body in ipairs(self.level.physics and self:physics():bodiesIn(group) or {}) do
        self:physics():destroy(body)
    end
    local instance = self:instanceOf(group)
    if instance and group.index == 1 then
        release(self, instance)
        return true
    end
    for _, sprite in ipairs(self:members(group)) do
        self:remove(sprite)
    end
    return self:groupPosition(group) ~= nil
end

---@package
function World:bindProperty(made, number, property, value, texture)
    local member = made and made.instance.members[number + 1]
    local sprite = member and made.instance.sprites[member.given.first]
    if not member then
        return
    elseif property == "visible" then
        member.hidden = not value
        showMembers(self, made.instance)
    elseif property == "text/number" then
        self:setText(member, value)
    elseif property == "frame" then
        self:setFrame(sprite, self:findFrame(texture, value))
    elseif property == "animation" then
        self:play(sprite, self:findAnimation(texture, value))
    elseif property ~= "motion" then
        self:set(sprite, { [property] = value })
    elseif not self:playMotion(sprite, self:findMotion(value)) then
        self:stopMotion(sprite)
    end
end

---Despawns the instance if its text cannot show the string.
---@package
---@return diorama.Group?
function World:bindString(made, number, value)
    if made and not self:setText(made.instance.members[number + 1], value) then
        self:despawn(made)
        return nil
    end
    return made
end

---@package
function World:bindField(made, number, field, value)
    local entity = self:instanceOf(made) and made.instance.members[number + 1].entity
    if entity then
        entity.fields[field] = value
    end
end

---A point, or a list of them, measured from the member.
---@package
function World:bindPoints(made, number, field, value)
    local member, points = made and made.instance.members[number + 1], {}
    for index, point in ipairs(member and (value.x and { value } or value) or {}) do
        points[index] = { x = member.x + point.x, y = member.y + point.y }
    end
    self:bindField(made, number, field, value.x and points[1] or points)
end

local function shiftPoints(value, x, y)
    if type(value) == "table" and value.x then
        value.x, value.y = value.x + x, value.y + y
    elseif type(value) == "table" then
        for _, item in ipairs(value) do
            shiftPoints(item, x, y)
        end
    end
end

---Along the instance's own axes.
---@package
function World:bindShift(made, number, x, y)
    local member = made and made.instance.members[number + 1]
    if not member then
        return
    end
    x, y = turned(made.instance, x, y)
    local moved = self:setGroupPosition(member, member.x + x, member.y + y)
    for index = member.index, moved and member.given.lastInside or 0 do
        local entity = made.instance.members[index].entity
        shiftPoints(entity, x, y)
        for _, value in pairs(entity and entity.fields or {}) do
            shiftPoints(value, x, y)
        end
    end
end
