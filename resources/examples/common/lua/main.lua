-- The window and the keys of every example. The game itself is in game.lua.

local Game = require("game")

local game

function love.load()
    love.window.setTitle(Game.title)
    game = Game.new(assert(require(Game.levelModule).load()))
end

function love.keypressed(name)
    if name == "r" then
        love.load()
    end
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
end
