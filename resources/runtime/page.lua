-- One picture of a level. It is uploaded when first drawn, and again with mipmaps when first seen from afar.

local ffi = require("ffi")

---@class diorama.Page
---@field key string
local Page = {}
Page.__index = Page

---@param path string
---@param filter "linear"|"nearest"
---@param key string
---@return diorama.Page?
function Page.load(path, filter, key)
    local decode = path:match("%.ktx$") and love.image.newCompressedData or love.image.newImageData
    local whole, data = pcall(decode, path)
    return whole and setmetatable({ data = data, filter = filter, key = key, images = {} }, Page) or nil
end

---Each pixel is the mean of those that it covers, as in render/page_texture.cpp.
local function shrunk(data, factor)
    local width, height = data:getDimensions()
    local across, down = math.ceil(width / factor), math.ceil(height / factor)
    local result = love.image.newImageData(across, down)
    local from, to = ffi.cast("uint8_t*", data:getFFIPointer()), ffi.cast("uint8_t*", result:getFFIPointer())
    for at = 0, across * down * 4 - 1 do
        local x, y = math.floor(at / 4) % across, math.floor(at / 4 / across)
        local sum, count = 0, 0
        for row = math.floor(y * height / down), math.floor((y + 1) * height / down) - 1 do
            for column = math.floor(x * width / across), math.floor((x + 1) * width / across) - 1 do
                sum, count = sum + from[(row * width + column) * 4 + at % 4], count + 1
            end
        end
        to[at] = math.floor(sum / count + 0.5)
    end
    return result
end

---@param far boolean
---@param mostSide integer Plain pixels with a longer side are halved until they fit.
---@return love.Image
function Page:image(far, mostSide)
    if self.mostSide ~= mostSide then
        local factor = 1
        while self.data:typeOf("ImageData") and math.max(self.data:getDimensions()) > mostSide * factor do
            factor = factor * 2
        end
        self.mostSide, self.factor, self.images = mostSide, factor, factor == self.factor and self.images or {}
    end
    if not self.images[far] then
        local data = self.factor > 1 and shrunk(self.data, self.factor) or self.data
        local image = love.graphics.newImage(data, { mipmaps = far, linear = true })
        image:setFilter(far and "linear" or self.filter, self.filter, 1)
        if far then
            image:setMipmapFilter("linear", 0)
        end
        self.images[far] = image
    end
    return self.images[far]
end

return Page
