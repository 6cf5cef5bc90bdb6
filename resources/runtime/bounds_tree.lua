-- Bounds over blocks of neighbouring slots. Along each axis, a node's sprites lie within `low` to `high` on the
-- stage when the camera is at `anchor` at time zero, and move from there at rates within two ranges.

local ffi = require("ffi")
local layout = require((...):gsub("bounds_tree$", "layout"))

local FAN_OUT = 16
local Nodes = ffi.typeof("$[?]", layout.Node)
local min, max, floor = math.min, math.max, math.floor

---Part of the stage, for one position of the camera, at one moment.
---@class diorama.Window
---@field left number
---@field top number
---@field right number
---@field bottom number
---@field cameraX number
---@field cameraY number
---@field time number

---@class diorama.BoundsTree
---@field found ffi.cdata* What `search` found: twice each block, plus one if it is wholly inside.
---@field shown integer
---@field ratesX table The root's ranges, as plain numbers, since reading a struct may make garbage.
---@field ratesY table
local Tree = {}
Tree.__index = Tree

---The least and greatest place on the stage.
---@return number low
---@return number high
function Tree.span(rates, low, high, moved, time)
    local a, b = moved * rates.leastScroll, moved * rates.mostScroll
    local c, d = time * rates.leastVelocity, time * rates.mostVelocity
    return low + min(a, b) + min(c, d), high + max(a, b) + max(c, d)
end

local function spanAt(extent, camera, time)
    return Tree.span(extent, extent.low, extent.high, extent.anchor - camera, time)
end

local function widen(extent, other)
    local low, high = spanAt(other, extent.anchor, 0)
    extent.low, extent.high = min(extent.low, low), max(extent.high, high)
    extent.leastScroll = min(extent.leastScroll, other.leastScroll)
    extent.mostScroll = max(extent.mostScroll, other.mostScroll)
    extent.leastVelocity = min(extent.leastVelocity, other.leastVelocity)
    extent.mostVelocity = max(extent.mostVelocity, other.mostVelocity)
end

local function refitNode(nodes, index, below)
    local node = nodes[index]
    node.shown = 0
    for child = index * FAN_OUT, min((index + 1) * FAN_OUT, below.count) - 1 do
        local other = below.nodes[child]
        if node.shown == 0 then
            ffi.copy(node, other, ffi.sizeof(layout.Node))
        elseif other.shown > 0 then
            widen(node.x, other.x)
            widen(node.y, other.y)
            node.shown = node.shown + other.shown
        end
    end
end

local function copyRates(rates, extent)
    rates.leastScroll, rates.mostScroll = extent.leastScroll, extent.mostScroll
    rates.leastVelocity, rates.mostVelocity = extent.leastVelocity, extent.mostVelocity
end

---@param blocks ffi.cdata* A node for each block.
---@param count integer
---@return diorama.BoundsTree
function Tree.new(blocks, count)
    local self = setmetatable({ rows = { { nodes = blocks, count = count } }, ratesX = {}, ratesY = {} }, Tree)
    self.found, self.spare = ffi.new("int32_t[?]", count + 1), ffi.new("int32_t[?]", count + 1)
    repeat
        count = max(math.ceil(count / FAN_OUT), 1)
        local row = { nodes = Nodes(count), count = count, staleCount = count }
        row.stale, row.isStale = ffi.new("int32_t[?]", count), ffi.new("bool[?]", count)
        for index = 0, count - 1 do
            row.stale[index], row.isStale[index] = index, true
        end
        table.insert(self.rows, row)
    until count == 1
    self:refit()
    return self
end

---Takes effect at `refit`.
---@param index integer A block whose node has changed.
---@param height? integer
function Tree:changed(index, height)
    local row, parent = self.rows[(height or 1) + 1], floor(index / FAN_OUT)
    if row and not row.isStale[parent] then
        row.isStale[parent], row.stale[row.staleCount] = true, parent
        row.staleCount = row.staleCount + 1
    end
end

function Tree:refit()
    for height = 2, #self.rows do
        local row = self.rows[height]
        for at = 0, row.staleCount - 1 do
            refitNode(row.nodes, row.stale[at], self.rows[height - 1])
            row.isStale[row.stale[at]] = false
            self:changed(row.stale[at], height)
        end
        row.staleCount = 0
    end
    local root = self.rows[#self.rows].nodes[0]
    self.shown = root.shown
    copyRates(self.ratesX, root.x)
    copyRates(self.ratesY, root.y)
end

---@param node ffi.cdata*
---@param window diorama.Window
---@return 0|1|nil meeting 1 if the node is wholly inside, and nil if it is outside.
function Tree.meets(node, window)
    local left, right = spanAt(node.x, window.cameraX, window.time)
    local top, bottom = spanAt(node.y, window.cameraY, window.time)
    local gap = max(window.left - right, left - window.right, window.top - bottom, top - window.bottom)
    if node.shown == 0 or gap > 0 then
        return nil
    end
    return min(left - window.left, window.right - right, top - window.top, window.bottom - bottom) >= 0 and 1 or 0
end

---Fills `self.found`, in ascending order, with the blocks that may show.
---@param window diorama.Window
---@return integer count
function Tree:search(window)
    local found, above, count = self.found, self.spare, 1
    found[0] = 0
    for height = #self.rows - 1, 1, -1 do
        local row, parents = self.rows[height], count
        found, above, count = above, found, 0
        for at = 0, parents - 1 do
            local first = floor(above[at] / 2) * FAN_OUT
            for index = first, min(first + FAN_OUT, row.count) - 1 do
                local meeting = Tree.meets(row.nodes[index], window)
                if meeting then
                    found[count], count = index * 2 + meeting, count + 1
                end
            end
        end
    end
    self.found, self.spare = found, above
    return count
end

return Tree
