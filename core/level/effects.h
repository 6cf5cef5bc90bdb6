#pragma once

// A level's filters, layer shaders and drawn textures: flat arrays of plain structs, which are also its
// section of the level file. resources/runtime/effects.lua declares them too.

#include "core/level/level.h"
#include "core/level/level_names.h"

#include <map>
#include <unordered_map>

namespace diorama {

inline constexpr std::uint32_t kMaxFilterNumbers = 64;
inline constexpr std::uint32_t kMaxFilterInputs = 4;
inline constexpr int kMaxDrawnSide = 8192;
/// Scopes, pictures and textures that are drawn one within another.
inline constexpr int kMaxEffectDepth = 100;

/// One float of a filter's uniforms. A colour is four, of which only the first has a name.
struct FilterNumber {
    Slice name;
    float base = 0;
    float least = 0;
    float most = 0;
    float swing = 0;    ///< The farthest that `motion` takes it from `base`.
    float padding = 0;  ///< How much farther the filter reaches for each unit of it.
    Address motion = 0; ///< On the x channel.
};

/// What a filter reads beside its input: a frame, a scope of a layer, a whole layer, or nothing.
struct FilterInput {
    Address frame = 0;
    std::int32_t layer = -1;
    std::int32_t scope = -1;
};

struct FilterPass {
    Slice code; ///< GLSL that defines `dioramaShade`.
    /// One of the filter's numbers. `factor` times it is the finest detail that the pass must keep. Without
    /// one, the pass has `factor` of the full resolution.
    std::int32_t detail = -1;
    float factor = 1;
};

struct FilterShader {
    Slice passes;
    float padding = 0;
    std::uint32_t anchored = 0; ///< It asks where its owner is.
};

struct LevelFilter {
    Slice name;
    Slice numbers;
    Slice inputs;
    std::uint32_t shader = 0;
    std::uint32_t scope = 0;
    std::uint32_t enabled = 1;
};

enum class ScopeKind : std::uint32_t { Object, Layer, Step, Camera };

/// Something that has filters, or that a filter or a texture draws, or a group around either.
struct Scope {
    Slice name;
    Slice filters; ///< Of `Effects::order`.
    ScopeKind kind{};
    std::int32_t layer = -1;
    std::int32_t parent = -1;   ///< An earlier scope.
    std::uint32_t withheld = 0; ///< Drawn only for filters and textures.
    Slot sprite = kNoSlot;      ///< If set, its record stands for `self`, since a game may move it.
    float mostScale = 1;        ///< Of `space`, through its whole animation.
    Record self;                ///< Is posed as the owner is.
    Record space;               ///< Is turned and scaled as the owner's parent is.
};

/// Values from `first` up to `end`, and the innermost scope that holds them.
struct ScopeRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    std::int32_t scope = -1;
};

struct LayerScopes {
    std::int32_t scope = -1;
    std::int32_t step = -1;
    /// Of `Effects::ranges`, ascending: by the order in a sprite's draw key. In a layer sorted by y, the keys
    /// of scatters and tiles hold none: those go by slot, and these by the depth in their key.
    Slice orders;
    Slice scatters;
    Slice depths;
};

/// Stands in for one of the level's pages.
struct DrawnTexture {
    Point corner{0}; ///< On the stage.
    Point size{0};
    Slice name;
    std::int32_t width = 0; ///< In pixels.
    std::int32_t height = 0;
    std::int32_t page = 0;
    std::int32_t firstLayer = 0;
    std::int32_t lastLayer = 0;
    std::int32_t scope = -1; ///< If set, only this of the layer.
    std::uint32_t live = 1;
    std::uint32_t followsCamera = 0;
};

/// What a game has asked of a texture that is drawn once.
struct Redraw {
    std::uint64_t count = 0;
    double time = 0;
    bool operator==(const Redraw&) const = default;
};

/// How a game has placed a scope, with all that it holds: turned about zero, and then shifted.
struct ScopePlacing {
    Point shift{0};
    Point scroll{1};
    double turn = 0;
    double start = 0; ///< Delays its animations.
};

/// A part of a level.
struct Effects {
    /// The first two shaders.
    static constexpr std::uint32_t kCopy = 0, kUnmultiply = 1;

    std::string text;
    std::vector<FilterPass> passes;
    std::vector<FilterShader> shaders;
    std::vector<FilterNumber> numbers;
    std::vector<FilterInput> inputs;
    std::vector<LevelFilter> filters;
    std::vector<std::uint32_t> order; ///< Filters, as each scope applies them.
    std::vector<Scope> scopes;        ///< The camera's is the first.
    std::vector<ScopeRange> ranges;
    std::vector<LayerScopes> layers;
    std::vector<DrawnTexture> textures;

    Identity identity;
    Revision revision = 0;                ///< Raise it after changing a number or switching a filter.
    std::map<int, Redraw> redraws;        ///< By texture.
    std::map<int, ScopePlacing> placings; ///< By scope.
    std::map<int, std::unordered_map<Slot, int>> spawned; ///< The scopes of spawned sprites, by layer.

    std::string_view textOf(Slice slice) const { return {text.data() + slice.first, slice.count}; }
    /// Whether any of its filters is switched on.
    bool isActive(int scope) const;
    bool hasObjectScopes(int layer) const
    {
        return layers[layer].orders.count > 0 || spawned.contains(layer);
    }
};

template <class Items>
auto sliceOf(Items& items, Slice slice)
{
    return std::span(items).subspan(slice.first, slice.count);
}

/// The farthest that filters can carry a pixel, whatever their animations do.
struct EffectReaches {
    explicit EffectReaches(const Effects& effects);

    std::vector<double> inside; ///< For each scope, by the scopes within it. In units of the stage.
    std::vector<double> layers; ///< Likewise for all of each layer.
    double camera = 0;          ///< In units of the screen.
};

/// The camera through which a texture is drawn while the game's camera is at `position`.
Camera cameraOf(const DrawnTexture& texture, Point position);

} // namespace diorama
