-- What lies where. Each query gives shown sprites, front to back, of one layer or of all, and fills `found` if it
-- is given. A place is in the world as `toWorld` gives it, so a sprite with parallax is found where it shows.

local here = (...):gsub("world_queries$", "")
local layout = require(here .. "layout")
local Sorter = require(here .. "sorter")
local forEachPose = require(here .. "poses")

---@class diorama.World
local World = require(here .. "world")

---Where its animation has a sprite now, in the world.
---@class diorama.Pose
---@field x number
---@field y number
---@field corners number[] X and y of the picture's top left, top right, bottom left and bottom right.
---@field alpha number

local BLOCK = layout.BLOCK
local min, max, abs = math.min, math.max, math.abs

local sorter, slots, area, nearby = Sorter.new(), {}, {}, {}

local function empty(list)
    for index = #list, 1, -1 do
        list[index] = nil
    end
    return list
end

local function setWindow(window, lens, x, y, width, height, margin)
    window.left, window.right = min(x, x + width) - lens.x - margin, max(x, x + width) - lens.x + margin
    window.top, window.bottom = min(y, y + height) - lens.y - margin, max(y, y + height) - lens.y + margin
    window.cameraX, window.cameraY, window.time = lens.x, lens.y, lens:wrappedTime()
end

local function isNear(store, slot)
    return store:isNear(slot, nearby)
end

local function standsInArea(store, slot)
    if store.states[slot] ~= layout.SHOWN then
        return false
    end
    local x, y = store:onStage(slot, area)
    return min(x - area.left, area.right - x, y - area.top, area.bottom - y) >= 0
end

---Fills `slots`, front to back.
local function gather(store, accepts)
    store:settle()
    sorter.count = 0
    for at = 0, store.tree:search(nearby) - 1 do
        local first = math.floor(store.tree.found[at] / 2) * BLOCK
        sorter:reserve(BLOCK)
        for slot = first, store.tileBlocks[first / BLOCK] and -1 or first + BLOCK - 1 do
            if accepts(store, slot) then
                sorter:add(slot, store.keys[slot])
            end
        end
    end
    sorter:sort(true)
    empty(slots)
    for index = 1, sorter.count do
        slots[index] = sorter:slot(sorter.count - index)
    end
end

local function pointOf(posed, cellX, cellY, x, y)
    local worldX = cellX + posed.cornerX + posed.rightX * x + posed.downX * y
    return worldX, cellY + posed.cornerY + posed.rightY * x + posed.downY * y
end

---A parallelogram and a box meet unless a side of one of them parts the two.
local function touchesArea(posed, stageX, stageY)
    local x, y = pointOf(posed, stageX, stageY, (posed.left + posed.right) / 2, (posed.top + posed.bottom) / 2)
    x, y = x - (area.left + area.right) / 2, y - (area.top + area.bottom) / 2
    local width, height = (posed.right - posed.left) / 2, (posed.bottom - posed.top) / 2
    local ax, ay, bx, by = posed.rightX * width, posed.rightY * width, posed.downX * height, posed.downY * height
    local reachX, reachY, size = (area.right - area.left) / 2, (area.bottom - area.top) / 2, abs(ax * by - ay * bx)
    return size > 0
        and abs(x) <= reachX + abs(ax) + abs(bx)
        and abs(y) <= reachY + abs(ay) + abs(by)
        and abs(x * ay - y * ax) <= size + reachX * abs(ay) + reachY * abs(ax)
        and abs(x * by - y * bx) <= size + reachX * abs(by) + reachY * abs(bx)
end

local function addDrawn(self, index, store, found)
    gather(store, isNear)
    forEachPose(store, slots, area.time, function(slot, posed, cellX, cellY)
        local _, _, scrollX, scrollY = store:footing(slot)
        if posed.alpha > 0 and touchesArea(posed, cellX - area.cameraX * scrollX, cellY - area.cameraY * scrollY) then
            found[#found + 1] = self.handles:sprite(index, slot)
        end
    end)
end

local function addStanding(self, index, store, found)
    gather(store, standsInArea)
    for _, slot in ipairs(slots) do
        found[#found + 1] = self.handles:sprite(index, slot)
    end
end

local function search(self, add, x, y, width, height, found, layer)
    found = empty(found or {})
    setWindow(area, self.lens, x, y, width, height, 0)
    for index = #self.level.stores, 1, -1 do
        local store = self.level.stores[index]
        if layer and self.handles:store(layer) == store or not layer and store.visible then
            setWindow(nearby, self.lens, x, y, width, height, add == addStanding and store:overhang() or 0)
            add(self, index, store, found)
        end
    end
    return found
end

---By what is drawn now. It waits for the GPU, so it suits a click better than a loop over actors.
---@param x number
---@param y number
---@param found? diorama.Sprite[]
---@param layer? diorama.Layer
---@return diorama.Sprite[]
function World:spritesAt(x, y, found, layer)
    return search(self, addDrawn, x, y, 0, 0, found, layer)
end

---Like `spritesAt`.
---@param x number
---@param y number
---@param width number
---@param height number
---@param found? diorama.Sprite[]
---@param layer? diorama.Layer
---@return diorama.Sprite[]
function World:spritesIn(x, y, width, height, found, layer)
    return search(self, addDrawn, x, y, width, height, found, layer)
end

---By resting positions, as collisions should go. It does not need the GPU.
---@param x number
---@param y number
---@param width number
---@param height number
---@param found? diorama.Sprite[]
---@param layer? diorama.Layer
---@return diorama.Sprite[]
function World:standingIn(x, y, width, height, found, layer)
    return search(self, addStanding, x, y, width, height, found, layer)
end

---It waits for the GPU.
---@param sprite diorama.Sprite
---@return diorama.Pose?
function World:pose(sprite)
    local store, slot = self.handles:resolve(sprite)
    if not store then
        return nil
    end
    local pose = { corners = {} }
    forEachPose(store, { slot }, self.lens:wrappedTime(), function(_, posed, cellX, cellY)
        pose.x, pose.y, pose.alpha = cellX + posed.x, cellY + posed.y, posed.alpha
        for corner = 0, 3 do
            local x, y = corner % 2 == 0 and posed.left or posed.right, corner < 2 and posed.top or posed.bottom
            pose.corners[corner * 2 + 1], pose.corners[corner * 2 + 2] = pointOf(posed, cellX, cellY, x, y)
        end
    end)
    return pose
end
