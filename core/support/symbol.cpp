#include "core/support/symbol.h"

#include <array>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace diorama {
namespace {

/// Texts never move once added, so reading needs no lock.
class SymbolPool {
public:
    SymbolPool() { add({}); }

    std::uint32_t add(std::string_view text)
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = indices_.find(text); found != indices_.end())
            return found->second;
        const auto index = static_cast<std::uint32_t>(indices_.size());
        std::unique_ptr<Block>& block = blocks_.at(index / kBlockSize);
        if (!block)
            block = std::make_unique<Block>();
        indices_.emplace((*block)[index % kBlockSize] = text, index);
        return index;
    }

    const std::string& text(std::uint32_t index) const
    {
        return (*blocks_[index / kBlockSize])[index % kBlockSize];
    }

private:
    static constexpr std::size_t kBlockSize = 4096;
    using Block = std::array<std::string, kBlockSize>;

    std::mutex mutex_;
    std::unordered_map<std::string_view, std::uint32_t> indices_;
    std::array<std::unique_ptr<Block>, 65536> blocks_;
};

SymbolPool& pool()
{
    static SymbolPool instance;
    return instance;
}

} // namespace

Symbol::Symbol(std::string_view text) : index_(text.empty() ? 0 : pool().add(text)) {}

const std::string& Symbol::str() const
{
    return pool().text(index_);
}

} // namespace diorama
