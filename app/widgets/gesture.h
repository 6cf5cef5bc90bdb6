#pragma once

#include "app/widgets/edit_phase.h"
#include "core/edit/document.h"

#include <QString>

namespace diorama {

/// Turns the phases of a control's gesture into one undo step.
class Gesture {
public:
    /// If an undo interrupts the gesture, the rest of it does nothing.
    void edit(Document& document, const QString& label, EditPhase phase,
              const std::function<void(Scene&)>& edit);

private:
    Transaction transaction_;
    bool underWay_ = false;
};

} // namespace diorama
