#pragma once

#include <glm/vec4.hpp>

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace diorama {

using Texel = glm::vec4;

/// The index of a texel in a `Table`. Zero means none.
using Address = std::uint32_t;

/// Counts changes, so that each copy of some data can ask what it has missed.
using Revision = std::uint64_t;

/// LÖVE has only float textures, and a GPU may alter a denormal or a NaN. Thirty bits plus this bias are
/// neither.
inline constexpr std::uint32_t kBitsBias = 1U << 29;

inline float packBits(std::uint32_t bits)
{
    return std::bit_cast<float>(bits + kBitsBias);
}

inline std::uint32_t unpackBits(float word)
{
    return std::bit_cast<std::uint32_t>(word) - kBitsBias;
}

/// Differs for every object and every copy, so a cache can tell that it has been handed other data.
class Identity {
public:
    Identity();
    Identity(const Identity&) : Identity() {}
    Identity(Identity&&) noexcept = default;
    Identity& operator=(const Identity&) { return *this = Identity(); }
    Identity& operator=(Identity&&) noexcept = default;
    ~Identity() = default;
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_;
};

/// All that a level's sprites share: frames, clips, motions, groups and styles, laid out as in blocks.h.
/// The GPU holds it as one float texture.
class Table {
public:
    static constexpr std::uint32_t kWidth = 4096;
    static constexpr std::uint32_t kMaxSize = 1U << 26;

    Table() = default;
    explicit Table(std::vector<Texel> texels);

    const Texel& operator[](Address address) const { return texels_[address]; }
    std::span<const Texel> texels() const { return texels_; }
    std::size_t size() const { return texels_.size(); }

    /// Stores equal blocks once. Never overwrite the result.
    Address share(std::span<const Texel> block);
    /// A block of the caller's own. Both return none when the table is full.
    Address append(std::span<const Texel> block);
    void overwrite(Address address, std::span<const Texel> block);
    /// True once a block has been turned away.
    bool overflowed() const { return overflowed_; }

    std::uint64_t identity() const { return identity_.value(); }
    Revision revision() const { return revision_; }
    /// When each run of `kStampSpan` texels last changed.
    std::span<const Revision> stamps() const { return stamps_; }
    static constexpr std::uint32_t kStampSpan = 256;

private:
    struct Bucket {
        std::uint32_t hash = 0;
        Address address = 0;
    };

    void stamp(Address address, std::size_t count);
    void growBuckets();

    std::vector<Texel> texels_{4, Texel(packBits(0))};
    std::vector<Revision> stamps_{0};
    std::vector<Bucket> buckets_;
    std::size_t sharedCount_ = 0;
    Revision revision_ = 0;
    bool overflowed_ = false;
    Identity identity_;
};

} // namespace diorama
