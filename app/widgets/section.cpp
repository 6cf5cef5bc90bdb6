#include "app/widgets/section.h"

#include "app/widgets/icons.h"
#include "app/widgets/labels.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace diorama {
namespace {

class Heading : public QAbstractButton {
public:
    Heading()
    {
        setCheckable(true);
        setChecked(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (underMouse() || hasFocus())
            painter.fillRect(rect(), palette().button());
        painter.fillRect(0, 0, width(), 1, palette().mid());
        painter.drawPixmap(4, (height() - 16) / 2,
                           iconPixmap(isChecked() ? "chevron-down" : "chevron-right",
                                      palette().color(QPalette::PlaceholderText), 16, devicePixelRatio()));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.drawText(rect().adjusted(22, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, text());
    }
};

} // namespace

Section::Section(const QString& title, QWidget* content, QWidget* parent)
    : QWidget(parent), heading_(new Heading)
{
    setTitle(title);
    auto* body = new QWidget;
    auto* margins = new QVBoxLayout(body);
    margins->setContentsMargins(10, 2, 6, 8);
    margins->addWidget(content);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading_);
    layout->addWidget(body);
    connect(heading_, &QAbstractButton::toggled, body, &QWidget::setVisible);
}

void Section::setTitle(const QString& title)
{
    heading_->setText(withoutMnemonics(title));
}

void Section::setExpanded(bool expanded)
{
    heading_->setChecked(expanded);
}

bool Section::expanded() const
{
    return heading_->isChecked();
}

} // namespace diorama
