local check = {}

function check.equal(actual, expected)
    if actual ~= expected then
        error(("expected %s, found %s"):format(tostring(expected), tostring(actual)), 2)
    end
end

function check.near(actual, expected)
    if actual ~= actual or math.abs(actual - expected) > 0.01 then
        error(("expected %s, found %s"):format(expected, actual), 2)
    end
end

---@param draw function
---@return love.ImageData
function check.picture(draw)
    local canvas = love.graphics.newCanvas(320, 240)
    love.graphics.push("all")
    love.graphics.setCanvas(canvas)
    draw()
    love.graphics.pop()
    return canvas:newImageData()
end

---@return integer
function check.differingPixels(a, b)
    local count = 0
    for y = 0, 239 do
        for x = 0, 319 do
            local red, green, blue, alpha = a:getPixel(x, y)
            local otherRed, otherGreen, otherBlue, otherAlpha = b:getPixel(x, y)
            local gap = math.abs(red - otherRed) + math.abs(green - otherGreen) + math.abs(blue - otherBlue)
            count = count + (gap + math.abs(alpha - otherAlpha) > 0.05 and 1 or 0)
        end
    end
    return count
end

return check
