#pragma once

#include "app/widgets/arithmetic.h"
#include "app/widgets/edit_phase.h"
#include "app/widgets/text_field.h"

namespace diorama {

/// A number to type, as arithmetic, or to scrub by dragging sideways or with Up and Down. Shift scrubs ten
/// times as fast and Ctrl a tenth. Values are in the model's units; radians are shown as degrees.
class NumberField : public TextField {
    Q_OBJECT

public:
    explicit NumberField(Unit unit = Unit::None, Range range = {}, QWidget* parent = nullptr);

    void setWhole(bool whole) { whole_ = whole; }
    /// What a pixel of dragging adds, as displayed. The default suits the unit.
    void setStep(double step) { step_ = step; }
    /// Lets the field be emptied, which emits `cleared`.
    void setOptional(bool optional) { optional_ = optional; }

    /// Emits nothing.
    void setValue(double value);
    void setUnset(const QString& placeholder);
    double value() const { return value_; }
    /// Within the range, and whole if it must be.
    double constrained(double value) const;

signals:
    /// For one owner. A cancel brings back the value that the gesture began with.
    void valueEdited(double value, diorama::EditPhase phase);
    /// For many owners, whose values a scrub or "+=" keeps apart.
    void changeRequested(diorama::NumberChange change, diorama::EditPhase phase);
    void cleared();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Scrub {
        double start = 0;
        double offset = 0;
    };

    void takeTyped(const QString& text);
    void scrubBy(double steps, Qt::KeyboardModifiers modifiers);
    void endScrub(EditPhase phase);
    void report(NumberChange change, double start, EditPhase phase);
    void setTyping(bool typing);

    Unit unit_;
    Range range_;
    double step_;
    double value_ = 0;
    bool whole_ = false;
    bool optional_ = false;
    bool typing_ = false;
    std::optional<double> pointerX_; ///< While the button is down and may scrub.
    std::optional<Scrub> scrub_;
};

} // namespace diorama
