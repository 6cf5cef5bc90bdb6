-- One layer: its settings, its sprites' arrays by slot, and their spatial index.

local bit = require("bit")
local here = (...):gsub("store$", "")
local layout = require(here .. "layout")
local Tree = require(here .. "bounds_tree")

local band, rshift, min, max, huge = bit.band, bit.rshift, math.min, math.max, math.huge
local BIAS, BLOCK, SHOWN, distance = layout.BIAS, layout.BLOCK, layout.SHOWN, layout.distance
local CELL_SIZE, CELL_BIAS, STYLE_MASK = layout.kCellSize, layout.kCellBias, 2 ^ layout.kStyleBits - 1
local SCROLLS_EVENLY = layout.kScrollsEvenly

-- Marks on a block.
local STALE, CHANGED, REORDERED = 1, 2, 4

local FILE_ARRAYS = { states = layout.Byte, records = layout.Record, keys = layout.Key, reaches = layout.Reach }
local BLOCK_ARRAYS = { marks = layout.Byte, staleBlocks = layout.Int, changedBlocks = layout.Int }

---@class diorama.Store
---@field level diorama.LevelData
---@field slotCount integer
---@field capacity integer
---@field spriteCount integer
---@field firstSpawned integer Slots below it are never reused, since names refer to them.
---@field tree diorama.BoundsTree
---@field pages integer[] All that its sprites have used, counted from 0.
---@field changedCount integer How many of `changedBlocks` have changed since the layer was last drawn.
---@field [string] any
local Store = { REORDERED = REORDERED }
Store.__index = Store

---@param self table Its settings and the arrays of the file.
---@return diorama.Store
function Store.new(self)
    self.memory, self.pages, self.hasPage, self.freeSlots, self.frameStyles = {}, {}, {}, {}, {}
    self.capacity, self.firstSpawned = self.slotCount, self.slotCount
    self.staleCount, self.changedCount, self.spawnCount = 0, 0, 0
    for name, itemType in pairs(BLOCK_ARRAYS) do
        layout.allocate(self, name, itemType, self.capacity / BLOCK)
    end
    layout.allocate(self, "generations", layout.Int, 0)
    self.ownBlocks, self.tileBlocks, self.drawers = {}, {}, {}
    self.tree = Tree.new(self.nodes, self.capacity / BLOCK)
    return setmetatable(self, Store)
end

function Store:release()
    layout.release(self)
    for _, drawer in pairs(self.drawers) do
        drawer:release()
    end
end

---Makes sprites of the tiles in sight.
---@param sight {window: diorama.Window, scale: number}
function Store:showTiles(sight)
    for at = 1, self.tileStreams and #self.tileStreams or 0 do
        self.tileStreams[at]:show(sight)
    end
end

---@param page integer
function Store:notePage(page)
    if not self.hasPage[page] then
        self.hasPage[page] = true
        table.insert(self.pages, page)
    end
end

---Adds a block of free slots, unless the layer is full.
function Store:addBlock()
    local kept = self.slotCount
    if kept == layout.MAX_SLOTS then
        return
    elseif kept == self.capacity then
        local room = max(kept - self.firstSpawned, kept / 8, 1024)
        self.capacity = min(kept + math.ceil(room / BLOCK) * BLOCK, layout.MAX_SLOTS)
        for name, itemType in pairs(FILE_ARRAYS) do
            layout.allocate(self, name, itemType, self.capacity, kept)
        end
        for name, itemType in pairs(BLOCK_ARRAYS) do
            layout.allocate(self, name, itemType, self.capacity / BLOCK, kept / BLOCK)
        end
        if self.drifts then
            layout.allocate(self, "drifts", layout.Drift, self.capacity, kept)
        end
        layout.allocate(self, "generations", layout.Int, self.capacity - self.firstSpawned, kept - self.firstSpawned)
        layout.allocate(self, "nodes", layout.Node, self.capacity / BLOCK, kept / BLOCK)
        self.tree = Tree.new(self.nodes, self.capacity / BLOCK)
    end
    self.slotCount = kept + BLOCK
    for slot = self.slotCount - 1, kept, -1 do
        table.insert(self.freeSlots, slot)
    end
end

---Has the next slots to be taken ascend. In a layer sorted by y, they order the sprites whose feet are level.
---@param count integer
function Store:lineUpFreeSlots(count)
    local free, upcoming = self.freeSlots, {}
    while #free < count and self.slotCount < layout.MAX_SLOTS do
        self:addBlock()
    end
    for at = 1, min(count, #free) do
        upcoming[at] = table.remove(free)
    end
    table.sort(upcoming)
    for at = #upcoming, 1, -1 do
        free[#free + 1] = upcoming[at]
    end
end

---Free slots for tiles, which no handle ever reaches.
---@return integer? first Nil if the layer is full.
function Store:takeTileBlock()
    local first, freeCount = self.slotCount, #self.freeSlots
    self:addBlock()
    for at = #self.freeSlots, freeCount + 1, -1 do
        self.freeSlots[at] = nil
    end
    self.tileBlocks[first / BLOCK] = true
    return first < self.slotCount and first or nil
end

---@param slot integer
---@return integer
function Store:generation(slot)
    return slot >= self.firstSpawned and self.generations[slot - self.firstSpawned] or 0
end

---@param slot integer
---@param reordered? boolean It was hidden, removed, or given another key.
function Store:touch(slot, reordered)
    local block = rshift(slot, 6)
    local marks = self.marks[block]
    if band(marks, STALE) == 0 then
        self.staleBlocks[self.staleCount], self.staleCount = block, self.staleCount + 1
    end
    if band(marks, CHANGED) == 0 then
        self.changedBlocks[self.changedCount], self.changedCount = block, self.changedCount + 1
    end
    self.marks[block] = bit.bor(marks, STALE + CHANGED, reordered and REORDERED or 0)
end

function Store:forgetChanges()
    for at = 0, self.changedCount - 1 do
        self.marks[self.changedBlocks[at]] = band(self.marks[self.changedBlocks[at]], STALE)
    end
    self.changedCount = 0
end

---@param slot integer
---@param state integer
function Store:setState(slot, state)
    local before = self.states[slot]
    if state ~= before then
        self.states[slot] = state
        self.spriteCount = self.spriteCount + min(state, 1) - min(before, 1)
        self:touch(slot, before == SHOWN)
    end
end

---Where a sprite rests in the world, and its scroll factors.
---@param slot integer
---@return number x, number y, number scrollX, number scrollY
function Store:footing(slot)
    return self:footingOf(self.records[slot])
end

---@param record ffi.cdata*
---@return number x, number y, number scrollX, number scrollY
function Store:footingOf(record)
    local texels = self.level.texels
    local style = band(record.style, STYLE_MASK) * 4
    local scrollX, cell = record.scroll, record.cell - BIAS
    local scrollY = band(texels.words[style + 1], SCROLLS_EVENLY) ~= 0 and scrollX or texels.floats[style + 6]
    local x = (band(cell, 32767) - CELL_BIAS) * CELL_SIZE * scrollX + record.x
    return x, (rshift(cell, 15) - CELL_BIAS) * CELL_SIZE * scrollY + record.y, scrollX, scrollY
end

---Where it rests on the stage, or how far it has travelled if its motion does not loop.
---@param slot integer
---@param window diorama.Window
---@return number x, number y
function Store:onStage(slot, window)
    local x, y, scrollX, scrollY = self:footing(slot)
    if self.drifts then
        local drift = self.drifts[slot]
        x, y = x + drift.offsetX + drift.velocityX * window.time, y + drift.offsetY + drift.velocityY * window.time
    end
    return x - window.cameraX * scrollX, y - window.cameraY * scrollY
end

---Whether it is shown and its animation can bring it into the window.
---@param slot integer
---@param window diorama.Window
---@return boolean
function Store:isNear(slot, window)
    if self.states[slot] ~= SHOWN then
        return false
    end
    local x, y = self:onStage(slot, window)
    local reach = self.reaches[slot]
    local gapX = max(window.left - x - distance(reach.right), x - distance(reach.left) - window.right)
    return max(gapX, window.top - y - distance(reach.bottom), y - distance(reach.top) - window.bottom) <= 0
end

---@param a integer
---@param b integer
---@return boolean
function Store:drawsBefore(a, b)
    local first, second = self.keys[a], self.keys[b]
    if first.high ~= second.high then
        return first.high < second.high
    elseif first.low ~= second.low then
        return first.low < second.low
    end
    return a < b
end

local function include(extent, first, position, before, after, scroll, velocity)
    if first then
        extent.anchor, extent.low, extent.high = math.abs(scroll) > 1e-4 and position / scroll or 0, huge, -huge
        extent.leastScroll, extent.mostScroll = scroll, scroll
        extent.leastVelocity, extent.mostVelocity = velocity, velocity
    end
    position = position - extent.anchor * scroll
    extent.low, extent.high = min(extent.low, position - distance(before)), max(extent.high, position + distance(after))
    extent.leastScroll, extent.mostScroll = min(extent.leastScroll, scroll), max(extent.mostScroll, scroll)
    extent.leastVelocity, extent.mostVelocity = min(extent.leastVelocity, velocity), max(extent.mostVelocity, velocity)
end

local NO_DRIFT = layout.Drift()

---@private
function Store:refitBlock(block)
    local nodes, shown = self.nodes, 0
    for slot = block * BLOCK, (block + 1) * BLOCK - 1 do
        if self.states[slot] == SHOWN then
            local x, y, scrollX, scrollY = self:footing(slot)
            local reach, drift = self.reaches[slot], self.drifts and self.drifts[slot] or NO_DRIFT
            include(nodes[block].x, shown == 0, x + drift.offsetX, reach.left, reach.right, scrollX, drift.velocityX)
            include(nodes[block].y, shown == 0, y + drift.offsetY, reach.top, reach.bottom, scrollY, drift.velocityY)
            shown = shown + 1
        end
    end
    nodes[block].shown = shown
end

---Brings the index up to date, at a cost that follows the changes.
function Store:settle()
    if self.staleCount == 0 then
        return
    end
    for at = 0, self.staleCount - 1 do
        local block = self.staleBlocks[at]
        self.marks[block] = self.marks[block] - STALE
        self:refitBlock(block)
        self.tree:changed(block)
    end
    self.staleCount = 0
    self.tree:refit()
end

---The farthest that any sprite stands outside its own reach, as one with a trimmed frame may.
---@return number
function Store:overhang()
    if not self.farthestOverhang then
        local least = 0
        for slot = 0, self.slotCount - 1 do
            local reach = self.reaches[slot]
            least = min(least, reach.left, reach.top, reach.right, reach.bottom)
        end
        self.farthestOverhang = -least
    end
    return self.farthestOverhang
end

return Store
