#include "core/edit/selection.h"

#include <iterator>

namespace diorama {
namespace {

template <class T>
std::vector<T> sortedOnce(std::vector<T> items)
{
    if (!std::ranges::is_sorted(items))
        std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

template <class Operation>
Selection combine(const Selection& a, const Selection& b, Operation operation)
{
    std::vector<ObjectKey> objects;
    std::vector<ScatterInstance> instances;
    operation(a.objects(), b.objects(), std::back_inserter(objects));
    operation(a.instances(), b.instances(), std::back_inserter(instances));
    return Selection(std::move(objects), std::move(instances));
}

} // namespace

Selection::Selection(std::vector<ObjectKey> objects, std::vector<ScatterInstance> instances)
    : objects_(sortedOnce(std::move(objects))), instances_(sortedOnce(std::move(instances)))
{
}

Selection Selection::with(const Selection& other) const
{
    return combine(*this, other, std::ranges::set_union);
}

Selection Selection::without(const Selection& other) const
{
    return combine(*this, other, std::ranges::set_difference);
}

Selection Selection::within(const Scene& scene) const
{
    const auto gone = [&](ObjectKey key) { return !scene.contains(key); };
    Selection result = *this;
    if (std::ranges::any_of(objects(), gone))
        std::erase_if(result.objects_.edit(), gone);
    if (std::ranges::any_of(instances(), gone, &ScatterInstance::scatter))
        std::erase_if(result.instances_.edit(),
                      [&](ScatterInstance instance) { return gone(instance.scatter); });
    return result;
}

} // namespace diorama
