#include "core/level/table.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

namespace diorama {
namespace {

std::uint32_t hashOf(std::span<const Texel> block)
{
    std::uint64_t hash = block.size();
    for (const Texel& texel : block) {
        std::array<std::uint64_t, 2> words{};
        std::memcpy(words.data(), &texel, sizeof words);
        hash = (std::rotl(hash, 29) ^ words[0]) * 0x9E3779B97F4A7C15U;
        hash = (std::rotl(hash, 29) ^ words[1]) * 0xC2B2AE3D27D4EB4FU;
    }
    return static_cast<std::uint32_t>(((hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15U) >> 32);
}

} // namespace

Identity::Identity()
{
    static std::atomic<std::uint64_t> last = 0;
    value_ = ++last;
}

Table::Table(std::vector<Texel> texels) : texels_(std::move(texels)), stamps_(texels_.size() / kStampSpan + 1)
{
}

Address Table::share(std::span<const Texel> block)
{
    if (sharedCount_ * 2 >= buckets_.size())
        growBuckets();
    const std::uint32_t hash = hashOf(block);
    const std::size_t mask = buckets_.size() - 1;
    std::size_t at = hash & mask;
    for (; buckets_[at].address != 0; at = (at + 1) & mask) {
        const Bucket& bucket = buckets_[at];
        if (bucket.hash == hash && bucket.address + block.size() <= texels_.size() &&
            std::memcmp(&texels_[bucket.address], block.data(), block.size_bytes()) == 0)
            return bucket.address;
    }
    ++sharedCount_;
    buckets_[at] = {hash, append(block)};
    return buckets_[at].address;
}

Address Table::append(std::span<const Texel> block)
{
    if (texels_.size() + block.size() > kMaxSize) {
        overflowed_ = true;
        return 0;
    }
    const auto address = static_cast<Address>(texels_.size());
    texels_.insert(texels_.end(), block.begin(), block.end());
    stamp(address, block.size());
    return address;
}

void Table::overwrite(Address address, std::span<const Texel> block)
{
    std::ranges::copy(block, texels_.begin() + address);
    stamp(address, block.size());
}

void Table::stamp(Address address, std::size_t count)
{
    ++revision_;
    stamps_.resize(texels_.size() / kStampSpan + 1);
    std::fill(stamps_.begin() + address / kStampSpan, stamps_.begin() + (address + count) / kStampSpan + 1,
              revision_);
}

void Table::growBuckets()
{
    std::vector<Bucket> larger(std::max<std::size_t>(buckets_.size() * 2, 1024));
    for (const Bucket& bucket : buckets_) {
        if (bucket.address == 0)
            continue;
        std::size_t at = bucket.hash & (larger.size() - 1);
        while (larger[at].address != 0)
            at = (at + 1) & (larger.size() - 1);
        larger[at] = bucket;
    }
    buckets_ = std::move(larger);
}

} // namespace diorama
