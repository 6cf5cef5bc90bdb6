-- The slots of one layer that may show, in draw order. It covers a margin around the view, so it is rebuilt only
-- when the camera or the time leaves that, and it is patched when sprites change.

local ffi = require("ffi")
local bit = require("bit")
local here = (...):gsub("visible_list$", "")
local layout = require(here .. "layout")
local Sorter = require(here .. "sorter")
local Store = require(here .. "store")
local Tree = require(here .. "bounds_tree")

local BLOCK, SHOWN = layout.BLOCK, layout.SHOWN
local MARGIN = 1 / 16
local MANY_SPRITES = 16384 -- Under this, culling costs too little to be worth skipping.
local rshift = bit.rshift

local found = Sorter.new()

---@class diorama.VisibleList
---@field slots ffi.cdata*
---@field count integer
---@field listedInBlock ffi.cdata*
local List = {}
List.__index = List

---@param store diorama.Store
---@return diorama.VisibleList
function List.new(store)
    return setmetatable({ store = store, memory = {}, count = 0, room = 0, capacity = -1, whole = false }, List)
end

---@private
function List:reserve(count)
    if count > self.room then
        self.room = count * 2
        layout.allocate(self, "slots", layout.Int, self.room, self.count)
        layout.allocate(self, "spare", layout.Int, self.room)
    end
end

---Whether all that is in the window now was, when the list was made, within the list's.
---@private
function List:covers(window)
    local own, tree = self.window, self.store.tree
    if not own or window.right - window.left < (own.right - own.left) * 0.7 then
        return false
    end
    local time = own.time - window.time
    local left, right = Tree.span(tree.ratesX, window.left, window.right, window.cameraX - own.cameraX, time)
    local top, bottom = Tree.span(tree.ratesY, window.top, window.bottom, window.cameraY - own.cameraY, time)
    return left >= own.left and right <= own.right and top >= own.top and bottom <= own.bottom
end

---@private
function List:collect(block, whollyInside)
    local store, listed, window, before = self.store, self.listed, self.window, found.count
    found:reserve(BLOCK)
    for slot = block * BLOCK, (block + 1) * BLOCK - 1 do
        if listed[slot] == 0 and (whollyInside and store.states[slot] == SHOWN or store:isNear(slot, window)) then
            listed[slot] = 1
            found:add(slot, store.keys[slot])
        end
    end
    self.listedInBlock[block] = self.listedInBlock[block] + found.count - before
end

---Takes a new window. Returns false if the list can stay as it is, because it holds the whole layer.
---@private
function List:rebuild(window)
    local own, store, tree = self.window or {}, self.store, self.store.tree
    local marginX, marginY = (window.right - window.left) * MARGIN, (window.bottom - window.top) * MARGIN
    own.left, own.right = window.left - marginX, window.right + marginX
    own.top, own.bottom = window.top - marginY, window.bottom + marginY
    own.cameraX, own.cameraY, own.time, self.window = window.cameraX, window.cameraY, window.time, own

    local blocks, near, wasWhole = tree:search(own), 0, self.whole
    for at = 0, blocks - 1 do
        near = near + store.nodes[rshift(tree.found[at], 1)].shown
    end
    self.whole = near >= MANY_SPRITES and near >= tree.shown * 7 / 8
    if self.whole and wasWhole then
        return false
    end

    for index = 0, self.count - 1 do
        self.listed[self.slots[index]], self.listedInBlock[rshift(self.slots[index], 6)] = 0, 0
    end
    found.count, self.count = 0, 0
    for at = 0, (self.whole and store.slotCount / BLOCK or blocks) - 1 do
        self:collect(self.whole and at or rshift(tree.found[at], 1), self.whole or tree.found[at] % 2 == 1)
    end
    found:sort(true)
    self:reserve(found.count)
    for index = 0, found.count - 1 do
        self.slots[index] = found:slot(index)
    end
    self.count = found.count
    return true
end

---Takes out the blocks whose order has changed, and returns the first position that it changed.
---@private
function List:dropReordered()
    local store, dropped = self.store, false
    for at = 0, store.changedCount - 1 do
        local block = store.changedBlocks[at]
        if store.marks[block] >= Store.REORDERED and self.listedInBlock[block] > 0 then
            ffi.fill(self.listed + block * BLOCK, BLOCK)
            self.listedInBlock[block], dropped = 0, true
        end
    end
    if not dropped then
        return math.huge
    end
    local slots, listed, first = self.slots, self.listed, 0
    while listed[slots[first]] == 1 do
        first = first + 1
    end
    local kept = first
    for index = first, self.count - 1 do
        local slot = slots[index]
        slots[kept], kept = slot, kept + listed[slot]
    end
    self.count = kept
    return first
end

---Merges what was found into the list, and returns the first position that it changed.
---@private
function List:merge()
    self:reserve(self.count + found.count)
    local store, slots, merged, first, done = self.store, self.slots, self.spare, math.huge, 0
    for index = 0, found.count - 1 do
        local slot, low, high = found:slot(index), done, self.count
        while low < high do
            local middle = rshift(low + high, 1)
            if store:drawsBefore(slots[middle], slot) then
                low = middle + 1
            else
                high = middle
            end
        end
        ffi.copy(merged + done + index, slots + done, (low - done) * 4)
        merged[low + index], first, done = slot, math.min(first, low), low
    end
    ffi.copy(merged + done + found.count, slots + done, (self.count - done) * 4)
    self.slots, self.spare, self.memory.slots, self.memory.spare = merged, slots, self.memory.spare, self.memory.slots
    self.count = self.count + found.count
    return first
end

---A listed sprite that only moved stays listed, even off screen: the next rebuild drops it.
---@private
function List:patch()
    local store, first = self.store, self:dropReordered()
    found.count = 0
    for at = 0, store.changedCount - 1 do
        local block = store.changedBlocks[at]
        if self.listedInBlock[block] < BLOCK and (self.whole or Tree.meets(store.nodes[block], self.window)) then
            self:collect(block, self.whole)
        end
    end
    if found.count == 0 then
        return first
    end
    found:sort(false)
    return math.min(first, self:merge())
end

---@param window diorama.Window
---@return number first The first position that differs from before; infinite if none does.
function List:update(window)
    local store = self.store
    if self.capacity ~= store.capacity then
        local kept = math.max(self.capacity, 0)
        layout.allocate(self, "listed", layout.Byte, store.capacity, kept)
        layout.allocate(self, "listedInBlock", layout.Byte, store.capacity / BLOCK, kept / BLOCK)
        self.capacity = store.capacity
    end
    -- A list of the whole layer misses nothing, wherever its sprites go, so their bounds can wait.
    if not (self.whole and self:covers(window)) then
        store:settle()
        if not self:covers(window) and self:rebuild(window) then
            return 0
        end
    end
    return store.changedCount > 0 and self:patch() or math.huge
end

return List
