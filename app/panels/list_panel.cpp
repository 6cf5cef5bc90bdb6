#include "app/panels/list_panel.h"

#include "app/widgets/labels.h"

#include <QBoxLayout>
#include <QListView>

namespace diorama {

ListPanel::ListPanel(const QString& name, QAbstractItemModel* model)
    : list_(new QListView), advice_(new EmptyState)
{
    model->setParent(this);
    list_->setModel(model);
    list_->setAccessibleName(name);
    list_->setUniformItemSizes(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->setMinimumHeight(40);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 4);
    layout->addWidget(list_);
    layout->addWidget(advice_);
}

void ListPanel::showRowsOr(const QString& advice)
{
    const bool empty = list_->model()->rowCount() == 0;
    advice_->setText(advice);
    advice_->setVisible(empty);
    list_->setVisible(!empty);
}

} // namespace diorama
