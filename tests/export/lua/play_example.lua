-- Plays the top-down example for a number of frames, and prints the same line as hosts/play_example.cpp.

local Game = require("game")

return function(frames)
    local level = assert(require("levels.woods").load())
    local world, game, times = level.world, Game.new(level), {}
    love.window.setMode(1280, 720, { vsync = 0 })
    world:draw()
    for frame = 0, tonumber(frames) - 1 do
        local start = love.timer.getTime()
        game:update(frame % 120 < 80 and 1 or 0, frame % 120 >= 40 and 1 or 0, frame >= 20, 1 / 60)
        -- A draw's culling, sorting and gathering, without its GPU work.
        world.lens:aim()
        world.level.stores[1].drawers.camera:follow(world.lens.window)
        times[frame + 1] = (love.timer.getTime() - start) * 1000
        if frame % 20 == 0 then
            world:draw()
        end
    end
    table.sort(times)
    local x, y = world:position(level.objects.player)
    local line = '{"x": %.1f, "y": %.1f, "cut": %d, "grass": %d, "updateMs": %.4f}'
    local grass = #world:members(level.objects.grass)
    print(line:format(x, y, game.tuftsCut, grass, times[math.ceil(#times / 2)]))
end
