#pragma once

#include "core/support/shared.h"

#include <algorithm>
#include <array>
#include <vector>

namespace diorama {

/// A growing array in copy-on-write chunks. Copying it, changing one element and finding what changed between
/// two copies all take microseconds at millions of elements.
template <class T>
class ChunkedVector {
public:
    static constexpr std::size_t kChunkSize = 128;

    std::size_t size() const { return size_; }

    /// Elements at and past `size()` read as `T{}`.
    const T& operator[](std::size_t index) const
    {
        return (*(*shelf(index / kShelfSpan))[index / kChunkSize % kShelfSize])[index % kChunkSize];
    }

    /// Grows to hold `index`.
    T& edit(std::size_t index)
    {
        if (index >= size_) {
            size_ = index + 1;
            shelves_.resize(index / kShelfSpan + 1);
        }
        return shelves_[index / kShelfSpan]
            .edit()[index / kChunkSize % kShelfSize]
            .edit()[index % kChunkSize];
    }

    /// Calls `visit(firstIndex, ours, theirs)` with the elements of each chunk that the two do not share.
    template <class Visit>
    void forEachUnsharedChunk(const ChunkedVector& other, Visit visit) const
    {
        for (std::size_t s = 0; s < std::max(shelves_.size(), other.shelves_.size()); ++s) {
            if (shelf(s).sameAs(other.shelf(s)))
                continue;
            for (std::size_t c = 0; c < kShelfSize; ++c) {
                const Shared<Chunk>& ours = (*shelf(s))[c];
                const Shared<Chunk>& theirs = (*other.shelf(s))[c];
                if (!ours.sameAs(theirs))
                    visit(s * kShelfSpan + c * kChunkSize, *ours, *theirs);
            }
        }
    }

private:
    static constexpr std::size_t kShelfSize = 128;
    static constexpr std::size_t kShelfSpan = kShelfSize * kChunkSize;
    using Chunk = std::array<T, kChunkSize>;
    using Shelf = std::array<Shared<Chunk>, kShelfSize>;

    const Shared<Shelf>& shelf(std::size_t index) const
    {
        return index < shelves_.size() ? shelves_[index] : emptyShelf_;
    }

    std::vector<Shared<Shelf>> shelves_;
    Shared<Shelf> emptyShelf_;
    std::size_t size_ = 0;
};

} // namespace diorama
