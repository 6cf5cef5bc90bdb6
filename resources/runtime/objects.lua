-- The level file's section of shapes and settable texts. core/level/level_objects.h describes the structs.

local ffi = require("ffi")
local layout = require((...):gsub("objects$", "layout"))

local SLICE = layout.SLICE
local PAIR = "struct { double x, y; }"
local ARRAYS = {
    { "shapes", ffi.typeof("struct { uint32_t layer, slot, kind, marker; " .. SLICE .. " points; }") },
    { "points", ffi.typeof(PAIR) },
    {
        "texts",
        ffi.typeof(([[struct {
            uint32_t layer, slot, coats, capacity; %s slots, letters, kernings; uint32_t blank, crisp;
            %s size, origin, padding, alignment; double ascent, lineHeight, lineSpacing, letterSpacing;
        }]]):format(SLICE, PAIR)),
    },
    { "slots", ffi.typeof("uint32_t") },
    { "letters", ffi.typeof("struct { uint32_t code, frames[3]; double advance; }") },
    { "kernings", ffi.typeof("struct { uint32_t first, second; double amount; }") },
}
local SHAPE_KINDS, MOST_COATS = 5, 3

local objects = {}

---@param level diorama.LevelData
---@param section diorama.Section
function objects.read(level, section)
    local all, counts, expect = {}, {}, section.expect
    for _, array in ipairs(ARRAYS) do
        local name, itemType = array[1], array[2]
        local items, count = section.array(itemType)
        all[name], counts[name] = ffi.new(ffi.typeof("$[?]", itemType), count + 1), count
        ffi.copy(all[name], items, count * ffi.sizeof(itemType))
    end
    local function isSlot(layer, slot)
        return level.stores[layer + 1] and slot < level.stores[layer + 1].slotCount
    end
    local function holds(entry, name)
        return layout.within(entry[name], counts[name])
    end
    for index = 0, counts.shapes - 1 do
        local shape = all.shapes[index]
        expect(isSlot(shape.layer, shape.slot) and shape.kind < SHAPE_KINDS and holds(shape, "points"))
    end
    for index = 0, counts.texts - 1 do
        local text = all.texts[index]
        expect(isSlot(text.layer, text.slot) and text.coats <= MOST_COATS and section.check:frame(text.blank))
        expect(text.slots.count == text.coats * text.capacity)
        expect(holds(text, "slots") and holds(text, "letters") and holds(text, "kernings"))
        for piece = 0, text.slots.count - 1 do
            expect(isSlot(text.layer, all.slots[text.slots.first + piece]))
        end
    end
    for index = 0, counts.letters * MOST_COATS - 1 do
        expect(section.check:frame(all.letters[math.floor(index / MOST_COATS)].frames[index % MOST_COATS]))
    end
    all.counts, all.alphabets = counts, {}
    level.objects = all
end

return objects
