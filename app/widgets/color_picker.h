#pragma once

#include "app/widgets/edit_phase.h"
#include "app/widgets/popup.h"

#include <array>

namespace diorama {

class TextField;

/// A chequerboard, to lie under a colour that may be clear.
QBrush checkerBrush();
/// "#rrggbb", or "#rrggbbaa" if it is not opaque.
QString hexOf(const QColor& color);

/// Saturation and value, hue, opacity and a hex field. Closing it commits, and Escape cancels.
class ColorPicker : public Popup {
    Q_OBJECT

public:
    ColorPicker(const QColor& color, bool withAlpha, QWidget* parent);

signals:
    void edited(const QColor& color, diorama::EditPhase phase);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Pad;

    void takeHex(const QString& text);
    void preview(const QColor& color);

    QColor color_; ///< Kept as HSV, so that grey does not forget its hue.
    TextField* hex_;
    bool withAlpha_;
    bool touched_ = false;
    EditPhase ending_ = EditPhase::Commit;
};

} // namespace diorama
