#include "app/physics/bit_grid.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QPainter>

namespace diorama {
namespace {

constexpr int kBits = 16;
constexpr int kColumns = 8;

class BitButton : public QAbstractButton {
public:
    QSize sizeHint() const override { return {fontMetrics().height(), fontMetrics().height() + 2}; }
    QSize minimumSizeHint() const override { return {10, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().text(), 1) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() ? palette().highlight() : palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        QFont small = font();
        small.setPixelSize(fontInfo().pixelSize() * 3 / 4);
        painter.setFont(small);
        painter.setPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

BitGrid::BitGrid(const QString& name, const std::function<void(int, bool)>& toggled)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 0, 2);
    grid->setSpacing(1);
    for (int bit = 0; bit < kBits; ++bit) {
        auto* button = new BitButton;
        button->setText(QString::number(bit + 1));
        button->setObjectName(name + "." + button->text());
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QAbstractButton::clicked, this, [toggled, bit](bool set) { toggled(bit, set); });
        grid->addWidget(button, bit / kColumns, bit % kColumns);
    }
}

void BitGrid::setBits(int bits)
{
    for (int bit = 0; bit < kBits; ++bit)
        static_cast<QAbstractButton*>(layout()->itemAt(bit)->widget())->setChecked((bits >> bit & 1) != 0);
}

} // namespace diorama
