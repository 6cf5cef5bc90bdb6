#pragma once

// Choosing what type a field has.

#include "app/entities/choice_button.h"
#include "core/entities/fields.h"

namespace diorama {

class Workbench;

/// "Whole number", "List of points", or an enum's name.
QString shapeLabel(const FieldValue& shape);
/// A button that offers every type and each of the current scene's enums, alone and as lists. `chosen` gets a
/// blank value.
ChoiceButton* createShapeChooser(Workbench& workbench, std::function<void(const FieldValue&)> chosen);

/// A popup below `button` that asks for a name and a type. `taken` names are refused.
void askForField(Workbench& workbench, QWidget* button, std::function<bool(Symbol)> taken,
                 std::function<void(const Field&)> chosen);

} // namespace diorama
