#include "app/scatter/entry_list.h"

#include "app/scatter/scatter_selection.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

namespace diorama {
namespace {

constexpr int kMostRowsShown = 6;

} // namespace

EntryList::EntryList(Workbench& workbench, const QString& name, const QString& addText,
                     const QString& emptyText)
    : workbench_(workbench), list_(new QListWidget), empty_(new EmptyState(emptyText)),
      remove_(iconButton("delete", tr("Remove from the list")))
{
    QToolButton* addButton = iconButton("add", addText);
    addButton->setObjectName(name + ".add");
    remove_->setObjectName(name + ".remove");
    list_->setObjectName(name + ".list");
    list_->setIconSize({kPictureSize, kPictureSize});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    empty_->setContentsMargins({});

    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(addButton);
    buttons->addWidget(remove_);
    buttons->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(list_, 1, Qt::AlignTop);
    row->addWidget(empty_, 1);
    row->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row);

    connect(addButton, &QToolButton::clicked, this, [this, addButton] {
        if (scatter() != kNoObject)
            add(*workbench_.current(), scatter(), addButton);
    });
    connect(remove_, &QToolButton::clicked, this, [this] {
        if (currentRow() < shown_.size())
            remove(*workbench_.current(), scatter(), list_->currentRow());
    });
    connect(&workbench, &Workbench::currentChanged, this, &EntryList::refresh);
    connect(&workbench, &Workbench::sceneChanged, this, &EntryList::refresh);
}

ObjectKey EntryList::scatter() const
{
    const OpenScene* open = workbench_.current();
    return open && open->selection().instances().empty() ? soleScatter(*open) : kNoObject;
}

std::size_t EntryList::currentRow() const
{
    return static_cast<std::size_t>(list_->currentRow());
}

void EntryList::selectLastRow()
{
    list_->setCurrentRow(list_->count() - 1);
}

void EntryList::showForm(PropertyForm* form)
{
    layout()->addWidget(form);
    connect(list_, &QListWidget::currentRowChanged, form, &PropertyForm::refresh);
}

void EntryList::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void EntryList::refresh()
{
    OpenScene* open = workbench_.current();
    const std::vector<Line> wanted =
        scatter() != kNoObject && isVisible() ? lines(*open, scatter()) : std::vector<Line>{};
    const auto count = static_cast<int>(wanted.size());
    while (list_->count() > count)
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < count; ++row) {
        const bool fresh = row == list_->count();
        QListWidgetItem* item = fresh ? new QListWidgetItem(list_) : list_->item(row);
        item->setText(wanted[row].text);
        if (fresh || shown_[row].pictureKey != wanted[row].pictureKey)
            item->setIcon(pictureOf(*open, scatter(), row));
    }
    shown_ = wanted;
    if (count > 0 && list_->currentRow() < 0)
        list_->setCurrentRow(0);
    list_->setFixedHeight(std::max(list_->sizeHintForRow(0), 0) * std::min(count, kMostRowsShown) +
                          2 * list_->frameWidth());
    list_->setVisible(count > 0);
    remove_->setVisible(count > 0);
    empty_->setVisible(count == 0);
}

} // namespace diorama
