#include "app/shell/progress_display.h"

#include "app/widgets/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace diorama {
namespace {

constexpr int kBarSteps = 1000;

} // namespace

ProgressDisplay::ProgressDisplay(const char* cancelName, const std::function<void()>& cancel, QWidget* parent)
    : QWidget(parent), title_(new QLabel), bar_(new QProgressBar)
{
    title_->setTextFormat(Qt::PlainText);
    bar_->setRange(0, kBarSteps);
    bar_->setTextVisible(false);
    bar_->setFixedSize(120, 7);
    bar_->setAccessibleName(tr("Progress"));
    QToolButton* button = iconButton("close", tr("Cancel"));
    button->setObjectName(cancelName);
    button->setText(tr("Cancel"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFixedHeight(fontMetrics().height() + 4);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(title_);
    layout->addWidget(bar_);
    layout->addWidget(button);
    hide();

    connect(button, &QToolButton::clicked, this, cancel);
}

void ProgressDisplay::display(const QString& title, double share)
{
    title_->setText(title);
    bar_->setValue(static_cast<int>(std::clamp(share, 0.0, 1.0) * kBarSteps));
    show();
}

} // namespace diorama
