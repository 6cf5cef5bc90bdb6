-- Issues the draw calls of filters' passes. shaders/filters/support/common.glsl says what the uniforms hold.

local here = (...):gsub("pass_painter$", "")
local geometry = require(here .. "geometry")
local setBlend = require(here .. "blend")
local shaders = require(here .. "shaders")

local after, inverse = geometry.after, geometry.inverse
local RESAMPLING_VARIANCE = 0.25
local SAMPLERS = { "dioramaPicture0", "dioramaPicture1", "dioramaPicture2", "dioramaPicture3" }

local vectors, count = {}, 0
local square, blank

---One filter of a plan, ready to be run.
---@class diorama.FilterRun
---@field level diorama.LevelData
---@field sight diorama.Sight
---@field plan diorama.StackPlan
---@field numbers number[]
---@field pictures {frame: integer?, drawn: diorama.Surface?}[]
---@field original diorama.Surface?

local function add(x, y, z, w)
    count = count + 1
    local vector = vectors[count] or {}
    vectors[count], vector[1], vector[2], vector[3], vector[4] = vector, x, y or 0, z or 0, w or 0
end

local function addMap(read, fromFragment)
    if not read then
        add(0)
        return add(0)
    end
    local map = after(inverse(read.fromFragment), fromFragment)
    local region, width, height = read.region, read.canvas:getDimensions()
    add(map[1] / width, map[4] / height, map[5] / width, map[6] / height)
    local usedWidth, usedHeight = (region[3] - region[1]) / read.step, (region[4] - region[2]) / read.step
    add(0.5 / width, 0.5 / height, (usedWidth - 0.5) / width, (usedHeight - 0.5) / height)
end

---@return love.Texture?
local function addPicture(level, picture, fromFragment)
    if not picture.frame then
        addMap(picture.drawn, fromFragment)
        local there = picture.drawn and 1 or 0
        add(there, there, 2 * there)
        return picture.drawn and picture.drawn.canvas
    end
    local frame = level.texels.floats + picture.frame * 4
    local width, height = frame[8], frame[9]
    local left, top, right, bottom = frame[4] / width, frame[5] / height, frame[6] / width, frame[7] / height
    local across, down = (frame[2] - frame[0]) / (right - left), (frame[3] - frame[1]) / (bottom - top)
    add(across, down, frame[0] - left * across, frame[1] - top * down)
    add(left, top, right, bottom)
    add(width, height, 1)
    return level.pages[frame[12] + 1]:image(false, level.textureSize)
end

---The driver drops what a shader does not use.
local function sendTexture(shader, name, texture)
    if shader:hasUniform(name) then
        blank = blank or love.graphics.newImage(love.image.newImageData(1, 1))
        shader:send(name, texture or blank)
    end
end

local passPainter = {}

---Gives a shader what it needs to draw on `surface`.
---@param shader love.Shader
---@param run diorama.FilterRun
---@param source diorama.Surface?
---@param surface diorama.Surface
function passPainter.send(shader, run, source, surface)
    local fromFragment, plan, sight, lens = surface.fromFragment, run.plan, run.sight, run.sight.lens
    local place, own = after(inverse(plan.fromPlace), fromFragment), after(inverse(plan.fromLocal), fromFragment)
    local screen, clock = after(inverse(sight.fromScreen), fromFragment), lens.view[5]
    count = 0
    add(unpack(place))
    add(place[5], place[6], screen[5], screen[6])
    add(unpack(screen))
    add(unpack(own))
    add(own[5], own[6], sight.width or lens.width, sight.height or lens.height)
    addMap(source, fromFragment)
    addMap(run.original, fromFragment)
    add(unpack(after(inverse(fromFragment), plan.fromPlace)))
    add(clock[1], clock[2], clock[3], surface.step > plan.step and RESAMPLING_VARIANCE or 0)
    add(lens.x, lens.y, sight.zoom or lens.zoom, surface.canvas and -1 or 1)
    for index, picture in ipairs(run.pictures) do
        sendTexture(shader, SAMPLERS[index], addPicture(run.level, picture, fromFragment))
    end
    for first = 1, #run.numbers, 4 do
        add(unpack(run.numbers, first, first + 3))
    end
    if shader:hasUniform("dioramaPass") then
        shader:send("dioramaPass", unpack(vectors, 1, count))
    end
end

---@param run diorama.FilterRun
---@param source diorama.Surface
---@param output {surface: diorama.Surface, part: diorama.Box, blend: string}
function passPainter.draw(run, pass, source, output)
    local surface = output.surface
    local shader = shaders.pass(pass, surface.canvas ~= nil)
    run.sight:use(surface)
    passPainter.send(shader, run, source, surface)
    sendTexture(shader, "dioramaSource", source.canvas)
    sendTexture(shader, "dioramaOriginal", (run.original or source).canvas)
    love.graphics.setShader(shader)
    setBlend(output.blend)
    love.graphics.origin()
    local box, scale = geometry.around(inverse(surface.fromFragment), output.part), surface.scale
    square = square or love.graphics.newMesh({ { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } }, "fan", "static")
    love.graphics.draw(square, box[1] / scale, box[2] / scale, 0, (box[3] - box[1]) / scale, (box[4] - box[2]) / scale)
    local stats = run.sight.lens.stats
    stats.drawCalls = stats.drawCalls + 1
end

---A shader keeps the canvases that it was last sent alive.
function passPainter.letGo(pass)
    for _, shader in pairs(pass.compiled) do
        for _, name in ipairs({ "dioramaSource", "dioramaOriginal", unpack(SAMPLERS) }) do
            sendTexture(shader, name)
        end
    end
end

return passPainter
