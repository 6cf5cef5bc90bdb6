-- Groups as one thing, whether placed or spawned.

local here = (...):gsub("world_groups$", "")
local layout = require(here .. "layout")
local spawnedScopes = require(here .. "spawned_scopes")

---@class diorama.World
local World = require(here .. "world")

local DEEPEST = 64
local NONE = {}

---Nil for a placed group and for a stale handle.
---@package
---@param group diorama.Group?
---@return diorama.Spawned?
function World:instanceOf(group)
    local instance = group and group.instance
    return instance and instance.level == self.level and instance or nil
end

---The sprites of a group or a scatter, at any depth, that have not been removed.
---@param group diorama.Group
---@return diorama.Sprite[]
function World:members(group)
    local names, entry, sprites = self.level.names, self.handles:entry(layout.GROUP, group), {}
    local instance = self:instanceOf(group)
    for index = instance and group.given.first or 1, instance and group.given.last or 0 do
        sprites[#sprites + 1] = self:exists(instance.sprites[index]) and instance.sprites[index] or nil
    end
    for run = 0, entry and names.entries[entry].values.count - 1 or -1, 2 do
        local layer = names.entries[entry].layer + 1
        for slot = names:value(entry, run), names:value(entry, run + 1) - 1 do
            if self.level.stores[layer].states[slot] ~= layout.FREE then
                sprites[#sprites + 1] = self.handles:sprite(layer, slot)
            end
        end
    end
    return sprites
end

---@param group diorama.Group
---@param sprite diorama.Sprite
---@return boolean
function World:contains(group, sprite)
    local names, entry = self.level.names, self.handles:entry(layout.GROUP, group)
    local store, slot, layer = self.handles:resolve(sprite)
    local instance = store and self:instanceOf(group)
    for index = instance and group.given.first or 1, instance and group.given.last or 0 do
        if instance.sprites[index] == sprite then
            return true
        end
    end
    if not (entry and store and names.entries[entry].layer == layer - 1) then
        return false
    end
    local low, high = 0, names.entries[entry].values.count
    while low < high do
        local middle = math.floor((low + high) / 2)
        if names:value(entry, middle) <= slot then
            low = middle + 1
        else
            high = middle
        end
    end
    return low % 2 == 1
end

---@param group diorama.Group
---@return number? x
---@return number? y
function World:groupPosition(group)
    local entry, level = self.handles:entry(layout.GROUP, group), self.level
    if self:instanceOf(group) then
        return group.x, group.y
    elseif not entry then
        return
    end
    local x, y = level.names.entries[entry].x, level.names.entries[entry].y
    for _ = 0, DEEPEST do
        local moved = self.handles.named[entry] or NONE
        x, y, entry = x + (moved.shiftX or 0), y + (moved.shiftY or 0), (level.holders or NONE)[entry]
        if not entry then
            break
        end
    end
    return x, y
end

---Moves it with all that it holds.
---@param group diorama.Group
---@param x number
---@param y number
---@return boolean
function World:setGroupPosition(group, x, y)
    local oldX, oldY = self:groupPosition(group)
    if not (oldX and math.abs(x) + math.abs(y) < 1e30) then
        return false
    end
    local right, down, instance = x - oldX, y - oldY, self:instanceOf(group)
    spawnedScopes.shift(self, group, right, down)
    for _, sprite in ipairs(self:members(group)) do
        local spriteX, spriteY = self:position(sprite)
        self:setPosition(sprite, spriteX + right, spriteY + down)
    end
    for index = instance and group.index or 1, instance and group.given.lastInside or 0 do
        local member = instance.members[index]
        member.x, member.y = member.x + right, member.y + down
    end
    if not instance then
        group.shiftX, group.shiftY = (group.shiftX or 0) + right, (group.shiftY or 0) + down
    end
    return true
end

local function spawnedNamed(instance, group, name, isSprite, occurrence)
    for index = group.index + 1, group.given.lastInside do
        local member = instance.members[index]
        if member.given.isSprite == isSprite and member.given.name == name then
            occurrence = occurrence - 1
            if occurrence == 0 then
                return member
            end
        end
    end
end

local function placedNamed(names, kind, name, occurrence, isInside)
    local entry = names:find(kind, "", name)
    while entry and entry < names.count and names:compare(entry, kind, "", name) == 0 do
        occurrence = occurrence - (isInside(entry) and 1 or 0)
        if occurrence == 0 then
            return entry
        end
        entry = entry + 1
    end
end

---A sprite of that name at any depth inside the group.
---@param group diorama.Group
---@param name string
---@param occurrence? integer
---@return diorama.Sprite?
function World:findMember(group, name, occurrence)
    local instance, names = self:instanceOf(group), self.level.names
    if instance then
        local member = spawnedNamed(instance, group, name, true, occurrence or 1)
        local sprite = member and instance.sprites[member.given.first]
        return self:exists(sprite) and sprite or nil
    end
    local function spriteOf(entry)
        return self.handles:sprite(names.entries[entry].layer + 1, names:value(entry))
    end
    local found = placedNamed(names, layout.SPRITE, name, occurrence or 1, function(entry)
        return self:contains(group, spriteOf(entry))
    end)
    return found and spriteOf(found)
end

---The same for any other object.
---@param group diorama.Group
---@param name string
---@param occurrence? integer
---@return diorama.Group?
function World:findMemberGroup(group, name, occurrence)
    local instance, holder = self:instanceOf(group), self.handles:entry(layout.GROUP, group)
    if instance then
        return spawnedNamed(instance, group, name, false, occurrence or 1)
    end
    local function isInside(entry)
        for _ = 1, DEEPEST do
            entry = (self.level.holders or NONE)[entry]
            if not entry or entry == holder then
                return entry
            end
        end
    end
    local found = holder and placedNamed(self.level.names, layout.GROUP, name, occurrence or 1, isInside)
    return self.handles:ofEntry(layout.GROUP, found)
end
