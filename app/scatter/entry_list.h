#pragma once

#include "app/widgets/scene_form.h"
#include "core/scatter/rule_edits.h"

#include <QCoreApplication>

class QListWidget;
class QToolButton;

namespace diorama {

/// One of the selected scatter's lists, with buttons to add and remove and a form for the current entry. Its
/// children are named NAME.list, NAME.add and NAME.remove.
class EntryList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EntryList)

public:
    static constexpr int kPictureSize = 24;

    struct Line {
        QString text;
        QString pictureKey; ///< The picture is fetched again when this changes.
        bool operator==(const Line&) const = default;
    };

    EntryList(Workbench& workbench, const QString& name, const QString& addText, const QString& emptyText);

protected:
    virtual std::vector<Line> lines(OpenScene& open, ObjectKey scatter) const = 0;
    virtual QIcon pictureOf(OpenScene& open, ObjectKey scatter, int row) const = 0;
    /// `button` is the parent for a popup.
    virtual void add(OpenScene& open, ObjectKey scatter, QWidget* button) = 0;
    virtual void remove(OpenScene& open, ObjectKey scatter, int row) = 0;

    /// Call once, from the constructor.
    template <class Entry>
    void addForm(std::vector<Entry> Scatter::*list,
                 std::function<Symbol(OpenScene&, const Entry&)> texture = {})
    {
        const auto read = [this, list](OpenScene& open, std::size_t) -> std::optional<Entry> {
            const std::vector<Entry>& entries = ruleOf(open.scene(), scatter()).*list;
            return currentRow() < entries.size() ? std::optional(entries[currentRow()]) : std::nullopt;
        };
        const auto write = [this, list](OpenScene&, Scene& scene, const std::function<void(Entry&)>& change) {
            if (currentRow() < (ruleOf(scene, scatter()).*list).size())
                change((editRule(scene, scatter()).*list)[currentRow()]);
        };
        showForm(sceneForm<Entry>(workbench_, {.read = read, .write = write, .texture = std::move(texture)},
                                  FormLayout::Plain));
    }

    Workbench& workbench() const { return workbench_; }
    /// None unless one scatter is selected alone.
    ObjectKey scatter() const;
    void selectLastRow();
    void showEvent(QShowEvent* event) override;

private:
    std::size_t currentRow() const;
    void showForm(PropertyForm* form);
    void refresh();

    Workbench& workbench_;
    QListWidget* list_;
    QWidget* empty_;
    QToolButton* remove_;
    std::vector<Line> shown_;
};

/// The frames and animations that a scatter places, with their weights. It takes frames dropped on it.
QWidget* createFrameList(Workbench& workbench);
/// The objects that a scatter keeps clear of, with their margins.
QWidget* createAvoidList(Workbench& workbench);

} // namespace diorama
