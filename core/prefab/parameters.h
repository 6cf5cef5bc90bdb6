#pragma once

// A prefab's parameters, in its own scene.

#include "core/prefab/prefab.h"
#include "core/scene/property.h"

namespace diorama {

/// The group that instances take the place of, or none.
ObjectKey rootOf(const Scene& prefab);

/// Gives whatever is bound its parameter's default, so that the prefab shows what a plain instance would.
void applyDefaults(Scene& prefab);
/// For `Prefab::parameters`. The defaults must have been applied.
std::vector<Parameter> flatParameters(const Scene& prefab);

struct BindableProperty {
    std::string property; ///< For `Binding::property`.
    Text label;
};

/// What in an object could take the values of this parameter.
std::vector<BindableProperty> bindableProperties(const Scene& prefab, ObjectKey key,
                                                 const FieldDefinition& parameter);
/// Takes it from any other parameter.
void bindParameter(Scene& prefab, Symbol parameter, ObjectKey key, const std::string& property);

} // namespace diorama
