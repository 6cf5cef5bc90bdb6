-- A main.lua for an export of one batch layer. Prints the median milliseconds that a frame takes when the game
-- moves every sprite in it.

local FRAMES = 31

function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end

function love.load()
    love.window.setMode(1280, 720, { vsync = 0 })
    local world, canvas = require("levels.workload").load().world, love.graphics.newCanvas()
    local sprites, times = {}, {}
    for index, handle in ipairs(world:standingIn(-1e6, -1e6, 2e6, 2e6)) do
        local x, y = world:position(handle)
        sprites[index] = { handle = handle, x = x, y = y }
    end
    for frame = 0, FRAMES do
        local start = love.timer.getTime()
        for _, sprite in ipairs(sprites) do
            world:setPosition(sprite.handle, sprite.x + frame % 2, sprite.y)
        end
        canvas:renderTo(function()
            world:clear()
            world:draw()
        end)
        canvas:newImageData(nil, 1, 0, 0, 1, 1) -- Waits for the frame.
        times[frame] = (love.timer.getTime() - start) * 1000
    end
    table.sort(times)
    print(times[math.ceil(FRAMES / 2)])
    love.event.quit()
end
