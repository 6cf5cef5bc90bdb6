-- Reading and changing a world's sprites. Every change refuses a number that is not finite.

local here = (...):gsub("world_sprites$", "")
local layout = require(here .. "layout")
local Sprite = require(here .. "sprite")

---@class diorama.World
local World = require(here .. "world")

---A sprite at rest; its motion adds to these. The position is in the world, even inside a group.
---@class diorama.Properties
---@field x? number
---@field y? number
---@field scrollFactorX? number
---@field scrollFactorY? number
---@field rotation? number
---@field scaleX? number
---@field scaleY? number
---@field alpha? number
---@field bend? number
---@field tintBlend? number
---@field originX? number|false False follows the frame's pivot.
---@field originY? number|false
---@field tint? number[] Red, green and blue, 0 to 1.
---@field tintMode? "multiply"|"fill"|"add"|"screen"|"overlay"|"hardLight"

local NUMBERS = {
    "x", "y", "scrollFactorX", "scrollFactorY", "rotation", "scaleX", "scaleY", "alpha", "bend", "tintBlend",
    "originX", "originY",
}
local TINT_MODES = { [0] = "multiply", "fill", "add", "screen", "overlay", "hardLight" }
local TINT_MODE_NUMBERS = { multiply = 0, fill = 1, add = 2, screen = 3, overlay = 4, hardLight = 5 }

local function isFinite(number)
    return math.abs(number) < 1e30
end

local function now(world)
    return math.floor(world.lens:wrappedTime())
end

local function byteOf(channel)
    return channel > 0 and math.floor(math.min(channel, 1) * 255 + 0.5) or 0
end

---@param sprite diorama.Sprite?
---@return boolean
function World:exists(sprite)
    return self.handles:resolve(sprite) ~= nil
end

---@param sprite diorama.Sprite
---@param into? diorama.Properties A table to fill, which spares garbage.
---@return diorama.Properties?
function World:get(sprite, into)
    local store, slot = self.handles:resolve(sprite)
    if not store then
        return nil
    end
    local state, properties = Sprite.read(store, slot), into or {}
    for _, key in ipairs(NUMBERS) do
        properties[key] = state[key]
    end
    properties.tint, properties.tintMode = properties.tint or {}, TINT_MODES[state.tintMode]
    for channel = 1, 3 do
        properties.tint[channel] = math.floor(state.tint / 256 ^ (channel - 1)) % 256 / 255
    end
    return properties
end

---@param sprite diorama.Sprite
---@param properties diorama.Properties Those that are nil stay as they are.
---@return boolean
function World:set(sprite, properties)
    local store, slot = self.handles:resolve(sprite)
    if not store then
        return false
    end
    local state, tint = Sprite.read(store, slot), properties.tint
    for index = 1, #NUMBERS do
        local value = properties[NUMBERS[index]]
        if value ~= nil then
            if not (value == false and index >= #NUMBERS - 1 or isFinite(value)) then
                return false
            end
            state[NUMBERS[index]] = value
        end
    end
    if tint then
        state.tint = byteOf(tint[1]) + byteOf(tint[2]) * 256 + byteOf(tint[3]) * 65536
    end
    if properties.tintMode then
        state.tintMode = TINT_MODE_NUMBERS[properties.tintMode]
    end
    return state.tintMode ~= nil and Sprite.write(store, slot, state)
end

---@param sprite diorama.Sprite
---@return number? x
---@return number? y
function World:position(sprite)
    local store, slot = self.handles:resolve(sprite)
    if store then
        local x, y = store:footing(slot)
        return x, y
    end
end

---Quicker than `set`.
---@param sprite diorama.Sprite
---@param x number
---@param y number
---@return boolean
function World:setPosition(sprite, x, y)
    local store, slot = self.handles:resolve(sprite)
    if not (store and isFinite(x) and isFinite(y)) then
        return false
    end
    Sprite.move(store, slot, x, y)
    return true
end

---@param sprite diorama.Sprite
---@return boolean
function World:isVisible(sprite)
    local store, slot = self.handles:resolve(sprite)
    return store ~= nil and store.states[slot] == layout.SHOWN
end

---@param sprite diorama.Sprite
---@param visible boolean
---@return boolean
function World:setVisible(sprite, visible)
    local store, slot = self.handles:resolve(sprite)
    if store then
        store:setState(slot, visible and layout.SHOWN or layout.HIDDEN)
    end
    return store ~= nil
end

---Stops its animation.
---@param sprite diorama.Sprite
---@param frame diorama.Frame
---@return boolean
function World:setFrame(sprite, frame)
    local entry, store, slot = self.handles:entry(layout.FRAME, frame), self.handles:resolve(sprite)
    if not (entry and store) then
        return false
    end
    local state = Sprite.read(store, slot)
    state.picture, state.playsClip = self.level.names:value(entry), false
    return Sprite.write(store, slot, state)
end

---From the first frame, now.
---@param sprite diorama.Sprite
---@param animation diorama.Animation
---@param repeats? "loop"|"once" Once stays on the last frame.
---@return boolean
function World:play(sprite, animation, repeats)
    local entry, store, slot = self.handles:entry(layout.ANIMATION, animation), self.handles:resolve(sprite)
    if not (entry and store) then
        return false
    end
    return Sprite.play(store, slot, self.level.names:value(entry), repeats == "once", now(self))
end

---From now, in place of the motion that it had.
---@param sprite diorama.Sprite
---@param motion diorama.Motion
---@return boolean
function World:playMotion(sprite, motion)
    local entry, store, slot = self.handles:entry(layout.MOTION, motion), self.handles:resolve(sprite)
    if not (entry and store) then
        return false
    end
    return Sprite.playMotion(store, slot, self.level.names:value(entry, store.gravityClass), now(self))
end

---@param sprite diorama.Sprite
---@return boolean
function World:stopMotion(sprite)
    local store, slot = self.handles:resolve(sprite)
    if not store then
        return false
    end
    local state = Sprite.read(store, slot)
    state.motion = 0
    return Sprite.write(store, slot, state)
end

---On top of its layer, or by its foot in a layer that is sorted by y.
---@param layer diorama.Layer
---@param frame diorama.Frame
---@param x number
---@param y number
---@return diorama.Sprite?
function World:spawn(layer, frame, x, y)
    local store, entry = self.handles:store(layer), self.handles:entry(layout.FRAME, frame)
    if not (store and entry and isFinite(x) and isFinite(y)) then
        return nil
    end
    local slot = Sprite.spawn(store, self.level.names:value(entry), x, y)
    return slot and self.handles:sprite(layer.index, slot) or nil
end

---@param sprite diorama.Sprite
---@return boolean
function World:remove(sprite)
    local store, slot = self.handles:resolve(sprite)
    if store then
        store:setState(slot, layout.FREE)
        self.handles:recycle(store, slot)
    end
    return store ~= nil
end
