#include "render/page_runs.h"

#include "core/level/blocks.h"
#include "core/level/layout.h"

namespace diorama {
namespace {

/// False if there is no unit left for it.
bool addPage(PageRun& run, int page, int units)
{
    if (std::find(run.pages.begin(), run.pages.begin() + run.pageCount, page) !=
        run.pages.begin() + run.pageCount)
        return true;
    if (run.pageCount >= units)
        return false;
    run.pages[run.pageCount++] = page;
    return true;
}

/// Leaves the run as it was if they do not all fit.
template <class ForEachPage>
bool addPages(PageRun& run, int units, ForEachPage forEachPage)
{
    const int before = run.pageCount;
    bool fit = true;
    forEachPage([&](int page) { fit = addPage(run, page, units) && fit; });
    if (!fit && before > 0)
        run.pageCount = before;
    return fit;
}

} // namespace

void extendRuns(std::vector<PageRun>& runs, const Level& level, const SpriteStore& store,
                std::span<const Slot> slots, int units)
{
    if (slots.empty())
        return;
    if (runs.empty())
        runs.emplace_back();

    // Usually the whole layer's pages fit, and no sprite needs looking at.
    const auto pagesOfLayer = [&](auto add) {
        for (const int page : store.pages()) {
            if (level.pages[page])
                add(page);
        }
    };
    if (PageRun whole = runs.back(); addPages(whole, units, pagesOfLayer)) {
        whole.count += slots.size();
        runs.back() = whole;
        return;
    }

    for (const Slot slot : slots) {
        const Texel& style = level.table[styleOf(store.record(slot))];
        const auto pagesOfSprite = [&](auto add) {
            forEachFrame(level.table, unpackBits(style.x), (unpackBits(style.y) & layout::kPlaysClip) != 0,
                         [&](Address frame) { add(pageOfFrame(level.table, frame)); });
        };
        if (!addPages(runs.back(), units, pagesOfSprite) && runs.back().count > 0) {
            runs.push_back({runs.back().first + runs.back().count});
            addPages(runs.back(), units, pagesOfSprite);
        }
        ++runs.back().count;
    }
}

} // namespace diorama
