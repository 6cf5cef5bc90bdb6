-- The command line of a starter program, and the parts of it that need no window. A game does not need this.

local ffi = require("ffi")

local USAGE = [[
Options:
  --scene NAME          another scene of this export
  --time MS  --camera X,Y  --zoom Z  --size WxH
  --screenshot OUT.png  draw one frame, write it and exit
  --frames N  --pan PX  time N frames, 16 ms and PX pixels apart, and exit
Drag or use the arrow keys to pan, and the wheel or + and - to zoom. Space pauses, Home goes back.
B shows the shapes of bodies.
]]

---@class diorama.Options
---@field scene? string
---@field time number
---@field camera number[]
---@field zoom number
---@field size? integer[]
---@field screenshot? string
---@field frames? integer
---@field pan number

local function text(value)
    return value ~= "" and value or nil
end

local function number(value)
    value = tonumber(value or "")
    return value and math.abs(value) < math.huge and value or nil
end

local function positive(value)
    return (number(value) or 0) > 0 and number(value) or nil
end

local function whole(value)
    return value and value:match("^%d+$") and positive(value)
end

local function pair(pattern, read)
    return function(value)
        local first, second = value:match(pattern)
        return read(first) and read(second) and { read(first), read(second) }
    end
end

local READERS = {
    scene = text,
    screenshot = text,
    time = number,
    pan = number,
    zoom = positive,
    frames = whole,
    camera = pair("^(.*),(.*)$", number),
    size = pair("^(.*)[xX](.*)$", whole),
}

local starter = {}

---Prints the usage and returns nil if the arguments are wrong.
---@param arguments string[]
---@return diorama.Options?
function starter.parseOptions(arguments)
    local options, index = { time = 0, camera = { 0, 0 }, zoom = 1, pan = 0 }, 1
    while arguments[index] do
        local name, value = arguments[index]:match("^([^=]*)=(.*)$")
        if not name then
            name, value, index = arguments[index], arguments[index + 1] or "", index + 1
        end
        local key = name:match("^%-%-(.*)")
        if not (READERS[key] and READERS[key](value)) then
            io.stderr:write("Cannot use ", name, " ", value, "\n", USAGE)
            return nil
        end
        options[key], index = READERS[key](value), index + 1
    end
    return options
end

---A canvas is upside down to OpenGL. Turning the picture over makes edges that fall exactly on the middle of a
---pixel go the same way as in a window.
local function drawFrame(world, canvas)
    love.graphics.push("all")
    love.graphics.setCanvas(canvas)
    love.graphics.translate(0, canvas:getHeight())
    love.graphics.scale(1, -1)
    world:clear()
    world:draw()
    love.graphics.pop()
    canvas:newImageData(1, 1, 0, 0, 1, 1):release()
end

local function timeFrames(world, options, canvas, loadMs)
    local times = {}
    for frame = 1, options.frames do
        local x, y = world:camera()
        world:setCamera(x + options.pan, y)
        world:setTime(world:time() + 16)
        local start = love.timer.getTime()
        drawFrame(world, canvas)
        times[frame] = (love.timer.getTime() - start) * 1000
    end
    table.sort(times)
    local stats = world:stats()
    local line = '{"sprites": %d, "spritesDrawn": %d, "drawCalls": %d, "loadMs": %.3f, "frameMs": %.3f}'
    print(line:format(stats.sprites, stats.spritesDrawn, stats.drawCalls, loadMs, times[math.floor(#times / 2) + 1]))
end

---The right way up, and no longer premultiplied.
local function pictureOf(canvas)
    local width, height = canvas:getDimensions()
    local drawn, picture = canvas:newImageData(), love.image.newImageData(width, height)
    local from, to = ffi.cast("uint8_t*", drawn:getFFIPointer()), ffi.cast("uint8_t*", picture:getFFIPointer())
    for row = 0, height - 1 do
        ffi.copy(to + row * width * 4, from + (height - 1 - row) * width * 4, width * 4)
    end
    drawn:release()
    for at = 0, width * height * 4 - 1, 4 do
        local alpha = to[at + 3]
        if alpha > 0 and alpha < 255 then
            for channel = at, at + 2 do
                to[channel] = math.min(255, math.floor((to[channel] * 255 + math.floor(alpha / 2)) / alpha))
            end
        end
    end
    return picture
end

local function runOffscreen(world, options, loadMs)
    assert(love.window.setMode(64, 64, { vsync = 0 }))
    local canvas = love.graphics.newCanvas(options.size[1], options.size[2], { dpiscale = 1 })
    drawFrame(world, canvas)
    if options.frames then
        timeFrames(world, options, canvas, loadMs)
    end
    if options.screenshot then
        local png = pictureOf(canvas):encode("png"):getString()
        local file = assert(io.open(options.screenshot, "wb"))
        assert(file:write(png))
        assert(file:close())
    end
end

---Ends the program, with a failure if there is a reason.
---@param reason? string
function starter.quit(reason)
    if reason then
        io.stderr:write(reason, "\n")
    end
    love.event.quit(reason and 1 or 0)
end

---Times `options.frames` frames and writes `options.screenshot`, whichever are asked for, and quits.
---@param world diorama.World
---@param options diorama.Options With a size.
---@param loadMs number
function starter.runOffscreen(world, options, loadMs)
    starter.quit(select(2, pcall(runOffscreen, world, options, loadMs)))
end

return starter
