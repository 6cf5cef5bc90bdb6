-- What a game holds in place of a level's parts. All go stale when the level is loaded again.

local layout = require((...):gsub("handles$", "layout"))

local MAX_SLOTS, FREE = layout.MAX_SLOTS, layout.FREE
local LAST_GENERATION = 65535
local floor = math.floor

---A plain number, so holding a million makes no garbage. It also goes stale when its sprite is removed.
---@alias diorama.Sprite integer
---@class diorama.Layer
---@field index integer From 1, at the back.
---@class diorama.Group A group or a scatter.
---@class diorama.Frame
---@class diorama.Animation
---@class diorama.Motion

-- Each load's sprites are numbered from above every number given out before it.
local unused = 1

---@class diorama.Handles
---@field layers diorama.Layer[]
local Handles = {}
Handles.__index = Handles

---@param level diorama.LevelData
---@return diorama.Handles
function Handles.new(level)
    local self = { base = unused, stores = level.stores, layerCount = math.max(#level.stores, 1) }
    self.layers, self.named = {}, {}
    unused = unused + self.layerCount * MAX_SLOTS
    for index in ipairs(level.stores) do
        self.layers[index] = index ~= level.templateLayer and { index = index } or nil
    end
    return setmetatable(self, Handles)
end

---@param layer diorama.Layer?
---@return diorama.Store?
function Handles:store(layer)
    return layer and self.layers[layer.index] == layer and self.stores[layer.index] or nil
end

---The same table for the same entry of the level's names.
---@param kind integer
---@param entry integer?
---@return any
function Handles:ofEntry(kind, entry)
    if entry and not self.named[entry] then
        self.named[entry] = { kind = kind, entry = entry }
    end
    return self.named[entry]
end

---@param kind integer
---@param handle table?
---@return integer? entry
function Handles:entry(kind, handle)
    return handle and handle.kind == kind and self.named[handle.entry] == handle and handle.entry or nil
end

---@param layer integer From 1.
---@param slot integer
---@return diorama.Sprite
function Handles:sprite(layer, slot)
    return self.base + (self.stores[layer]:generation(slot) * self.layerCount + layer - 1) * MAX_SLOTS + slot
end

---@param sprite diorama.Sprite?
---@return diorama.Store? store
---@return integer slot
---@return integer layer
function Handles:resolve(sprite)
    local number = (sprite or 0) - self.base
    local above = floor(number / MAX_SLOTS)
    local generation = floor(above / self.layerCount)
    local slot, layer = number - above * MAX_SLOTS, above - generation * self.layerCount + 1
    local store = self.stores[layer]
    local holds = store and slot < store.slotCount and store.states[slot] ~= FREE
        and not store.tileBlocks[floor(slot / layout.BLOCK)]
    return holds and store:generation(slot) == generation and store or nil, slot, layer
end

---Makes a removed sprite's handle stale for good, and lets its slot be used again.
---@param store diorama.Store
---@param slot integer
function Handles:recycle(store, slot)
    local generation = store:generation(slot) + 1
    if store.spawnedScopes then
        store.spawnedScopes[slot] = nil
    end
    if slot >= store.firstSpawned and generation <= LAST_GENERATION then
        store.generations[slot - store.firstSpawned] = generation
        table.insert(store.freeSlots, slot)
        unused = math.max(unused, self.base + (generation + 1) * self.layerCount * MAX_SLOTS)
    end
end

return Handles
