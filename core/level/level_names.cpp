#include "core/level/level_names.h"

#include <tuple>

namespace diorama {
namespace {

using NameKey = std::tuple<NameKind, std::string_view, std::string_view>;

NameKey nameKeyOf(const LevelNames& names, const NameEntry& entry)
{
    return {entry.kind, names.textOf(entry.texture), names.textOf(entry.name)};
}

template <class Key, class KeyOf>
std::span<const NameEntry> entriesWith(std::span<const NameEntry> entries, const Key& key, KeyOf keyOf)
{
    const auto first = std::partition_point(entries.begin(), entries.end(),
                                            [&](const NameEntry& entry) { return keyOf(entry) < key; });
    return {first, std::partition_point(first, entries.end(),
                                        [&](const NameEntry& entry) { return keyOf(entry) == key; })};
}

template <class Pool, class Items>
Slice appendSlice(Pool& pool, const Items& items)
{
    const Slice slice{static_cast<std::uint32_t>(pool.size()), static_cast<std::uint32_t>(items.size())};
    pool.insert(pool.end(), items.begin(), items.end());
    return slice;
}

} // namespace

std::span<const NameEntry> LevelNames::find(NameKind kind, std::string_view texture,
                                            std::string_view name) const
{
    return entriesWith(entries, NameKey(kind, texture, name),
                       [this](const NameEntry& entry) { return nameKeyOf(*this, entry); });
}

std::span<const NameEntry> LevelNames::all(NameKind kind) const
{
    return entriesWith(entries, kind, [](const NameEntry& entry) { return entry.kind; });
}

NameEntry& LevelNames::add(NameKind kind, std::string_view texture, std::string_view name,
                           std::span<const std::uint32_t> itsValues)
{
    const bool sameTexture = !entries.empty() && textOf(entries.back().texture) == texture;
    entries.push_back({.kind = kind,
                       .texture = sameTexture ? entries.back().texture : appendSlice(text, texture),
                       .name = appendSlice(text, name),
                       .values = appendSlice(values, itsValues)});
    return entries.back();
}

void LevelNames::sort()
{
    std::stable_sort(entries.begin(), entries.end(), [this](const NameEntry& a, const NameEntry& b) {
        return nameKeyOf(*this, a) < nameKeyOf(*this, b);
    });
}

} // namespace diorama
