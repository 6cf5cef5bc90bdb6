-- Makes the changes that test_tile_runtime.cpp makes in C++, and saves the picture of each view, "X,Y,ZOOM".

return function(...)
    local level = assert(require("levels.yard").load())
    local world = level.world
    local floor, solid = world:findTileLayer("floor"), world:findTileLayer("solid")
    local ground, props = world:findTileset("ground"), world:findTileset("props")
    assert(floor == world:tileLayerOf(level.objects.floor) and floor == world:tileLayers()[1])
    assert(world:tileEntity(ground, 3).fields.damage == 7 and not world:tileEntity(ground, 4))
    assert(world:valueAt(solid, -2, 5) == world:findValue(solid, "wall") and world:valueAt(solid, -2, 5) == 9)
    assert(world:setValue(solid, 700, 1, 4) and world:valueAt(solid, 700, 1) == 4)
    assert(not world:setValue(floor, 0, 0, 1) and not world:setTile(solid, 0, 0, ground, 1))
    assert(not world:setTile(floor, 0, 0, props, 1) and not world:setTile(floor, 2 ^ 24, 0, ground, 1))
    assert(not world:setTile(floor, 0 / 0, 0, ground, 1) and not world:tileAt(floor, 0.5, 0))

    world:draw(0, 0)
    assert(#world:spritesIn(0, 0, 300, 200) == 1)
    for x = 0, 300, 7 do
        local column, row = world:cellAt(floor, x, x / 2 + 0.3)
        assert(world:setTile(floor, column, row, x % 2 == 0 and props or nil, 2, x % 16))
        assert(x % 2 == 1 or select(3, world:tileAt(floor, column, row)) == x % 16)
        assert(world:cellAt(floor, world:cellCenter(floor, column, row)) == column)
    end
    assert(world:placeTileLayer(world:findTileLayer("raft"), 200, 60, 0.5))

    for index, view in ipairs({ ... }) do
        local x, y, zoom = view:match("(.*),(.*),(.*)")
        world:setTime(250)
        world:setCamera(tonumber(x), tonumber(y), tonumber(zoom))
        local shot = love.filesystem.getSource() .. "/" .. index .. ".png"
        require("diorama.starter").runOffscreen(world, { size = { 320, 240 }, screenshot = shot })
    end
end
