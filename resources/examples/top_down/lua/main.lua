local Game = require("game")

local game ---@type Game

function love.load()
    game = Game.new(assert(require("levels.woods").load()))
end

local function key(name)
    return love.keyboard.isDown(name) and 1 or 0
end

function love.update(seconds)
    game:update(key("right") - key("left"), key("down") - key("up"), key("space") > 0, math.min(seconds, 0.05))
end

function love.draw()
    game.world:clear()
    game.world:draw()
    love.graphics.print("Arrows walk, Space cuts grass. Cut: " .. game.tuftsCut, 12, 10)
end
