local check = require("check")

local function start()
    local level = assert(require("levels.yard").load())
    return level, level.world, level.world:physics()
end

local function run(physics, steps)
    for _ = 1, steps do
        physics:step()
    end
end

local tests = {}

function tests.findsBodies()
    local level, world, physics = start()
    local hero = level.bodies.hero
    check.equal(physics:find("hero"), hero)
    check.equal(physics:bodyOf(level.objects.hero), hero)
    check.equal(physics:bodyOf(hero.native), hero)
    check.equal(physics:spriteOf(hero), level.objects.hero)
    check.equal(physics:bodyOf(level.objects.cart), level.bodies.cart)
    check.equal(physics:groupOf(level.bodies.wheel), level.objects.cart)
    check.equal(physics:findIn(level.objects.cart, "wheel"), level.bodies.wheel)
    check.equal(#physics:bodiesIn(level.objects.cart), 2)
    check.equal(physics:bodyOf(world:findEntity("hero")), hero)
    check.equal(physics:bodyAt(100, 100), hero)
    check.equal(physics:find("nobody"), nil)
    local hit = assert(physics:rayCast(100, 130, 100, 400))
    check.equal(hit.name, "ground")
    check.near(hit.y, 300)
    check.near(hit.normalY, -1)
    check.equal(physics:rayCast(100, 130, 100, 400, 2), nil)
end

function tests.reportsContactsByName()
    local level, _, physics = start()
    local seen = {}
    for _ = 1, 120 do
        physics:step()
        for _, any in ipairs(physics:contacts()) do
            local contact = any:from(level.bodies.hero)
            if contact then
                seen[#seen + 1] = (contact.began and "+" or "-") .. contact.b.name .. ":" .. contact.b.shape
                assert(contact.sensor or contact.speed > 500 and contact.normalY > 0.99)
            end
        end
    end
    check.equal(table.concat(seen, " "), "+gate:beam -gate:beam +ground:")
    check.equal(physics:touching(level.bodies.hero)[1].b.body, level.bodies.ground)

    physics:setContactFilter(function(contact)
        return not contact:from(level.bodies.hero)
    end)
    physics:setVelocity(level.bodies.hero, 0, 1)
    run(physics, 60)
    assert(select(2, physics:position(level.bodies.hero)) > 400)
end

function tests.stepsAtAFixedRate()
    local level, world, physics = start()
    local calls = 0
    check.equal(physics:update(10), 0)
    check.equal(physics:update(15, function()
        calls = calls + 1
    end), 1)
    check.equal(calls, 1)
    local _, y = physics:position(level.bodies.hero)
    check.near(select(2, world:position(level.objects.hero)), (100 + y) / 2)
    check.equal(physics:update(1e6), 15)
end

function tests.removesABodyWithAllItHolds()
    local level, world, physics = start()
    local wheel, axle = level.bodies.wheel, level.joints.axle
    check.equal(physics:jointsOf(wheel)[1], axle)
    assert(physics:remove(wheel))
    assert(not world:exists(level.objects.wheel) and not physics:exists(wheel) and not axle.native)
    assert(not physics:remove(wheel) and not physics:setVelocity(wheel, 1, 1) and not physics:position(wheel))
    check.equal(#world:members(level.objects.cart), 2)
    run(physics, 2)
end

function tests.startsAfreshAfterALoad()
    local level, world, physics = start()
    local hero = level.bodies.hero
    run(physics, 30)
    assert(world:load(world.path))
    assert(not physics:exists(hero))
    check.near(select(2, physics:position(physics:find("hero"))), 100)
end

return tests
