#include "core/level/scope_pieces.h"

#include "core/level/blocks.h"
#include "core/level/layout.h"

namespace diorama {

int scopeOfSprite(const Effects& effects, const Level& level, int layer, Slot slot)
{
    if (const auto spawned = effects.spawned.find(layer); spawned != effects.spawned.end()) {
        if (const auto found = spawned->second.find(slot); found != spawned->second.end())
            return found->second;
    }
    const LayerScopes& scopes = effects.layers[layer];
    const auto find = [&](Slice slice, DrawKey value) {
        const std::span ranges = sliceOf(effects.ranges, slice);
        const auto range = std::ranges::upper_bound(ranges, value, {}, &ScopeRange::end);
        return range != ranges.end() && range->first <= value ? std::optional(range->scope) : std::nullopt;
    };
    const DrawKey key = level.layers[layer].sprites.key(slot);
    const auto tie = static_cast<std::uint32_t>(key);
    if (level.layers[layer].sort != LayerSort::Y)
        return find(scopes.orders, key >> 32).value_or(scopes.scope);
    if (tie >= kObjectTie)
        return find(scopes.orders, tie - kObjectTie).value_or(scopes.scope);
    return find(scopes.scatters, slot).value_or(find(scopes.depths, tie >> 16).value_or(scopes.scope));
}

std::vector<ScopePiece> piecesOf(const Effects& effects, const Level& level, int layer,
                                 std::span<const Slot> slots)
{
    const LayerScopes& scopes = effects.layers[layer];
    std::vector<ScopePiece> pieces{{scopes.scope}};
    std::vector<std::size_t> open{0};
    const auto closeTo = [&](std::size_t depth, std::size_t position) {
        for (; open.size() > depth; open.pop_back()) {
            pieces[open.back()].end = position;
            pieces[open.back()].after = pieces.size();
        }
    };

    std::vector<int> chain; // From the innermost scope outwards, without the layer's.
    for (std::size_t position = effects.hasObjectScopes(layer) ? 0 : slots.size(); position < slots.size();
         ++position) {
        int scope = scopeOfSprite(effects, level, layer, slots[position]);
        if (scope == pieces[open.back()].scope)
            continue;
        for (chain.clear(); scope >= 0 && scope != scopes.scope; scope = effects.scopes[scope].parent)
            chain.push_back(scope);
        std::size_t shared = 1;
        for (; shared < open.size() && !chain.empty() && pieces[open[shared]].scope == chain.back(); ++shared)
            chain.pop_back();
        closeTo(shared, position);
        for (; !chain.empty(); chain.pop_back()) {
            open.push_back(pieces.size());
            pieces.push_back({chain.back(), position});
        }
    }
    closeTo(0, slots.size());
    return pieces;
}

int drawnTextureOn(const Effects& effects, int page)
{
    const auto found = std::ranges::find(effects.textures, page, &DrawnTexture::page);
    return found == effects.textures.end() ? -1 : static_cast<int>(found - effects.textures.begin());
}

bool mayUseDrawnTextures(const Effects& effects, const SpriteStore& store)
{
    return std::ranges::any_of(effects.textures, [&](const DrawnTexture& texture) {
        return std::ranges::binary_search(store.pages(), texture.page);
    });
}

std::vector<TextureUse> textureUsesOf(const Effects& effects, const Level& level, int layer,
                                      std::span<const Slot> slots)
{
    std::vector<TextureUse> uses;
    const SpriteStore& store = level.layers[layer].sprites;
    if (!mayUseDrawnTextures(effects, store))
        return uses;
    for (std::size_t position = 0; position < slots.size(); ++position) {
        // A drawn texture has one frame, so the first of a clip speaks for all.
        const Texel& style = level.table[styleOf(store.record(slots[position]))];
        Address frame = unpackBits(style.x);
        if ((unpackBits(style.y) & layout::kPlaysClip) != 0)
            frame = clipFrameAt(level.table, clipOfTrack(level.table, frame), 0);
        if (const int texture = drawnTextureOn(effects, pageOfFrame(level.table, frame)); texture >= 0)
            uses.push_back({position, texture});
    }
    return uses;
}

} // namespace diorama
