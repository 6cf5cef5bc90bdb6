-- Draws the outlines of shapes and joints.

---@class diorama.Physics
local Physics = require((...):gsub("physics_debug$", "physics_world"))

local CIRCLE_SIDES, LINE_WIDTH, ANCHOR_SIZE = 24, 1.5, 4
local COLORS = {
    sensor = { 0xff, 0xe0, 0x4a }, static = { 0x6e, 0xe6, 0x78 }, kinematic = { 0x6c, 0xb6, 0xff },
    dynamic = { 0xff, 0x96, 0x4b }, asleep = { 0xb4, 0xb4, 0xb4 }, joint = { 0xff, 0x8a, 0xd8 },
}

local function useColor(name)
    love.graphics.setColor(COLORS[name][1] / 255, COLORS[name][2] / 255, COLORS[name][3] / 255)
end

---One line through all of it. A circle's starts from its middle, to show how it has turned.
local function outlineOf(shape)
    local kind, points = shape:getType(), {}
    if kind == "circle" then
        local x, y = shape:getPoint()
        points = { x, y }
        for side = 0, CIRCLE_SIDES do
            local angle = 2 * math.pi * side / CIRCLE_SIDES
            points[#points + 1] = x + shape:getRadius() * math.cos(angle)
            points[#points + 1] = y + shape:getRadius() * math.sin(angle)
        end
    elseif kind == "chain" then
        for index = 1, shape:getVertexCount() do
            points[2 * index - 1], points[2 * index] = shape:getPoint(index)
        end
    else
        points = { shape:getPoints() }
        points[#points + 1], points[#points + 2] = points[1], points[2]
    end
    return points
end

local function drawLine(world, fromX, fromY, toX, toY)
    local left, top, width, height = world:viewport()
    if math.max(fromX, toX) >= left and math.min(fromX, toX) <= left + width
        and math.max(fromY, toY) >= top and math.min(fromY, toY) <= top + height then
        love.graphics.line(fromX, fromY, toX, toY)
    end
end

local function drawBody(self, native)
    local world, body = self.world, self.byNative[native]
    local shown = body and body.record or { x = native:getX(), y = native:getY(), angle = native:getAngle() }
    local sine, cosine = math.sin(shown.angle), math.cos(shown.angle)
    local state = native:getType() == "dynamic" and not native:isAwake() and "asleep" or native:getType()
    for _, fixture in ipairs(native:getFixtures()) do
        useColor(fixture:isSensor() and "sensor" or state)
        local points, lastX, lastY = outlineOf(fixture:getShape()), nil, nil
        for at = 1, #points, 2 do
            local x, y = points[at], points[at + 1]
            x, y = world:toScreen(shown.x + cosine * x - sine * y, shown.y + sine * x + cosine * y)
            if lastX then
                drawLine(world, lastX, lastY, x, y)
            end
            lastX, lastY = x, y
        end
    end
end

local function drawJoint(world, joint)
    local x, y, endX, endY = joint:getAnchors()
    x, y = world:toScreen(x, y)
    endX, endY = world:toScreen(endX, endY)
    drawLine(world, x, y, endX, endY)
    for arm = -ANCHOR_SIZE, ANCHOR_SIZE, 2 * ANCHOR_SIZE do
        drawLine(world, x - ANCHOR_SIZE, y - arm, x + ANCHOR_SIZE, y + arm)
        drawLine(world, endX - ANCHOR_SIZE, endY - arm, endX + ANCHOR_SIZE, endY + arm)
    end
end

---Draws over the picture, as `World:draw` draws.
function Physics:drawDebug()
    love.physics.setMeter(self:pixelsPerMetre())
    love.graphics.push("all")
    self.world.lens:clip()
    love.graphics.setLineWidth(LINE_WIDTH)
    love.graphics.setLineStyle("rough")
    for _, native in ipairs(self:native():getBodies()) do
        if native:isActive() then
            drawBody(self, native)
        end
    end
    useColor("joint")
    for _, joint in ipairs(self.nativeWorld:getJoints()) do
        drawJoint(self.world, joint)
    end
    love.graphics.pop()
end
