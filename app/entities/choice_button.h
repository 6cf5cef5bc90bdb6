#pragma once

#include "app/widgets/field_button.h"
#include "app/widgets/search_popup.h"

namespace diorama {

/// A button that offers a list to search, which is made when it is clicked.
class ChoiceButton : public FieldButton {
public:
    struct Offer {
        SearchItem item;
        std::function<void()> choose;
    };

    explicit ChoiceButton(std::function<std::vector<Offer>()> offers);
};

} // namespace diorama
