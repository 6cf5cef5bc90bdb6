#include "core/scene/object_list.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::size_t kRunSize = 4096;

} // namespace

ObjectKey ObjectList::operator[](std::size_t row) const
{
    const std::size_t run = runOf(row);
    return (*runs_[run])[row - startOf(run)];
}

std::vector<ObjectKey> ObjectList::slice(std::size_t from, std::size_t to) const
{
    std::vector<ObjectKey> keys;
    keys.reserve(to - from);
    for (std::size_t run = runOf(from); from < to; from = ends_[run++]) {
        const std::size_t end = std::min<std::size_t>(to, ends_[run]);
        keys.insert(keys.end(), runs_[run]->data() + (from - startOf(run)),
                    runs_[run]->data() + (end - startOf(run)));
    }
    return keys;
}

bool ObjectList::sameAs(const ObjectList& other) const
{
    return std::ranges::equal(runs_, other.runs_, &Run::sameAs);
}

void ObjectList::insert(std::size_t row, std::span<const ObjectKey> keys)
{
    if (runs_.empty()) {
        runs_.emplace_back();
        ends_.push_back(0);
    }
    const std::size_t run = std::min(runOf(row), runs_.size() - 1);
    std::vector<ObjectKey>& target = runs_[run].edit();
    target.insert(target.begin() + (row - startOf(run)), keys.begin(), keys.end());
    if (target.size() > 2 * kRunSize) {
        std::vector<Run> pieces;
        for (std::size_t at = 0; at < target.size(); at += kRunSize)
            pieces.emplace_back(
                std::vector(target.data() + at, target.data() + std::min(at + kRunSize, target.size())));
        runs_.insert(runs_.erase(runs_.begin() + run), pieces.begin(), pieces.end());
    }
    recount();
}

void ObjectList::erase(std::span<const std::size_t> rows)
{
    for (auto next = rows.begin(); next != rows.end();) {
        const std::size_t run = runOf(*next);
        std::vector<ObjectKey>& keys = runs_[run].edit();
        for (; next != rows.end() && *next < ends_[run]; ++next)
            keys[*next - startOf(run)] = kNoObject;
        std::erase(keys, kNoObject);
    }
    recount();
}

std::size_t ObjectList::runOf(std::size_t row) const
{
    return std::ranges::upper_bound(ends_, row) - ends_.begin();
}

void ObjectList::recount()
{
    std::erase_if(runs_, [](const Run& run) { return run->empty(); });
    ends_.clear();
    for (const Run& run : runs_)
        ends_.push_back(static_cast<std::uint32_t>(size() + run->size()));
}

} // namespace diorama
