#include "app/widgets/color_picker.h"

#include "app/widgets/text_field.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace diorama {
namespace {

QColor asHsv(const QColor& color)
{
    return QColor::fromHsvF(std::max(0.0F, color.hsvHueF()), color.hsvSaturationF(), color.valueF(),
                            color.alphaF());
}

} // namespace

QBrush checkerBrush()
{
    QImage tile(8, 8, QImage::Format_RGB32);
    tile.fill(0xffcccccc);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 4, 4, Qt::gray);
    painter.fillRect(4, 4, 4, 4, Qt::gray);
    painter.end();
    return tile;
}

QString hexOf(const QColor& color)
{
    return color.name() + (color.alpha() == 255 ? QString() : color.name(QColor::HexArgb).mid(1, 2));
}

/// A gradient with a marker to drag or to move with the arrow keys.
class ColorPicker::Pad : public QWidget {
public:
    enum class Part : std::uint8_t { Shade, Hue, Alpha };

    Pad(ColorPicker& picker, Part part, const QString& name) : picker_(picker), part_(part)
    {
        setAccessibleName(name);
        setFocusPolicy(Qt::StrongFocus);
        setFixedSize(216, part == Part::Shade ? 150 : 18);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const QBrush& brush : brushes()) {
            painter.setBrush(brush);
            painter.drawRoundedRect(rect(), 4, 4);
        }
        const QPointF at(marker().x() * width(), marker().y() * height());
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(0, 0, 0, 140), 4));
        painter.drawEllipse(at, 5, 5);
        painter.setPen(QPen(Qt::white, hasFocus() ? 3 : 2));
        painter.drawEllipse(at, 5, 5);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        moveMarker({event->position().x() / width(), event->position().y() / height()});
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = event->key();
        const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                                (key == Qt::Key_Down) - (key == Qt::Key_Up));
        if (direction.isNull())
            return event->ignore();
        moveMarker(marker() + direction * (event->modifiers() & Qt::ShiftModifier ? 0.1 : 0.01));
    }

private:
    QList<QBrush> brushes() const
    {
        const QColor color = picker_.color_;
        QLinearGradient across(0, 0, width(), 0);
        if (part_ == Part::Hue) {
            for (int sixth = 0; sixth <= 6; ++sixth)
                across.setColorAt(sixth / 6.0, QColor::fromHsv(sixth % 6 * 60, 255, 255));
            return {across};
        }
        if (part_ == Part::Alpha) {
            across.setStops(
                {{0, QColor(color.red(), color.green(), color.blue(), 0)}, {1, QColor(color.rgb())}});
            return {checkerBrush(), across};
        }
        across.setStops({{0, Qt::white}, {1, QColor::fromHsvF(color.hsvHueF(), 1, 1)}});
        QLinearGradient down(0, 0, 0, height());
        down.setStops({{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
        return {across, down};
    }

    QPointF marker() const
    {
        const QColor color = picker_.color_;
        if (part_ == Part::Shade)
            return {color.hsvSaturationF(), 1 - color.valueF()};
        return {part_ == Part::Hue ? color.hsvHueF() : color.alphaF(), 0.5};
    }

    void moveMarker(QPointF to)
    {
        const float x = std::clamp(static_cast<float>(to.x()), 0.0F, 1.0F);
        const float y = std::clamp(static_cast<float>(to.y()), 0.0F, 1.0F);
        const QColor old = picker_.color_;
        picker_.preview(QColor::fromHsvF(part_ == Part::Hue ? std::min(x, 0.9999F) : old.hsvHueF(),
                                         part_ == Part::Shade ? x : old.hsvSaturationF(),
                                         part_ == Part::Shade ? 1 - y : old.valueF(),
                                         part_ == Part::Alpha ? x : old.alphaF()));
    }

    ColorPicker& picker_;
    Part part_;
};

ColorPicker::ColorPicker(const QColor& color, bool withAlpha, QWidget* parent)
    : Popup(parent), color_(asHsv(color)), hex_(new TextField), withAlpha_(withAlpha)
{
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new Pad(*this, Pad::Part::Shade, tr("Saturation and value")));
    layout->addWidget(new Pad(*this, Pad::Part::Hue, tr("Hue")));
    if (withAlpha)
        layout->addWidget(new Pad(*this, Pad::Part::Alpha, tr("Opacity")));
    layout->addWidget(hex_);
    hex_->setAccessibleName(tr("Hex code or colour name"));
    hex_->showText(hexOf(color));
    hex_->selectAll();
    hex_->setFocus();
    connect(hex_, &TextField::committed, this, &ColorPicker::takeHex);
}

void ColorPicker::takeHex(const QString& text)
{
    const QString digits = text.trimmed().remove('#');
    // Ours has alpha last, as CSS does, and Qt's has it first.
    QColor color = QColor::fromString('#' + (digits.size() == 8 ? digits.right(2) + digits.left(6) : digits));
    if (!color.isValid())
        color = QColor::fromString(digits);
    if (!color.isValid())
        return;
    preview(asHsv(withAlpha_ ? color : QColor(color.rgb())));
}

void ColorPicker::preview(const QColor& color)
{
    color_ = color;
    touched_ = true;
    hex_->showText(hexOf(color));
    update();
    emit edited(color_, EditPhase::Preview);
}

void ColorPicker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        ending_ = EditPhase::Cancel;
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        close();
}

void ColorPicker::hideEvent(QHideEvent*)
{
    hex_->commit();
    if (std::exchange(touched_, false))
        emit edited(color_, ending_);
}

} // namespace diorama
