-- An array of floats that a shader reads, wrapped into rows. Only the pieces that were marked are uploaded.

local ffi = require("ffi")

local PIECES_A_ROW = 32
local floor = math.floor

---@class diorama.FloatTexture
---@field floats ffi.cdata* Four to a texel, or one. Growing moves them.
---@field words ffi.cdata* The same memory as whole numbers.
---@field capacity integer In texels.
local FloatTexture = {}
FloatTexture.__index = FloatTexture

---@param width integer
---@param channels 1|4
---@param texels? integer
---@return diorama.FloatTexture
function FloatTexture.new(width, channels, texels)
    local self = setmetatable({
        width = width,
        piece = width / PIECES_A_ROW,
        texelBytes = channels * 4,
        format = channels == 4 and "rgba32f" or "r32f",
        capacity = 0,
        staging = {},
    }, FloatTexture)
    self:reserve(texels or 1)
    return self
end

---@param texels integer
function FloatTexture:reserve(texels)
    if texels <= self.capacity then
        return
    end
    local rows = math.ceil(math.max(texels, self.capacity * 1.5) / self.width)
    local data = love.image.newImageData(self.width, rows, self.format)
    if self.data then
        ffi.copy(data:getFFIPointer(), self.floats, self.capacity * self.texelBytes)
        self:release()
    end
    self.data, self.capacity = data, rows * self.width
    self.floats = ffi.cast("float*", data:getFFIPointer())
    self.words = ffi.cast("int32_t*", self.floats)
    self.marks, self.markedInRow = ffi.new("bool[?]", rows * PIECES_A_ROW), ffi.new("uint8_t[?]", rows)
    self.marked = 0
end

---@param first integer
---@param count integer
function FloatTexture:mark(first, count)
    for piece = floor(first / self.piece), floor((first + count - 1) / self.piece) do
        if not self.marks[piece] then
            local row = floor(piece / PIECES_A_ROW)
            self.marks[piece], self.markedInRow[row] = true, self.markedInRow[row] + 1
            self.marked = self.marked + 1
        end
    end
end

---LÖVE uploads only whole ImageData, so a part goes through one of its size.
---@private
function FloatTexture:uploadPart(x, row, count)
    self.staging[count] = self.staging[count] or love.image.newImageData(count, 1, self.format)
    local from = ffi.cast("uint8_t*", self.floats) + (row * self.width + x) * self.texelBytes
    ffi.copy(self.staging[count]:getFFIPointer(), from, count * self.texelBytes)
    self.image:replacePixels(self.staging[count], 1, 1, x, row, false)
    return count * self.texelBytes
end

---@private
function FloatTexture:uploadRow(row)
    if self.markedInRow[row] > PIECES_A_ROW / 4 and self.capacity > self.width then
        return self:uploadPart(0, row, self.width)
    end
    local bytes = 0
    for piece = 0, self.markedInRow[row] > 0 and PIECES_A_ROW - 1 or -1 do
        if self.marks[row * PIECES_A_ROW + piece] then
            bytes = bytes + self:uploadPart(piece * self.piece, row, self.piece)
        end
    end
    return bytes
end

---Brings `self.image` up to date.
---@return integer bytes
function FloatTexture:upload()
    if self.image and self.marked == 0 then
        return 0
    end
    local bytes = self.capacity * self.texelBytes
    if not self.image then
        self.image = love.graphics.newImage(self.data, { linear = true })
        self.image:setFilter("nearest")
    elseif self.marked * self.piece > self.capacity / 2 then
        self.image:replacePixels(self.data)
    else
        bytes = 0
        for row = 0, self.capacity / self.width - 1 do
            bytes = bytes + self:uploadRow(row)
        end
    end
    ffi.fill(self.marks, ffi.sizeof(self.marks))
    ffi.fill(self.markedInRow, ffi.sizeof(self.markedInRow))
    self.marked = 0
    return bytes
end

function FloatTexture:release()
    self.data:release()
    if self.image then
        self.image:release()
    end
    self.image = nil
end

return FloatTexture
