#include "app/widgets/color_button.h"

#include "app/widgets/color_picker.h"

#include <QPainter>

namespace diorama {
namespace {

Color toColor(const QColor& color)
{
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

QIcon swatch(const QColor& color)
{
    QPixmap pixmap(36, 36);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 110), 2));
    for (const QBrush& brush : {checkerBrush(), QBrush(color)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(QRect(3, 3, 30, 30), 6, 6);
    }
    painter.end();
    return pixmap;
}

} // namespace

QColor toQColor(Color color)
{
    return {color.r, color.g, color.b, color.a};
}

ColorButton::ColorButton(bool withAlpha, QWidget* parent) : FieldButton(parent), withAlpha_(withAlpha)
{
    setColor({});
    connect(this, &QAbstractButton::clicked, this, &ColorButton::openPicker);
}

void ColorButton::setColor(Color color)
{
    color_ = color;
    showValue(hexOf(toQColor(color)), swatch(toQColor(color)));
}

void ColorButton::openPicker()
{
    auto* picker = new ColorPicker(toQColor(color_), withAlpha_, this);
    connect(picker, &ColorPicker::edited, this, [this, start = color_](const QColor& color, EditPhase phase) {
        setColor(phase == EditPhase::Cancel ? start : toColor(color));
        emit colorEdited(color_, phase);
    });
    picker->showBelowParent();
}

} // namespace diorama
