-- Lends canvases. They keep whatever was last in them.

local GRAIN = 32 -- Sizes are rounded up to this, so that an area which changes a little keeps its canvas.

---@class diorama.CanvasPool
local Pool = {}
Pool.__index = Pool

---@return diorama.CanvasPool
function Pool.new()
    return setmetatable({ entries = {} }, Pool)
end

---@return love.Canvas
function Pool.newCanvas(width, height, filter)
    local canvas = love.graphics.newCanvas(width, height, { format = "rgba8", dpiscale = 1 })
    canvas:setFilter(filter, filter, 1)
    return canvas
end

---Of at least that size, and not much more.
---@return love.Canvas
function Pool:lend(width, height)
    local roundedWidth, roundedHeight = math.ceil(width / GRAIN) * GRAIN, math.ceil(height / GRAIN) * GRAIN
    local best, most = nil, 1.5 * roundedWidth * roundedHeight
    for canvas, entry in pairs(self.entries) do
        local fits = entry.width >= width and entry.height >= height
        if fits and not entry.lent and entry.width * entry.height <= most then
            best, most = canvas, entry.width * entry.height
        end
    end
    if not best then
        best = Pool.newCanvas(roundedWidth, roundedHeight, "linear")
        self.entries[best] = { width = roundedWidth, height = roundedHeight }
    end
    self.entries[best].lent, self.entries[best].idleDraws = true, 0
    return best
end

---@param canvas love.Canvas
function Pool:takeBack(canvas)
    self.entries[canvas].lent = false
end

---Ends a draw, and frees those that were not lent in the last `patience` draws.
---@return boolean freed Whether any was.
function Pool:age(patience)
    local freed = false
    for canvas, entry in pairs(self.entries) do
        entry.lent, entry.idleDraws = false, entry.idleDraws + 1
        if entry.idleDraws > patience then
            self.entries[canvas], freed = nil, true
            canvas:release()
        end
    end
    return freed
end

return Pool
