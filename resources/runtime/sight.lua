-- How a lens looks at a level, in view pixels: the target's pixels, y down, from the viewport's top left.
-- A surface is part of a canvas or of the caller's target, and the view pixels that it shows. Our canvases have
-- their lowest row first, so that they cover the same pixels as OpenGL's framebuffers do.

local here = (...):gsub("sight$", "")
local geometry = require(here .. "geometry")
local Lens = require(here .. "lens")

local LONG_STEP = 4096 -- The caller's transform is held in floats.

---@class diorama.Surface
---@field canvas love.Canvas? Nil for the caller's target.
---@field region diorama.Box
---@field step number View pixels along one of its own.
---@field multiply string How sprites that multiply are drawn on it.
---@field fromFragment diorama.Affine From `love_PixelCoord` to view pixels.
---@field scale number Its pixels for one of LÖVE's units.

---@class diorama.Sight
---@field lens diorama.Lens
---@field time number
---@field surface diorama.Surface
---@field fromStage diorama.Affine
---@field fromScreen diorama.Affine
local Sight = {}
Sight.__index = Sight

---@return diorama.Surface
function Sight.surfaceOn(canvas, region, step)
    return {
        canvas = canvas, region = region, step = step, multiply = "multiply", scale = 1,
        fromFragment = { step, 0, 0, -step, region[1], region[4] },
    }
end

---`fromLens` starts from the units that the lens draws in.
local function newSight(lens, fromLens, surface)
    local axes, x, y = lens.view[3], lens:stageToScreen(0, 0)
    local fromStage = geometry.after(fromLens, { axes[1], axes[2], axes[3], axes[4], x, y })
    return setmetatable({
        lens = lens, time = lens:wrappedTime(), surface = surface, fromLens = fromLens, fromStage = fromStage,
        toStage = geometry.inverse(fromStage),
        fromScreen = geometry.after(fromLens, { 1, 0, 0, 1, lens.left, lens.top }),
    }, Sight)
end

---Of the caller's target and transform. The lens must be aimed.
---@param lens diorama.Lens
---@return diorama.Sight
function Sight.ofCaller(lens)
    local scale = Lens.target():getDPIScale()
    local x, y = love.graphics.transformPoint(0, 0)
    local rightX, rightY = love.graphics.transformPoint(LONG_STEP, 0)
    local downX, downY = love.graphics.transformPoint(0, LONG_STEP)
    local unit = scale / LONG_STEP
    local map = { (rightX - x) * unit, (rightY - y) * unit, (downX - x) * unit, (downY - y) * unit }
    map[5], map[6] = x * scale, y * scale
    local function whole(value)
        return math.floor(value + 0.5)
    end
    local cornerX, cornerY = geometry.apply(map, lens.left, lens.top)
    cornerX, cornerY = whole(cornerX), whole(cornerY)
    map[5], map[6] = map[5] - cornerX, map[6] - cornerY
    local left, top, width, height = lens:clip()
    local region = {
        whole(left * scale) - cornerX, whole(top * scale) - cornerY,
        whole((left + width) * scale) - cornerX, whole((top + height) * scale) - cornerY,
    }
    local surface = Sight.surfaceOn(nil, region, 1)
    surface.fromFragment, surface.scale = { 1, 0, 0, 1, -cornerX, -cornerY }, scale
    return newSight(lens, map, surface)
end

---@param main diorama.Lens
---@return diorama.Sight
function Sight.ofTexture(texture, main, time)
    local lens = texture.lens or Lens.new()
    texture.lens, lens.stats, lens.time = lens, main.stats, time
    lens.x, lens.y = texture.followsCamera and main.x or 0, texture.followsCamera and main.y or 0
    lens.zoom = texture.width / texture.sizeX
    lens.width, lens.height = texture.sizeX * lens.zoom, texture.sizeY * lens.zoom
    lens.panX, lens.panY = texture.x + (texture.sizeX - lens.width) / 2, texture.y + (texture.sizeY - lens.height) / 2
    lens:focus(1)
    local surface = Sight.surfaceOn(texture.canvas, { 0, 0, texture.width, texture.height }, 1)
    local sight = newSight(lens, { 1, 0, 0, texture.height / lens.height, 0, 0 }, surface)
    sight.fromScreen = { lens.zoom, 0, 0, texture.height / texture.sizeY, 0, 0 }
    sight.width, sight.height, sight.zoom = texture.sizeX, texture.sizeY, 1
    return sight
end

---@param region diorama.Box
---@param margin number On the stage.
---@return diorama.Window
function Sight:windowOf(region, margin)
    local box = geometry.grown(geometry.around(self.toStage, geometry.grown(region, 1)), margin)
    return {
        left = box[1], top = box[2], right = box[3], bottom = box[4],
        cameraX = self.lens.x, cameraY = self.lens.y, time = self.time,
    }
end

local transform

---Makes it the target, with the transform that the lens's sprites need. The caller's state must be the last pushed.
---@param surface diorama.Surface
function Sight:use(surface)
    if not surface.canvas then
        love.graphics.pop()
        love.graphics.push("all")
        return
    end
    if love.graphics.getCanvas() ~= surface.canvas then
        love.graphics.setStencilTest()
        love.graphics.setDepthMode()
        love.graphics.setScissor()
        love.graphics.setColorMask()
        love.graphics.setCanvas(surface.canvas)
    end
    local map = geometry.after(geometry.inverse(surface.fromFragment), self.fromLens)
    transform = transform or love.math.newTransform()
    transform:setMatrix(map[1], map[3], 0, map[5], map[2], map[4], 0, map[6], 0, 0, 1, 0, 0, 0, 0, 1)
    love.graphics.replaceTransform(transform)
end

---@param surface diorama.Surface
---@param color number[] Premultiplied, and stored as it is.
function Sight:clear(surface, color)
    self:use(surface)
    if love.graphics.isGammaCorrect() then
        color = { love.math.linearToGamma(color) }
    end
    love.graphics.clear(color[1], color[2], color[3], color[4], false, false)
end

return Sight
