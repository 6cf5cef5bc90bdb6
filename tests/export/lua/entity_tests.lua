-- For the export of tests/data/entities/dungeon.scene.json as "yard".

local function load()
    local level = assert(require("levels.yard").load())
    return level, level.world, level.types
end

local tests = {}

function tests.walksAType()
    local _, world, types = load()
    local doors = types.Door.all(world)
    assert(#doors == 2 and #world:entities() == 7 and #world:entities("Nothing") == 0)
    local gate, plain = doors[1].fields, doors[2].fields
    assert(doors[1].name == "gate" and doors[1].sprite == world:find("gate") and doors[1].x == 100)
    assert(gate.strength == 7 and gate.key == types.Key.gold and gate.note == "mine" and gate.sound:find("/creak.wav$"))
    assert(plain.locked == true and plain.strength == 3 and plain.speed == 2 and plain.sign == "Keep out")
    assert(plain.key == "iron" and plain.lever == false and plain.note == nil)
    assert(plain.glow[1] == 1 and plain.glow[2] == 128 / 255 and plain.glow[4] == 64 / 255)
    assert(plain.exit.x == 200 and plain.exit.y == 66)
end

function tests.followsReferences()
    local level, world, types = load()
    local gate, guard = world:findEntity("gate"), types.Guard.all(world)[1]
    assert(world:position(world:findEntity(gate.fields.lever).sprite) == 20)
    assert(world:findEntity(guard.fields.watches[1]) == gate and #guard.fields.watches == 2)
    assert(world:findEntity(guard.fields.watches[2]) == nil)
    assert(#world:members(guard.group) == 1 and guard.fields.route[2].x == 90 and guard.fields.route[2].y == 110)
    assert(guard.fields.moods[2] == false and guard.fields.keys[1] == "gold")
    assert(world:entityOf(guard.group) == guard and world:entityOf(gate.sprite) == gate)
    assert(world:entityOf(level.layers.things).fields.solid and world:sceneEntity().fields.gravity == 9.5)
    assert(world:remove(gate.sprite) and #types.Door.all(world) == 1 and not world:findEntity("gate"))
end

function tests.keepsAwkwardNames()
    local _, world, types = load()
    local fields = types.end_.all(world)[1].fields
    assert(fields["end"] == "\"\\]]*/\n{{STEM}}??/\0!" and fields["1 a"] == -2 ^ 31 and fields["木"] == 1e20)
    assert(fields.class == types.class_.u6728 and fields["\"\\]]*/\n"][2] == "b")
    assert(types.class_.a_b == "a_b" and types.class_.a_b_2 == "a b")
end

return tests
