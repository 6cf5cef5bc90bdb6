-- Collects slots and puts them into draw order, with a radix sort that skips the bytes that all keys share.

local ffi = require("ffi")
local bit = require("bit")
local layout = require((...):gsub("sorter$", "layout"))

local band, rshift = bit.band, bit.rshift
local starts = ffi.new("int32_t[256]")

---Each item is three words: the slot and the two halves of its key.
---@class diorama.Sorter
---@field count integer
local Sorter = {}
Sorter.__index = Sorter

---@return diorama.Sorter
function Sorter.new()
    return setmetatable({ memory = {}, count = 0, capacity = 0 }, Sorter)
end

---Makes room for `extra` calls of `add`.
---@param extra integer
function Sorter:reserve(extra)
    if self.count + extra > self.capacity then
        self.capacity = (self.count + extra) * 2
        layout.allocate(self, "items", layout.Int, self.capacity * 3, self.count * 3)
        layout.allocate(self, "spare", layout.Int, self.capacity * 3)
    end
end

---@param slot integer
---@param key ffi.cdata*
function Sorter:add(slot, key)
    local items, at = self.items, self.count * 3
    items[at], items[at + 1], items[at + 2] = slot, bit.tobit(key.low), bit.tobit(key.high)
    self.count = self.count + 1
end

---@param index integer From 0.
---@return integer
function Sorter:slot(index)
    return self.items[index * 3]
end

local function distribute(from, to, last, word, shift)
    ffi.fill(starts, ffi.sizeof(starts))
    for at = word, last + word, 3 do
        local digit = band(rshift(from[at], shift), 255)
        starts[digit] = starts[digit] + 3
    end
    local total = 0
    for digit = 0, 255 do
        starts[digit], total = total, total + starts[digit]
    end
    for at = 0, last, 3 do
        local digit = band(rshift(from[at + word], shift), 255)
        local place = starts[digit]
        starts[digit] = place + 3
        to[place], to[place + 1], to[place + 2] = from[at], from[at + 1], from[at + 2]
    end
end

local function differingBits(items, last, word)
    local differing = 0
    for at = word, last + word, 3 do
        differing = bit.bor(differing, bit.bxor(items[at], items[word]))
    end
    return differing
end

---@param slotsAscend boolean Whether they were added in the order of their slots.
function Sorter:sort(slotsAscend)
    local last, memory = (self.count - 1) * 3, self.memory
    for word = slotsAscend and 1 or 0, 2 do
        local differing = differingBits(self.items, last, word)
        for shift = 0, 24, 8 do
            if band(rshift(differing, shift), 255) ~= 0 then
                distribute(self.items, self.spare, last, word, shift)
                self.items, self.spare, memory.items, memory.spare = self.spare, self.items, memory.spare, memory.items
            end
        end
    end
end

return Sorter
