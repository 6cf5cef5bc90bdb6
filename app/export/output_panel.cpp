#include "app/export/output_panel.h"

#include "app/widgets/icons.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

namespace diorama {
namespace {

constexpr int kMaxLines = 5000;
/// Laying a line out costs its length each time that it grows.
constexpr int kLongestLine = 4000;

} // namespace

OutputPanel::OutputPanel() : text_(new QPlainTextEdit), buttons_(new QVBoxLayout)
{
    text_->setObjectName("outputText");
    text_->setAccessibleName(tr("Output"));
    text_->setPlaceholderText(tr("Exports report here, and a running game prints here."));
    text_->setReadOnly(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setMaximumBlockCount(kMaxLines);

    QToolButton* clear = iconButton("delete", tr("Clear"));
    connect(clear, &QToolButton::clicked, text_, &QPlainTextEdit::clear);
    buttons_->setContentsMargins(4, 4, 4, 4);
    buttons_->setSpacing(2);
    buttons_->addWidget(clear);
    buttons_->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(buttons_);
    layout->addWidget(text_, 1);
}

void OutputPanel::addButtons(const QList<QAction*>& actions)
{
    for (int index = 0; index < actions.size(); ++index) {
        QToolButton* button = iconButton({}, {});
        button->setDefaultAction(actions[index]);
        button->setAccessibleName(actions[index]->iconText());
        buttons_->insertWidget(index, button);
    }
}

void OutputPanel::addHeading(const QString& line)
{
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    add((text_->document()->lastBlock().length() > 1 ? "\n" : "") + line + "\n", bold);
}

void OutputPanel::addText(const QString& text)
{
    add(QString(text).remove('\r'), {});
}

void OutputPanel::add(const QString& text, const QTextCharFormat& format)
{
    QScrollBar& bar = *text_->verticalScrollBar();
    const bool following = bar.value() == bar.maximum();
    QTextCursor end(text_->document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    if (end.positionInBlock() > kLongestLine)
        end.insertBlock();
    end.insertText(text, format);
    end.endEditBlock();
    if (following)
        bar.setValue(bar.maximum());
}

} // namespace diorama
