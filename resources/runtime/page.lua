-- One picture of a level. It is uploaded when first drawn, and again with mipmaps when first seen from afar.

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

---@param far boolean
---@return love.Image
function Page:image(far)
    if not self.images[far] then
        local image = love.graphics.newImage(self.data, { mipmaps = far, linear = true })
        image:setFilter(far and "linear" or self.filter, self.filter, 1)
        if far then
            image:setMipmapFilter("linear", 0)
        end
        self.images[far] = image
    end
    return self.images[far]
end

return Page
