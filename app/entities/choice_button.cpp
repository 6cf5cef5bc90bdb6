#include "app/entities/choice_button.h"

namespace diorama {

ChoiceButton::ChoiceButton(std::function<std::vector<Offer>()> offers)
{
    connect(this, &QAbstractButton::clicked, this, [this, make = std::move(offers)] {
        const auto all = std::make_shared<const std::vector<Offer>>(make());
        std::vector<SearchItem> items;
        std::ranges::transform(*all, std::back_inserter(items), &Offer::item);
        const auto current =
            static_cast<int>(std::ranges::find(items, text(), &SearchItem::text) - items.begin());
        auto* popup = new SearchPopup(std::move(items), {}, this);
        popup->setPictureSize(0);
        popup->setCurrentItem(current < std::ssize(*all) ? current : 0);
        connect(popup, &SearchPopup::chosen, this, [all](int item) { (*all)[item].choose(); });
        popup->showBelowParent();
    });
}

} // namespace diorama
