-- Usage: love FOLDER SCENE PICTURE refilled|once. Prints the median milliseconds that a SpriteBatch takes to draw
-- the sprites of a workload's scene file.

local FRAMES, SIZE = 31, 64

---@param path string
---@return love.Image
local function readPicture(path)
    local file = assert(io.open(path, "rb"))
    return love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), "picture.png"))
end

---@param path string A scene file, which has one sprite a line.
---@param image love.Image
---@return {quad: love.Quad, x: number, y: number, rotation: number, scale: number}[]
local function readSprites(path, image)
    local quads, sprites = {}, {}
    for index = 0, 7 do
        quads[index] = love.graphics.newQuad(index % 4 * SIZE, math.floor(index / 4) * SIZE, SIZE, SIZE, image)
    end
    for line in io.lines(path) do
        local frame = line:match('"frame": "tree(%d)"')
        local function number(key)
            return tonumber(line:match('"' .. key .. '": ([^,}]+)')) or 0
        end
        if frame then
            sprites[#sprites + 1] = {
                quad = quads[tonumber(frame)],
                x = number("x"),
                y = number("y"),
                rotation = number("rotation"),
                scale = number("scaleX"),
            }
        end
    end
    return sprites
end

function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end

function love.load(arguments)
    local image = readPicture(arguments[2])
    local sprites = readSprites(arguments[1], image)
    local refilled = arguments[3] == "refilled"
    local batch = love.graphics.newSpriteBatch(image, #sprites, refilled and "stream" or "static")
    local canvas = love.graphics.newCanvas()

    local times = {}
    for frame = 0, FRAMES do
        local start = love.timer.getTime()
        if refilled or frame == 0 then
            batch:clear()
            for _, sprite in ipairs(sprites) do
                local scale = sprite.scale
                batch:add(sprite.quad, sprite.x, sprite.y, sprite.rotation, scale, scale, SIZE / 2, SIZE / 2)
            end
        end
        canvas:renderTo(function()
            love.graphics.clear(0.19, 0.22, 0.28)
            love.graphics.draw(batch)
        end)
        canvas:newImageData(nil, 1, 0, 0, 1, 1) -- Waits for the frame.
        times[frame] = (love.timer.getTime() - start) * 1000
    end
    table.sort(times)
    print(times[math.ceil(FRAMES / 2)])
    love.event.quit()
end
