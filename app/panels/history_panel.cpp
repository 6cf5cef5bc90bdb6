#include "app/panels/history_panel.h"

#include "app/panels/list_panel.h"
#include "app/session/open_scene.h"
#include "app/session/workbench.h"

#include <QApplication>
#include <QListView>
#include <QScopedValueRollback>

namespace diorama {
namespace {

/// Row N is the scene with N steps applied.
class HistoryModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(HistoryPanel)

public:
    void follow(const Document* document)
    {
        beginResetModel();
        document_ = document;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !document_ || document_->stepCount() == 0 ? 0 : document_->stepCount() + 1;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return index.row() == 0 ? tr("Start")
                                    : QString::fromStdString(document_->stepLabel(index.row() - 1));
        if (role == Qt::ForegroundRole && index.row() > document_->position())
            return QApplication::palette().placeholderText();
        return {};
    }

private:
    const Document* document_ = nullptr;
};

class HistoryPanel : public ListPanel {
    Q_DECLARE_TR_FUNCTIONS(HistoryPanel)

public:
    explicit HistoryPanel(Workbench& workbench)
        : ListPanel(tr("History"), new HistoryModel), workbench_(workbench)
    {
        list().setObjectName("historyList");
        connect(&workbench, &Workbench::currentChanged, this, &HistoryPanel::refresh);
        connect(&workbench, &Workbench::sceneChanged, this, [this](const Changes& changes) {
            if (changes.history)
                refresh();
        });
        connect(list().selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& index) {
                    if (index.isValid() && workbench_.current() && !following_) {
                        const QScopedValueRollback guard(following_, true);
                        workbench_.current()->document().goTo(index.row());
                        list().viewport()->update();
                    }
                });
    }

private:
    void refresh()
    {
        if (following_)
            return;
        const QScopedValueRollback guard(following_, true);
        const Document* document = workbench_.current() ? &workbench_.current()->document() : nullptr;
        static_cast<HistoryModel*>(list().model())->follow(document);
        showRowsOr(tr("Each edit is listed here. Click one to go back to it."));
        if (document)
            list().setCurrentIndex(list().model()->index(document->position(), 0));
    }

    Workbench& workbench_;
    bool following_ = false; ///< While the list and the document are being brought into step.
};

} // namespace

void installHistory(Workbench& workbench)
{
    workbench.addPanel("history", HistoryPanel::tr("History"), PanelPlace::LeftTop,
                       new HistoryPanel(workbench));
}

} // namespace diorama
