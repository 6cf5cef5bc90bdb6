local check = require("check")
local diorama = require("diorama")

local function load()
    local level = assert(require("levels.yard").load())
    return level.world, level
end

local function shoot(world)
    return check.picture(function()
        world:draw()
    end)
end

local function namesOf(world, sprites)
    local names = {}
    for index, sprite in ipairs(sprites) do
        names[index] = world:nameOf(sprite)
    end
    return table.concat(names, " ")
end

local function writeLevel(name, bytes)
    local file = assert(io.open(love.filesystem.getSource() .. "/levels/" .. name, "wb"))
    file:write(bytes)
    file:close()
end

local tests = {}

function tests.findsByName()
    local world, level = load()
    check.equal(world:position(level.objects.twin_2), 280)
    assert(not world:find("twin", 3) and not world:find("nobody") and not world:findFrame("art", "f99"))
    check.equal(level.layers.things, world:layers()[2])
    check.equal(world:frameOf(level.objects.hero), level.frames.art.f01)
    check.equal(#world:members(level.objects.trees), 5000)
    assert(world:contains(level.objects.camp, level.objects.tent))
    assert(not world:contains(level.objects.camp, level.objects.hero))
    check.equal(select(2, world:groupPosition(level.objects.camp)), 180)
end

function tests.propertiesReadBack()
    local world, level = load()
    local hero = level.objects.hero
    assert(world:set(hero, { scaleX = -2, originY = 1, tint = { 1, 0, 0.2 }, tintMode = "fill" }))
    assert(not world:set(hero, { x = 0 / 0 }) and not world:set(hero, { tintMode = "odd" }))
    local now = world:get(hero)
    assert(now.x == 100 and now.scaleX == -2 and now.scaleY == 1 and now.originY == 1 and now.originX == false)
    assert(now.tintMode == "fill" and now.tint[3] == 0.2)
    assert(world:set(hero, now) and world:setVisible(hero, false) and not world:isVisible(hero))
end

function tests.staleHandlesAreDetected()
    local world, level = load()
    local layer, frame = level.layers.things, level.frames.art.f00
    local first = world:spawn(layer, frame, 0, 0)
    assert(world:remove(first))
    local second = world:spawn(layer, frame, 0, 0)
    assert(not world:exists(first) and not world:remove(first) and not world:setPosition(first, 0, 0))
    assert(world:exists(second) and not world:exists(nil) and not world:get(first))
    assert(not world:spawn(layer, level.motions.fall, 0, 0))

    assert(world:load("levels/yard.level"))
    assert(not world:exists(level.objects.tent) and not world:exists(second) and not world:drawLayer(layer))
    assert(not world:spawn(world:findLayer("things"), frame, 0, 0))
end

function tests.motionsPlayFromNow()
    local world, level = load()
    local rightEdge = world:pose(level.objects.hero).corners[7]
    world:setTime(259200123)
    assert(world:playMotion(level.objects.hero, level.motions.slide))
    assert(world:playMotion(level.objects.hill, level.motions.fall))
    world:setTime(world:time() + 500)
    check.near(world:pose(level.objects.hero).x, 150)
    check.near(world:pose(level.objects.hero).corners[7], rightEdge + 50)
    check.near(world:pose(level.objects.hill).y, 212.5)
end

function tests.findsWhatLiesAtAPlace()
    local world, level = load()
    world:setTime(1000)
    check.equal(namesOf(world, world:spritesAt(160, 40)), "swing")
    check.equal(namesOf(world, world:standingIn(119, 1999, 2, 2)), "kite")
    check.equal(#world:spritesIn(900, -100, 2200, 2200), 5000)
    world:setCamera(40, 20, 2, 0.3)
    check.equal(namesOf(world, world:spritesAt(world:toWorld(world:toScreen(40, 200, 0.5, 0.5)))), "hill")
    check.equal(namesOf(world, world:spritesIn(0, 0, 320, 240, nil, level.layers.back)), "hill")
end

function tests.drawsAndCullsUnderTheCallersTransform()
    local world = load()
    world:setCamera(1500, 700, 0.75, 0.4)
    local expected = shoot(world)
    world:setCamera(0, 0, 1, 0)
    local actual = check.picture(function()
        love.graphics.translate(160, 120)
        love.graphics.rotate(-0.4)
        love.graphics.scale(0.75)
        love.graphics.translate(-1660, -820)
        world:draw()
    end)
    assert(check.differingPixels(actual, expected) <= 20)
    assert(check.differingPixels(actual, shoot(load())) > 10000)
    assert(world:stats().spritesDrawn < 700)
end

function tests.staysInsideScissorAndViewport()
    local world = load()
    world:setCamera(1500, 700)
    local whole = shoot(world)
    local expected = check.picture(function()
        love.graphics.setScissor(50, 10, 90, 60)
        love.graphics.setBlendMode("replace", "premultiplied")
        love.graphics.draw(love.graphics.newImage(whole), 30, 10)
    end)
    world:setViewport(30, 10, 110, 100)
    local actual = check.picture(function()
        love.graphics.setScissor(50, 0, 200, 70)
        world:draw()
    end)
    check.equal(check.differingPixels(actual, expected), 0)
end

function tests.restoresWhatItChanges()
    local world, level = load()
    local shader = love.graphics.newShader("vec4 effect(vec4 color, Image image, vec2 uv, vec2 at) { return color; }")
    local function state()
        local graphics = love.graphics
        local parts = { graphics.getBlendMode(), graphics.getCanvas(), graphics.getShader(), graphics.getColor() }
        for _, part in ipairs({ graphics.getStackDepth(), graphics.transformPoint(1, 1), graphics.getScissor() }) do
            table.insert(parts, part)
        end
        return (("%s "):rep(#parts)):format(unpack(parts))
    end
    check.picture(function()
        love.graphics.setShader(shader)
        love.graphics.setBlendMode("subtract")
        love.graphics.setColor(0.5, 0.25, 1)
        love.graphics.setScissor(1, 2, 300, 200)
        love.graphics.translate(3, 4)
        local before = state()
        world:setViewport(5, 5, 100, 100)
        world:clear()
        world:draw()
        world:pose(level.objects.hero)
        check.equal(state(), before)
    end)
end

function tests.layersDrawOneAtATime()
    local world = load()
    local apart = check.picture(function()
        for _, layer in ipairs(world:layers()) do
            assert(world:drawLayer(layer))
        end
    end)
    check.equal(check.differingPixels(apart, shoot(world)), 0)
end

function tests.changesOutliveANewWindow()
    local world, level = load()
    shoot(world)
    world:set(level.objects.hero, { x = 30, scaleX = 3 })
    local before = shoot(world)
    love.window.setMode(320, 240, { vsync = 0, msaa = 4 })
    check.equal(check.differingPixels(shoot(world), before), 0)
end

function tests.aSettledFrameMakesNoGarbageAndUploadsNothing()
    local world, level = load()
    local function frames(count)
        for _ = 1, count do
            world:setTime(world:time() + 16)
            world:clear()
            world:draw(1500, 500)
        end
    end
    jit.off() -- Compiled traces would count as garbage, and would hide some.
    jit.flush()
    frames(3)
    collectgarbage("stop")
    local before = collectgarbage("count")
    frames(50)
    local garbage = collectgarbage("count") - before
    collectgarbage("restart")
    jit.on()
    assert(garbage < 0.5, garbage .. " KB") -- Under one object a frame.
    check.equal(world:stats().uploadedBytes, 0)

    world:setPosition(world:standingIn(1550, 550, 100, 100, nil, level.layers.things)[1], 1600, 600)
    frames(1)
    assert(world:stats().uploadedBytes > 0 and world:stats().uploadedBytes < 8000)
end

function tests.damagedLevelsAreRefused()
    local bytes = love.filesystem.read("levels/yard.level")
    for at = 1, #bytes, math.floor(#bytes / 40) do
        writeLevel("flipped.level", bytes:sub(1, at - 1) .. string.char(255 - bytes:byte(at)) .. bytes:sub(at + 1))
        writeLevel("cut.level", bytes:sub(1, at - 1))
        assert(not diorama.load("levels/flipped.level") and not diorama.load("levels/cut.level"))
    end
    writeLevel("newer.level", bytes:sub(1, 12) .. "\99" .. bytes:sub(14))
    assert(select(2, diorama.load("levels/newer.level")):match("^levels/newer.level: .* newer "))
    check.equal(select(2, diorama.load("absent.level")), "absent.level: the file cannot be read")
end

return tests
