-- Where the cells of a tile layer lie, in its own pixels, and how a tile stands in its cell.

local floor, min, max, abs = math.floor, math.min, math.max, math.abs

local ORTHOGONAL, ISOMETRIC, STAGGERED, HEXAGONAL, OBLIQUE = 0, 1, 2, 3, 4
local NATURAL, CONTAIN = 0, 2
local LIMIT = 2 ^ 24

---@class diorama.TileGrid
---@field [string] any
local Grid = { LIMIT = LIMIT }
Grid.__index = Grid

---@param saved ffi.cdata* As the level file has it.
---@return diorama.TileGrid
function Grid.new(saved)
    local kind, width, height = saved.orientation, saved.cellWidth, saved.cellHeight
    local self = { kind = kind, width = width, height = height, order = saved.order }
    if kind == STAGGERED or kind == HEXAGONAL then
        -- Seen so that it is the rows that are moved.
        self.staggers, self.swapped, self.shiftedLines = true, saved.staggerAxis == 0, 1 - saved.staggerIndex
        self.along = self.swapped and height or width
        local across = self.swapped and width or height
        local side = kind == HEXAGONAL and min(saved.sideLength, across) or 0
        self.tip = (across - side) / 2
        self.rowStep = self.tip + side
    elseif kind == ISOMETRIC then
        self.rightX, self.rightY, self.downX, self.downY = width / 2, height / 2, -width / 2, height / 2
    else
        local leans = kind == OBLIQUE and saved.skewX * saved.skewY ~= width * height
        self.rightX, self.rightY = width, leans and saved.skewY or 0
        self.downX, self.downY = leans and saved.skewX or 0, height
    end
    return setmetatable(self, Grid)
end

---@private
function Grid:shiftOf(line)
    return line % 2 == self.shiftedLines and 0.5 or 0
end

---The top left of the cell's box.
---@return number x, number y
function Grid:cornerOf(column, row)
    if not self.staggers then
        return (column * self.rightX + (row + 1) * self.downX), column * self.rightY + row * self.downY
    elseif self.swapped then
        return column * self.rowStep, (row + self:shiftOf(column)) * self.along
    end
    return (column + self:shiftOf(row)) * self.along, row * self.rowStep
end

---@return number x, number y
function Grid:centerOf(column, row)
    if self.staggers then
        local x, y = self:cornerOf(column, row)
        return x + self.width / 2, y + self.height / 2
    end
    column, row = column + 0.5, row + 0.5
    return column * self.rightX + row * self.downX, column * self.rightY + row * self.downY
end

local function whole(value)
    return value > -LIMIT and min(floor(value), LIMIT - 1) or -LIMIT
end

---@return integer column, integer row
function Grid:cellAt(x, y)
    if not self.staggers then
        local area = self.rightX * self.downY - self.downX * self.rightY
        return whole((x * self.downY - y * self.downX) / area), whole((y * self.rightX - x * self.rightY) / area)
    elseif self.swapped then
        x, y = y, x
    end
    local row = whole(y / self.rowStep)
    if y - row * self.rowStep < self.tip * abs((x / self.along - self:shiftOf(row)) % 1 - 0.5) * 2 then
        row = row - 1
    end
    local column = whole(x / self.along - self:shiftOf(row))
    if self.swapped then
        return whole(row), column
    end
    return column, whole(row)
end

---Holds every cell that overlaps the box, and a few more.
---@return integer left, integer top, integer right, integer bottom
function Grid:cellsNear(left, top, right, bottom)
    if self.kind ~= ORTHOGONAL then
        left, top, right, bottom = left - self.width, top - self.height, right + self.width, bottom + self.height
    end
    local x1, y1 = self:cellAt(left, top)
    local x2, y2 = self:cellAt(right, top)
    local x3, y3 = self:cellAt(left, bottom)
    local x4, y4 = self:cellAt(right, bottom)
    return min(x1, x2, x3, x4) - 1, min(y1, y2, y3, y4) - 1, max(x1, x2, x3, x4) + 1, max(y1, y2, y3, y4) + 1
end

---Cells draw in ascending order of y, and then of x.
---@return integer x, integer y
function Grid:rankOf(column, row)
    if self.kind == ISOMETRIC then
        return column, column + row
    elseif self.staggers then
        return column, self.swapped and (row + self:shiftOf(column)) * 2 or row
    end
    return self.order >= 2 and -column or column, self.order % 2 == 1 and -row or row
end

---A tile's picture is scaled, and then turned about its centre, which is measured from the bottom left of the cell.
---@param art ffi.cdata*
---@param flags integer
---@return number x, number y, number scaleX, number scaleY, number rotation
function Grid:stanceOf(art, flags)
    local width, height = self.width, self.height
    if art.fit == NATURAL then
        width, height = art.width, art.height
    end
    local scaleX, scaleY = width / art.width, height / art.height
    if art.fit == CONTAIN then
        scaleX = min(scaleX, scaleY)
        scaleY = scaleX
    end
    local flipX, flipY, rotation = 1 - flags % 2 * 2, 1 - floor(flags / 2) % 2 * 2, 0
    if self.kind == HEXAGONAL then
        rotation = floor(flags / 4) * math.pi / 3
    elseif flags % 8 >= 4 then
        flipX, flipY, rotation, width, height = flipY, -flipX, math.pi / 2, height, width
    end
    return art.offsetX * scaleX + width / 2, art.offsetY * scaleY - height / 2, scaleX * flipX, scaleY * flipY, rotation
end

return Grid
