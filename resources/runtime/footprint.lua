-- Bounds a changed sprite through its whole animation, and notes what its layer's shader must now do.
-- It evaluates no ease: each track carries the range of its own.

local bit = require("bit")
local layout = require((...):gsub("footprint$", "layout"))

local band, bor, lshift, min, max, abs = bit.band, bit.bor, bit.lshift, math.min, math.max, math.abs
local BIAS, UNBOUNDED = layout.BIAS, layout.UNBOUNDED
local X, Y, ROTATION, SCALE_X, SCALE_Y, BEND = 0, 1, 2, 3, 4, 7
local FAR = 1e12 -- Stands for "no bound", yet can be multiplied by zero.
local FEATURE_OF_KIND = { [layout.kPatchFrame] = layout.kPatches, [layout.kTiledFrame] = layout.kTiled }
local STILL = { start = 0, stretch = 0, strength = 1 }

-- What the last motion looked at adds to each channel, and how it travels along X and Y.
local lows, highs, velocities, offsets = {}, {}, {}, {}

local function largest(channel, base)
    return max(abs(lows[channel] + base), abs(highs[channel] + base))
end

local function product(low, high, otherLow, otherHigh)
    local a, b, c, d = low * otherLow, low * otherHigh, high * otherLow, high * otherHigh
    return min(a, b, c, d), max(a, b, c, d)
end

local function easesOfCurve(texels, key)
    local eases = 0
    while texels.floats[key * 4 + 3] == 0 do
        eases, key = bor(eases, lshift(1, band(texels.words[key * 4 + 2], 15))), key + 1
    end
    return eases
end

local function boundTrack(floats, at, code, pace, mayDrift)
    local channel, gravity = band(bit.rshift(code, 6), 7), band(code, 15) == layout.kGravity
    local amplitude, duration = floats[at] * pace.strength, floats[at + 1] + pace.stretch
    local offset, acceleration, least, most = 0, 0, 0, 1
    if band(code, layout.kExtended) ~= 0 then
        offset, acceleration = floats[at + 4] * pace.strength, floats[at + 5]
        least, most = floats[at + 6], floats[at + 7]
    end
    local low, high, bounded = -FAR, FAR, band(code, layout.kLoop + layout.kHold) ~= 0
    if bounded and gravity then
        local thrown, fallen = amplitude * duration / 1000, acceleration * (duration / 1000) ^ 2 / 2
        low, high = min(thrown, 0) + min(fallen, 0), max(thrown, 0) + max(fallen, 0)
    elseif bounded then
        low, high = product(least, most, amplitude, amplitude)
    elseif mayDrift and channel <= Y and not gravity then
        velocities[channel] = amplitude / duration
        offsets[channel] = -velocities[channel] * (pace.start + floats[at + 2])
        low, high = product(least - 1, most, amplitude, amplitude)
        low, high = low - abs(offsets[channel]) * 1e-6, high + abs(offsets[channel]) * 1e-6
    end
    lows[channel], highs[channel] = low + offset, high + offset
    return channel
end

local function boundMotion(store, motion, pace, mayDrift)
    local texels = store.level.texels
    for channel = X, BEND do
        lows[channel], highs[channel], velocities[channel], offsets[channel] = 0, 0, 0, 0
    end
    while motion ~= 0 do
        local code = texels.words[motion * 4 + 3] - BIAS
        local extended, last = band(code, layout.kExtended) ~= 0, band(code, layout.kLastTrack) ~= 0
        local channel = boundTrack(texels.floats, motion * 4, code, pace, mayDrift)
        store.flags = bor(store.flags, lshift(1, channel), extended and layout.kExtendedTracks or 0)
        store.flags = bor(store.flags, last and 0 or layout.kManyTracks)
        store.eases = bor(store.eases, lshift(1, band(code, 15)))
        if band(code, 15) == layout.kCurve then
            store.eases = bor(store.eases, easesOfCurve(texels, texels.words[motion * 4 + 5] - BIAS))
        end
        motion = last and 0 or motion + (extended and 2 or 1)
    end
end

---What a frame or a clip can draw along one axis, from the origin.
local function pictureSpan(floats, block, playsClip, axis, origin)
    local at = block * 4 + axis
    if playsClip and not origin then
        return floats[at], floats[at + 2]
    end
    origin = origin or floats[at + 10]
    local least, most = product(floats[at + 8], floats[playsClip and at + 10 or at + 8], origin, origin)
    return floats[at + 4] - most, floats[at + 6] - least
end

local function radiusThroughGroups(store, sprite, radius)
    local floats, words = store.level.texels.floats, store.level.texels.words
    local group, resting = sprite.group, abs(sprite.xInGroup) + abs(sprite.yInGroup)
    while group ~= 0 do
        local at = group * 4
        boundMotion(store, words[at + 7] - BIAS, STILL, false)
        local scale = max(abs(floats[at + 4]), abs(floats[at + 5]))
        local growth = max(largest(SCALE_X, 0), largest(SCALE_Y, 0))
        local swing = resting * (growth + scale * min(largest(ROTATION, 0), 2))
        radius = min(radius * (scale + growth) + swing + largest(X, 0) + largest(Y, 0), FAR)
        group, resting = words[at + 6] - BIAS, resting * scale + abs(floats[at]) + abs(floats[at + 1])
    end
    return radius
end

local function noteFrame(store, frame)
    local floats = store.level.texels.floats
    store:notePage(floats[frame * 4 + 12])
    store.flags = bor(store.flags, floats[frame * 4 + 13] ~= 0 and layout.kTurnedFrames or 0)
    store.flags = bor(store.flags, FEATURE_OF_KIND[floats[frame * 4 + 14]] or 0)
end

local function noteLooks(store, sprite, block)
    local texels = store.level.texels
    if sprite.playsClip then
        store.flags = bor(store.flags, layout.kClips)
        store.eases = bor(store.eases, lshift(1, band(texels.words[sprite.picture * 4 + 3], 15)))
        for index = 0, texels.floats[block * 4 + 12] - 1 do
            noteFrame(store, texels.words[(block + 4 + index) * 4] - BIAS)
        end
    else
        noteFrame(store, block)
    end
    store.flags = bor(store.flags, sprite.alpha < 1 and layout.kFaded or 0)
    if sprite.tintMode > 0 then
        store.flags = bor(store.flags, layout.kTinted, lshift(layout.kFirstTintMode, sprite.tintMode - 1))
    elseif sprite.tint ~= 0xFFFFFF then
        store.flags = bor(store.flags, layout.kTinted)
    end
end

local function noteDrift(store, slot)
    if not store.drifts and (velocities[X] ~= 0 or velocities[Y] ~= 0) then
        layout.allocate(store, "drifts", layout.Drift, store.capacity)
    end
    if store.drifts then
        local drift = store.drifts[slot]
        drift.velocityX, drift.velocityY = velocities[X], velocities[Y]
        drift.offsetX, drift.offsetY = offsets[X], offsets[Y]
    end
end

---With room for rounding and for the pixel-art setting.
local function outwards(distance)
    return distance < UNBOUNDED - 3 and max(math.floor(distance) + 2, -32000) or UNBOUNDED
end

---@param store diorama.Store
---@param slot integer
---@param sprite diorama.SpriteState
return function(store, slot, sprite)
    local floats, playsClip = store.level.texels.floats, sprite.playsClip
    local block = playsClip and store.level.texels.words[sprite.picture * 4 + 8] - BIAS or sprite.picture
    noteLooks(store, sprite, block)
    boundMotion(store, sprite.motion, sprite, sprite.group == 0)
    noteDrift(store, slot)

    local left, right = pictureSpan(floats, block, playsClip, X, sprite.originX)
    local top, bottom = pictureSpan(floats, block, playsClip, Y, sprite.originY)
    left, right = product(left, right, lows[SCALE_X] + sprite.scaleX, highs[SCALE_X] + sprite.scaleX)
    top, bottom = product(top, bottom, lows[SCALE_Y] + sprite.scaleY, highs[SCALE_Y] + sprite.scaleY)
    if largest(BEND, sprite.bend) > 0 then
        local at = block * 4
        local height = max(floats[at + (playsClip and 11 or 9)], floats[at + 7]) - min(floats[at + 5], 0)
        local lean = height * largest(SCALE_Y, sprite.scaleY) * min(largest(BEND, sprite.bend), 2)
        left, right, top, bottom = left - lean, right + lean, top - lean, bottom + lean
        store.flags = bor(store.flags, layout.kBent)
    end
    if largest(ROTATION, sprite.rotation) > 0 then
        local radius = math.sqrt(max(-left, right) ^ 2 + max(-top, bottom) ^ 2)
        left, right, top, bottom = -radius, radius, -radius, radius
        store.flags = bor(store.flags, layout.kRotated)
    end
    left, right, top, bottom = left + lows[X], right + highs[X], top + lows[Y], bottom + highs[Y]
    if sprite.group ~= 0 then
        local radius = radiusThroughGroups(store, sprite, max(-left, right) + max(-top, bottom))
        left, right, top, bottom = -radius, radius, -radius, radius
    end

    local reach = store.reaches[slot]
    reach.left, reach.top = outwards(-left), outwards(-top)
    reach.right, reach.bottom = outwards(right), outwards(bottom)
    if store.farthestOverhang then
        store.farthestOverhang = max(store.farthestOverhang, left, top, -right, -bottom)
    end
end
