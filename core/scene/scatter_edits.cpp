#include "core/scene/scatter_edits.h"

namespace diorama {

const InstanceEdit* InstanceEdits::find(std::uint64_t id) const
{
    const Bucket& bucket = *(*buckets_)[bucketOf(id)];
    const auto found = bucket.find(id);
    return found == bucket.end() ? nullptr : &*found->second;
}

void InstanceEdits::set(std::uint64_t id, InstanceEdit edit)
{
    size_ += buckets_.edit()[bucketOf(id)].edit().insert_or_assign(id, std::move(edit)).second ? 1 : 0;
}

void InstanceEdits::remove(std::uint64_t id)
{
    if (find(id))
        size_ -= buckets_.edit()[bucketOf(id)].edit().erase(id);
}

std::vector<std::uint64_t> InstanceEdits::idsChangedFrom(const InstanceEdits& other) const
{
    std::vector<std::uint64_t> changed;
    if (buckets_.sameAs(other.buckets_))
        return changed;
    for (std::size_t index = 0; index < buckets_->size(); ++index) {
        const Shared<Bucket>& ours = (*buckets_)[index];
        const Shared<Bucket>& theirs = (*other.buckets_)[index];
        if (ours.sameAs(theirs))
            continue;
        for (const auto& [id, edit] : *ours) {
            const auto found = theirs->find(id);
            if (found == theirs->end() || found->second != edit)
                changed.push_back(id);
        }
        for (const auto& [id, edit] : *theirs) {
            if (!ours->contains(id))
                changed.push_back(id);
        }
    }
    std::ranges::sort(changed);
    return changed;
}

} // namespace diorama
