#pragma once

#include "core/scene/object.h"

#include <map>
#include <variant>

namespace diorama {

inline constexpr std::size_t kMaxStackFilters = 32;

/// What a filter reads beside its input. One of the three is set, or none.
struct FilterPicture {
    Symbol texture;
    Symbol frame;      ///< Of `texture`. Empty takes its first.
    std::string layer; ///< By name. Drawn for the filter even if it is hidden.
    ObjectId object{}; ///< Shows only through the filter.
    bool operator==(const FilterPicture&) const = default;
};

/// A string is the key of a choice.
using FilterValue = std::variant<ChannelValue, bool, Color, std::string, FilterPicture>;

/// A shader, and values for its uniforms.
struct Filter {
    std::string type;   ///< A built-in filter, such as "blur". Empty if `shader` is set.
    std::string shader; ///< A GLSL file. Absolute here, UTF-8; relative to the scene in the file.
    std::string name;   ///< For games. Empty takes the type, or the file's name without its extension.
    bool enabled = true;
    std::map<std::string, FilterValue> values; ///< What is absent takes the shader's default.
    bool operator==(const Filter&) const = default;
};

/// A part of an object, a layer or the scene, where it belongs to the camera. The first applies first.
struct FilterStack {
    std::vector<Filter> filters;
    bool operator==(const FilterStack&) const = default;
};

/// A part of a layer: a shader that colours each pixel of each sprite as it is drawn.
struct LayerShader {
    Filter step;
    bool operator==(const LayerShader&) const = default;
};

} // namespace diorama
