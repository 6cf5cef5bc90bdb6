-- Draws a level that has effects: walks its scopes, and draws what their filters and its textures need.
-- render/compositor.cpp does the same.

local here = (...):gsub("compositor$", "")
local geometry = require(here .. "geometry")
local LayerDrawer = require(here .. "layer_drawer")
local passPainter = require(here .. "pass_painter")
local Plan = require(here .. "stack_plan")
local Pool = require(here .. "canvas_pool")
local scopes = require(here .. "scopes")
local Sight = require(here .. "sight")
local Timelines = require(here .. "timelines")

local IDLE_DRAWS, LIST_SLACK = 60, 8

---One way of looking at the level. Each has its own lists of what is in sight.
---@class diorama.EffectView
---@field texture table? Nil for the caller's.
---@field sight diorama.Sight
---@field region diorama.Box Holds every surface that the layers go on.

---@class diorama.Compositor
---@field [string] any
local Compositor = { CLEAR = { 0, 0, 0, 0 }, MOST_DEPTH = 100 }
Compositor.__index = Compositor

---@param level diorama.LevelData
---@return diorama.Compositor
function Compositor.new(level)
    local self = { level = level, effects = level.effects, pool = Pool.new(), timelines = Timelines.new(level) }
    self.drawCount, self.textureOnPage = 0, {}
    for _, texture in ipairs(level.effects.textures) do
        self.textureOnPage[texture.page] = texture
    end
    return setmetatable(self, Compositor)
end

function Compositor:release()
    self.pool:age(0)
    for _, texture in ipairs(self.effects.textures) do
        if texture.canvas then
            texture.canvas:release()
        end
    end
    for _, pass in ipairs(self.effects.passes) do
        for _, shader in pairs(pass.compiled) do
            shader:release()
        end
    end
end

---Draws under the caller's state, and leaves it changed. The camera's filters apply only to `everything`.
---@param lens diorama.Lens It must be aimed.
---@param first integer
---@param last integer
---@param everything boolean
function Compositor:draw(lens, first, last, everything)
    local effects, sight = self.effects, Sight.ofCaller(lens)
    self.lens, self.drawCount, self.depth, self.underway = lens, self.drawCount + 1, 0, {}
    if self.revision ~= effects.revision then
        self.revision = effects.revision
        scopes.measureReaches(effects)
    end
    local function drawAll(surface)
        self:drawLayers({ sight = sight, region = surface.region }, surface, first, last)
    end
    love.graphics.push("all")
    if everything and scopes.isActive(effects.scopes[1]) then
        local background = self.level.view.background
        local content = { draw = drawAll, blend = "normal", backdrop = background[4] == 1 and background }
        self:drawFiltered({ sight = sight, region = sight.surface.region }, effects.scopes[1], content, sight.surface)
    else
        drawAll(sight.surface)
    end
    love.graphics.pop()
    if self.pool:age(IDLE_DRAWS + #effects.layers) then
        for _, pass in ipairs(effects.passes) do
            passPainter.letGo(pass)
        end
    end
end

---@param view diorama.EffectView
---@param surface diorama.Surface
function Compositor:drawLayers(view, surface, first, last)
    for index = first, last do
        local store = self.level.stores[index]
        if store.visible and store.alpha > 0 then
            self:drawPiece(view, self:layerIn(view, index), 1, surface)
        end
    end
end

---@return diorama.LayerDrawer
function Compositor:layerIn(view, index)
    local layer, drawer = self.effects.layers[index], LayerDrawer.of(self.level.stores[index], view.texture)
    if drawer.lastDraw == self.drawCount then
        return drawer
    end
    drawer.lastDraw, drawer.layer = self.drawCount, layer
    local window = view.sight:windowOf(geometry.grown(view.region, LIST_SLACK), layer.reach)
    drawer.store:showTiles({ window = window, scale = view.sight.lens.scale })
    drawer:follow(window)
    if drawer.cutFor ~= drawer.revision then
        drawer.cutFor, drawer.pieces = drawer.revision, scopes.piecesOf(layer, drawer.list)
        drawer.textureUses = scopes.textureUsesOf(self.textureOnPage, drawer.list)
    end
    return drawer
end

function Compositor:drawPiece(view, drawer, index, surface)
    local piece = drawer.pieces[index]
    if piece.first == piece.stop or not scopes.isActive(piece.scope) then
        return self:drawInside(view, drawer, index, surface)
    end
    local inside = piece.scope.inside
    self:drawFiltered(view, piece.scope, {
        blend = drawer.store.blend,
        bounds = function(region)
            local box = scopes.boundsOf(drawer.list, piece, view.sight:windowOf(region, inside))
            return box and geometry.around(view.sight.fromStage, geometry.grown(box, inside))
        end,
        draw = function(on)
            self:drawInside(view, drawer, index, on)
        end,
    }, surface)
end

function Compositor:drawInside(view, drawer, index, surface)
    local pieces = drawer.pieces
    local done, inner = pieces[index].first, index + 1
    while inner < pieces[index].after do
        local piece = pieces[inner]
        if piece.scope.withheld or scopes.isActive(piece.scope) then
            self:drawSprites(view, drawer, done, piece.first, surface)
            if not piece.scope.withheld then
                self:drawPiece(view, drawer, inner, surface)
            end
            done, inner = piece.stop, piece.after
        else
            inner = inner + 1
        end
    end
    self:drawSprites(view, drawer, done, pieces[index].stop, surface)
end

function Compositor:drawSprites(view, drawer, first, stop, surface)
    if first == stop then
        return
    end
    local sight, store = view.sight, drawer.store
    local window = drawer.textureUses[1] and sight:windowOf(surface.region, 0)
    for _, use in ipairs(drawer.textureUses) do
        if use.position >= first and use.position < stop and store:isNear(drawer.list.slots[use.position], window) then
            self:prepareTexture(use.texture, sight.time)
        end
    end

    local manner = { blend = store.blend == "multiply" and surface.multiply, raw = surface.canvas ~= nil }
    local run
    if scopes.isActive(drawer.layer.step) then
        local plan = Plan.new(self.level, self.timelines, sight, drawer.layer.step, surface.step)
        run = self:runOf(view, plan, plan.filters[1], surface.region)
        manner.step = plan.filters[1].filter.shader.passes[1]
        manner.prepare = function(shader)
            passPainter.send(shader, run, nil, surface)
        end
    end
    sight:use(surface)
    drawer:drawPart(sight.lens, first, stop, manner)
    if run then
        self:endRun(run)
    end
end

---Whether or not it shows by itself.
function Compositor:drawSource(view, layer, scope, surface)
    local drawer = self:layerIn(view, layer)
    for index, piece in ipairs(drawer.pieces) do
        if scope and piece.scope == scope or not scope and index == 1 then
            self:drawPiece(view, drawer, index, surface)
        end
    end
end

function Compositor:prepareTexture(texture, time)
    local count = texture.live and self.drawCount or texture.redraws
    time = texture.live and time or texture.redrawTime
    if texture.count == count and texture.time == time or self.underway[texture] or self.depth >= self.MOST_DEPTH then
        return
    end
    texture.canvas = texture.canvas or Pool.newCanvas(texture.width, texture.height, texture.filter)
    texture.shown, self.underway[texture], self.depth = nil, true, self.depth + 1
    local sight = Sight.ofTexture(texture, self.lens, time)
    local surface = sight.surface
    local view = { texture = texture, sight = sight, region = surface.region }
    sight:clear(surface, self.CLEAR)
    if texture.firstLayer == texture.lastLayer then
        surface.multiply = "normal"
        self:drawSource(view, texture.firstLayer, texture.scope, surface)
    else
        self:drawLayers(view, surface, texture.firstLayer, texture.lastLayer)
    end
    texture.shown, self.underway[texture], self.depth = texture.canvas, nil, self.depth - 1
    texture.count, texture.time = count, time
end

return Compositor
