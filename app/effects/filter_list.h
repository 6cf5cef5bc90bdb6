#pragma once

#include "app/effects/filter_card.h"

class QPushButton;
class QVBoxLayout;

namespace diorama {

class Section;

/// A section of the inspector for one stack of filters, or for a layer's shader. It hides while it has no
/// place to edit. Its cards are named NAME.0, NAME.1 and so on, and its button NAME.add.
class FilterList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FilterList)

public:
    FilterList(Workbench& workbench, const QString& name, const QString& title, FilterPlaces places);

    /// Opens the list of what can be added.
    void offerFilters();

private:
    void refresh();
    void reveal(QWidget* widget);
    void askForShader(bool fresh);
    void add(const Filter& filter);

    Workbench& workbench_;
    FilterPlaces places_;
    Section* section_;
    QVBoxLayout* cardLayout_;
    QPushButton* add_;
    std::vector<FilterCard*> cards_;
    bool step_ = false;
};

} // namespace diorama
