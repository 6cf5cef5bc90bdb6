#pragma once

#include "app/widgets/edit_phase.h"
#include "core/scene/property.h"

#include <functional>

class QWidget;

namespace diorama {

class OpenScene;

/// Gives one owner's new value from its old one.
using ValueChange = std::function<Value(const Value& old)>;

/// What a control needs from the form that it stands in.
struct EditorContext {
    std::function<void(const ValueChange&, EditPhase)> write;
    std::function<OpenScene*()> scene; ///< May give null.
    std::function<Symbol()> texture;

    void set(const Value& value, EditPhase phase = EditPhase::Commit) const
    {
        write([&](const Value&) { return value; }, phase);
    }
};

struct ValueEditor {
    QWidget* widget = nullptr; ///< The caller owns it.
    /// Null is mixed.
    std::function<void(const Value*)> show;
};

/// The control for a property of any kind but `Channel`. That for `Playback` edits the name alone. `info`
/// must outlive it.
ValueEditor createValueEditor(const PropertyInfo& info, const EditorContext& context);

} // namespace diorama
