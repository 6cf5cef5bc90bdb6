#pragma once

#include "app/widgets/edit_phase.h"
#include "app/widgets/field_button.h"
#include "core/level/basics.h"

namespace diorama {

QColor toQColor(Color color);

/// A swatch that opens a picker.
class ColorButton : public FieldButton {
    Q_OBJECT

public:
    explicit ColorButton(bool withAlpha = false, QWidget* parent = nullptr);

    /// Emits nothing.
    void setColor(Color color);
    Color color() const { return color_; }

signals:
    /// A cancel brings back the colour that the picker opened on.
    void colorEdited(diorama::Color color, diorama::EditPhase phase);

private:
    void openPicker();

    Color color_;
    bool withAlpha_;
};

} // namespace diorama
