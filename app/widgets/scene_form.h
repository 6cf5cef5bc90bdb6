#pragma once

#include "app/session/open_scene.h"
#include "app/session/workbench.h"
#include "app/widgets/gesture.h"
#include "app/widgets/property_form.h"

namespace diorama {

/// How a form reaches owners that are part of the current scene.
template <class Owner>
struct SceneBinding {
    /// Empty is one.
    std::function<std::size_t(OpenScene&)> count;
    /// Nothing leaves this index out.
    std::function<std::optional<Owner>(OpenScene&, std::size_t index)> read;
    /// Applies `change` to every owner in `scene`.
    std::function<void(OpenScene&, Scene& scene, const std::function<void(Owner&)>& change)> write;
    /// The texture whose frames and animations are offered. May be empty.
    std::function<Symbol(OpenScene&, const Owner&)> texture;
    /// Which rows to show. Empty shows all that have a section.
    std::function<bool(const PropertyInfo&)> filter;
};

/// Refreshes `form` whenever the current scene, its selection or its active layer changes, and starts the
/// clock when the form starts an animation.
void followWorkbench(PropertyForm& form, Workbench& workbench);

/// A form that keeps itself in step with the current scene, and makes one undo step of each gesture. With no
/// owners it shows no rows.
template <class Owner>
PropertyForm* sceneForm(Workbench& workbench, const SceneBinding<Owner>& scene,
                        FormLayout layout = FormLayout::Sections,
                        PropertyTable<Owner> table = propertiesOf<Owner>())
{
    FormBinding<Owner> binding{.scene = [&workbench] { return workbench.current(); }, .filter = scene.filter};
    binding.count = [&workbench, count = scene.count]() -> std::size_t {
        return !workbench.current() ? 0 : count ? count(*workbench.current()) : 1;
    };
    binding.read = [&workbench, read = scene.read](std::size_t index) {
        return read(*workbench.current(), index);
    };
    binding.write = [&workbench, write = scene.write, gesture = std::make_shared<Gesture>()](
                        const QString& label, EditPhase phase, const std::function<void(Owner&)>& change) {
        if (OpenScene* open = workbench.current())
            gesture->edit(open->document(), label, phase,
                          [&](Scene& edited) { write(*open, edited, change); });
    };
    if (scene.texture) {
        binding.texture = [&workbench, texture = scene.texture](const Owner& owner) {
            return texture(*workbench.current(), owner);
        };
    }
    auto* form = new PropertyForm(bindForm(binding, table), layout);
    followWorkbench(*form, workbench);
    return form;
}

} // namespace diorama
