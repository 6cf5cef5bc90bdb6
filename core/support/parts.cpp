#include "core/support/parts.h"

#include <algorithm>

namespace diorama {

bool Parts::operator==(const Parts& other) const
{
    return parts_.size() == other.parts_.size() && std::ranges::all_of(parts_, [&](const auto& part) {
               const Part* theirs = other.find(part->kind);
               return theirs && (theirs == part.get() || part->equals(*theirs));
           });
}

const Parts::Part* Parts::find(Kind kind) const
{
    const auto found = std::ranges::find(parts_, kind, &Part::kind);
    return found == parts_.end() ? nullptr : found->get();
}

std::shared_ptr<Parts::Part>& Parts::placeFor(Kind kind)
{
    const auto found = std::ranges::find(parts_, kind, &Part::kind);
    return found == parts_.end() ? parts_.emplace_back() : *found;
}

void Parts::remove(Kind kind)
{
    std::erase_if(parts_, [&](const auto& part) { return part->kind == kind; });
}

} // namespace diorama
