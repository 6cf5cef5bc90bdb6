#include "app/shell/keys_dialog.h"

#include "app/widgets/labels.h"
#include "app/widgets/search_popup.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {
namespace {

constexpr int kEntryRole = Qt::UserRole;

/// Reports the first combination at once, where Qt's would wait a second for more.
class KeyRecorder : public QKeySequenceEdit {
public:
    explicit KeyRecorder(std::function<void(const QKeySequence&)> report) : report_(std::move(report)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        if (const QKeySequence keys = keySequence(); !keys.isEmpty()) {
            clear();
            report_(keys);
        }
    }

private:
    std::function<void(const QKeySequence&)> report_;
};

QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    row.addWidget(button);
    return button;
}

} // namespace

KeysDialog::KeysDialog(CommandRegistry& commands, QWidget* parent)
    : QDialog(parent), commands_(commands), list_(new QTreeWidget),
      recorder_(new KeyRecorder([this](const QKeySequence& keys) { propose({keys}); })),
      conflict_(new ElidedLabel)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    resize(660, 540);
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Keys")});
    list_->setRootIsDecorated(false);
    list_->header()->resizeSection(0, 430);
    for (int index = 0; index < std::ssize(commands.entries()); ++index)
        (new QTreeWidgetItem(list_, {commands.fullName(commands.entries()[index])}))
            ->setData(0, kEntryRole, index);
    list_->sortItems(0, Qt::AscendingOrder);
    recorder_->setAccessibleName(tr("New keys"));
    conflict_->setObjectName("conflict");
    conflict_->setForegroundRole(QPalette::BrightText);

    QLineEdit* search = searchField(tr("Search commands or keys"));
    search->setObjectName("search");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list_, 1);
    auto* editRow = new QHBoxLayout;
    layout->addLayout(editRow);
    editRow->addWidget(recorder_, 1);
    connect(addButton(*editRow, "clear", tr("Remove")), &QPushButton::clicked, this, [this] { propose({}); });
    connect(addButton(*editRow, "default", tr("Default")), &QPushButton::clicked, this, [this] {
        if (const CommandRegistry::Entry* entry = currentEntry())
            propose(entry->command.keys);
    });
    auto* conflictRow = new QHBoxLayout;
    layout->addLayout(conflictRow);
    conflictRow->addWidget(conflict_, 1);
    reassign_ = addButton(*conflictRow, "reassign", tr("Reassign"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);
    layout->addWidget(buttons);

    connect(search, &QLineEdit::textChanged, this, &KeysDialog::narrow);
    connect(list_, &QTreeWidget::currentItemChanged, this, &KeysDialog::showKeys);
    connect(list_, &QTreeWidget::itemActivated, recorder_, qOverload<>(&QWidget::setFocus));
    connect(reassign_, &QPushButton::clicked, this, &KeysDialog::takeProposed);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        for (const CommandRegistry::Entry& entry : commands_.entries())
            commands_.rebind(entry, entry.command.keys);
        showKeys();
    });
    narrow({});
}

const CommandRegistry::Entry* KeysDialog::currentEntry() const
{
    const QTreeWidgetItem* item = list_->currentItem();
    return item ? &commands_.entries()[item->data(0, kEntryRole).toInt()] : nullptr;
}

void KeysDialog::propose(const QList<QKeySequence>& keys)
{
    const CommandRegistry::Entry* entry = currentEntry();
    if (!entry)
        return;
    proposed_ = keys;
    for (const QKeySequence& key : keys) {
        if (const CommandRegistry::Entry* holder = commands_.holderOf(key, *entry)) {
            conflict_->setText(tr("%1 is in use for \"%2\".")
                                   .arg(key.toString(QKeySequence::NativeText), commands_.fullName(*holder)));
            reassign_->show();
            reassign_->setFocus();
            return;
        }
    }
    takeProposed();
}

void KeysDialog::takeProposed()
{
    const CommandRegistry::Entry& entry = *currentEntry();
    for (const QKeySequence& key : proposed_) {
        while (const CommandRegistry::Entry* holder = commands_.holderOf(key, entry)) {
            QList<QKeySequence> kept = holder->action->shortcuts();
            kept.removeAll(key);
            commands_.rebind(*holder, kept);
        }
    }
    commands_.rebind(entry, proposed_);
    list_->setFocus();
    showKeys();
}

void KeysDialog::showKeys()
{
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const QAction* action = commands_.entries()[item->data(0, kEntryRole).toInt()].action;
        item->setText(1, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
    }
    recorder_->clear();
    conflict_->clear();
    reassign_->hide();
}

void KeysDialog::narrow(const QString& query)
{
    QTreeWidgetItem* first = nullptr;
    for (int row = list_->topLevelItemCount() - 1; row >= 0; --row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        item->setHidden(!matchesWords(item->text(0) + ' ' + item->text(1), query));
        if (!item->isHidden())
            first = item;
    }
    list_->setCurrentItem(first);
}

} // namespace diorama
