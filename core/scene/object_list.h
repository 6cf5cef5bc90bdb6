#pragma once

#include "core/support/shared.h"

#include <span>
#include <vector>

namespace diorama {

/// Names an object within one open scene, through every edit and undo. Never saved. Zero means none.
enum class ObjectKey : std::uint32_t {};
inline constexpr ObjectKey kNoObject{};

/// A list of keys in copy-on-write runs, so that a copy, an insertion or a removal costs little at any size.
class ObjectList {
public:
    std::size_t size() const { return ends_.empty() ? 0 : ends_.back(); }
    bool empty() const { return size() == 0; }
    ObjectKey operator[](std::size_t row) const;
    /// Rows `from` up to `to`.
    std::vector<ObjectKey> slice(std::size_t from, std::size_t to) const;
    /// True if one is an unedited copy of the other.
    bool sameAs(const ObjectList& other) const;

    void insert(std::size_t row, std::span<const ObjectKey> keys);
    /// `rows` ascend.
    void erase(std::span<const std::size_t> rows);

    template <class Visit>
    void forEach(Visit visit) const
    {
        for (const Run& run : runs_) {
            for (const ObjectKey key : *run)
                visit(key);
        }
    }

private:
    using Run = Shared<std::vector<ObjectKey>>;

    std::size_t runOf(std::size_t row) const;
    std::size_t startOf(std::size_t run) const { return run == 0 ? 0 : ends_[run - 1]; }
    void recount();

    std::vector<Run> runs_;
    std::vector<std::uint32_t> ends_;
};

} // namespace diorama
