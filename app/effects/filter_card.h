#pragma once

#include "app/widgets/scene_form.h"
#include "core/effects/filter_edits.h"
#include "core/effects/shader_code.h"

#include <QCoreApplication>
#include <QFrame>

class QCheckBox;
class QLabel;
class QToolButton;

namespace diorama {

/// Gives the places that a list of filters edits together. The first one's filters are shown.
using FilterPlaces = std::function<std::vector<FilterPlace>(OpenScene&)>;

/// What decides a card's rows.
struct FilterLook {
    std::string type;
    std::string shader;
    std::shared_ptr<const ShaderCode> code; ///< Null if the file has never been good.
    bool operator==(const FilterLook&) const = default;
};

/// One filter of a stack: a heading that switches, moves and removes it, over its values. It edits the filter
/// at its position in every place that has one of its kind there.
///
/// The heading's controls are named "enabled", "earlier", "later" and "remove", and the rows after their
/// keys.
class FilterCard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(FilterCard)

public:
    FilterCard(Workbench& workbench, FilterPlaces places, std::size_t position, FilterLook look);

    const FilterLook& look() const { return look_; }
    void showFilter(const Filter& filter, std::size_t stackSize, const std::optional<Error>& problem);

private:
    QWidget* createHeading();
    void addRows(QBoxLayout& rows);
    PropertyForm* createForm(std::vector<FormProperty> properties);
    QWidget* createPictureRow(const ShaderSetting& setting);

    bool isOwn(std::span<const Filter> filters) const;
    void applyTo(Scene& scene, const std::function<void(std::vector<Filter>&)>& change) const;
    void edit(const QString& label, const std::function<void(std::vector<Filter>&)>& change);

    Workbench& workbench_;
    FilterPlaces places_;
    std::size_t position_;
    FilterLook look_;
    QCheckBox* enabled_ = nullptr;
    QToolButton* earlier_ = nullptr;
    QToolButton* later_ = nullptr;
    QLabel* problem_;
    std::vector<std::function<void(const Filter&)>> pictureShowers_;
};

} // namespace diorama
