-- Plays a sample's game once for each script, as hosts/play_script.cpp does.

local Game = require("game")

local function play(script)
    local level = assert(require(Game.levelModule).load())
    local world, game = level.world, Game.new(level)
    local setText, shown = world.setText, {}
    function world.setText(_, text, words)
        assert(setText(world, text, words), words)
        shown[text] = words
    end
    for frames, keys in script:gmatch("(%d+)(%a*)") do
        local function key(letter)
            return keys:find(letter) and 1 or 0
        end
        for _ = 1, tonumber(frames) do
            game:update(key("r") - key("l"), key("d") - key("u"), key("s") > 0, 1 / 60)
        end
    end
    world:draw()
    assert(shown[level.objects.score] == tostring(game.score))
    assert(shown[level.objects.tries] == tostring(game.triesLeft))
    local line, bodies = "%s, score %d, tries %d, bodies %d, camera %.0f", #world:physics():bodies()
    print(line:format(game.won and "won" or "not won", game.score, game.triesLeft, bodies, world:camera()))
end

return function(...)
    for _, script in ipairs({ ... }) do
        play(script)
    end
end
