#include "app/widgets/number_field.h"

#include "app/widgets/labels.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace diorama {
namespace {

constexpr double kDragThreshold = 3;

double defaultStep(Unit unit, Range range)
{
    if (unit == Unit::Factor || range.max - range.min <= 2)
        return 0.01;
    return unit == Unit::Milliseconds ? 10 : 1;
}

QString suffixOf(Unit unit)
{
    switch (unit) {
    case Unit::Pixels: return NumberField::tr("px");
    case Unit::Radians: return QStringLiteral("°");
    case Unit::Milliseconds: return NumberField::tr("ms");
    default: return {};
    }
}

QString display(double number, Unit unit)
{
    const double precision = unit == Unit::Radians || unit == Unit::Pixels ? 1e3 : 1e5;
    // Adding zero turns a negative zero into zero.
    return QString::number(std::round(number * displayFactor(unit) * precision) / precision + 0.0, 'g', 15);
}

} // namespace

NumberField::NumberField(Unit unit, Range range, QWidget* parent)
    : TextField(parent), unit_(unit), range_(range), step_(defaultStep(unit, range))
{
    setTyping(false);
    setValue(constrained(0));
    connect(this, &TextField::committed, this, &NumberField::takeTyped);
}

void NumberField::setValue(double value)
{
    value_ = value;
    showText(display(value, unit_));
}

void NumberField::setUnset(const QString& placeholder)
{
    showText({}, placeholder);
}

double NumberField::constrained(double value) const
{
    return std::clamp(whole_ ? std::round(value) : value, range_.min, range_.max);
}

void NumberField::takeTyped(const QString& text)
{
    if (text.trimmed().isEmpty()) {
        if (optional_)
            emit cleared();
    } else if (const std::optional<NumberChange> change = parseNumberChange(text, unit_)) {
        report(*change, value_, EditPhase::Commit);
    } else {
        const QString hint = tr("\"%1\" is not a number. Try 12, 3*40 or +=5.").arg(text);
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(hint), this);
    }
}

void NumberField::report(NumberChange change, double start, EditPhase phase)
{
    const double value = phase == EditPhase::Cancel ? start : constrained(change.applyTo(start));
    if (!mixed())
        setValue(value);
    emit changeRequested(change, phase);
    emit valueEdited(value, phase);
}

void NumberField::scrubBy(double steps, Qt::KeyboardModifiers modifiers)
{
    if (!scrub_)
        scrub_ = Scrub{value_};
    const double speed = modifiers & Qt::ShiftModifier ? 10 : modifiers & Qt::ControlModifier ? 0.1 : 1;
    scrub_->offset += steps * speed * step_ / displayFactor(unit_);
    // Dragging past an end must not build up a distance to drag back through.
    if (!mixed())
        scrub_->offset = std::clamp(scrub_->offset, range_.min - scrub_->start, range_.max - scrub_->start);
    report({1, scrub_->offset}, scrub_->start, EditPhase::Preview);
}

void NumberField::endScrub(EditPhase phase)
{
    pointerX_.reset();
    if (const std::optional<Scrub> scrub = std::exchange(scrub_, std::nullopt))
        report({1, scrub->offset}, scrub->start, phase);
}

void NumberField::setTyping(bool typing)
{
    typing_ = typing;
    setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
}

void NumberField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    const QString suffix = suffixOf(unit_);
    if (text().isEmpty() || fontMetrics().horizontalAdvance(text() + suffix) + 18 > width())
        return;
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, suffix);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (typing_ || event->button() != Qt::LeftButton)
        return TextField::mousePressEvent(event);
    pointerX_ = event->globalPosition().x();
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (typing_)
        return TextField::mouseMoveEvent(event);
    if (!pointerX_)
        return;
    const double distance = std::trunc(event->globalPosition().x() - *pointerX_);
    if (std::abs(distance) >= (scrub_ ? 1 : kDragThreshold)) {
        *pointerX_ += distance;
        scrubBy(distance, event->modifiers());
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (!pointerX_)
        return TextField::mouseReleaseEvent(event);
    if (scrub_) {
        endScrub(EditPhase::Commit);
        clearFocus();
    } else {
        pointerX_.reset();
        setTyping(true);
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (scrub_ && event->key() == Qt::Key_Escape) {
        endScrub(EditPhase::Cancel);
        clearFocus();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commit();
        scrubBy(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down))
        endScrub(EditPhase::Commit);
    TextField::keyReleaseEvent(event);
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    setTyping(event->reason() != Qt::MouseFocusReason);
    TextField::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    endScrub(EditPhase::Commit);
    setTyping(false);
    TextField::focusOutEvent(event);
}

} // namespace diorama
