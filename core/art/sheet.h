#pragma once

#include "core/level/page.h"
#include "core/scene/texture.h"
#include "core/support/error.h"

#include <memory>
#include <unordered_map>

namespace diorama {

struct SheetFrame {
    Symbol name;
    FrameShape shape; ///< `page` indexes the sheet's own pages.
};

/// A texture's art, read from whatever format and made ready to draw: sampling a frame's `source` with either
/// filter, at any mip level up to `kMaxMipLevel`, gives what its loose picture would.
struct Sheet {
    std::vector<std::shared_ptr<const Page>> pages;
    std::vector<SheetFrame> frames; ///< Never empty. A plain picture has one, with an empty name.
    std::unordered_map<std::uint32_t, int> frameIndex; ///< By `Symbol::index()`.
    std::map<std::string, FrameAnimation> animations;  ///< The file's own.
    std::vector<Error> notes;                          ///< Worth telling, but not errors.

    /// Null if absent. An empty name finds the first.
    const SheetFrame* find(Symbol name) const
    {
        if (name.empty())
            return &frames.front();
        const auto found = frameIndex.find(name.index());
        return found == frameIndex.end() ? nullptr : &frames[found->second];
    }
};

} // namespace diorama
