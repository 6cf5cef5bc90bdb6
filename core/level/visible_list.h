#pragma once

#include "core/level/sort.h"
#include "core/level/sprite_store.h"

#include <functional>

namespace diorama {

/// The slots of one layer that may show, in draw order. It covers a margin around the view, so it is rebuilt
/// only when the camera or the time leaves that, and it is patched when sprites change.
class VisibleList {
public:
    struct Query {
        Window window;
        bool cull = true;
        /// Above zero, more sprites than this are thinned out, all but those with a side over `largeSide`.
        std::size_t budget = 0;
        double largeSide = 0;
        const std::function<bool(Slot)>* filter = nullptr;
        Revision filterRevision = 0;
    };

    /// Returns the first position that differs from before, which is the list's size if none does.
    std::size_t update(const Table& table, const SpriteStore& store, const Query& query);

    std::span<const Slot> ordered() const { return slots_; }
    bool sampled() const { return stride_ > 1; }
    /// Changes whenever `ordered` does.
    Revision revision() const { return revision_; }

private:
    bool covers(const SpriteStore& store, const Window& window) const;
    /// Chooses the window and the stride. False if the list can stay as it is.
    bool plan(const SpriteStore& store, const Query& query);
    void collect(const Table& table, const SpriteStore& store, const Query& query, std::size_t block,
                 bool whollyInside);
    void rebuild(const Table& table, const SpriteStore& store, const Query& query);
    std::size_t patch(const Table& table, const SpriteStore& store, const Query& query);

    std::vector<Slot> slots_;
    std::vector<std::uint64_t> listed_; ///< A bit for each slot.
    std::vector<Keyed> found_;
    std::vector<Keyed> scratch_;
    Window window_;
    bool whole_ = false; ///< Most of the layer shows, so all of it is listed.
    Slot stride_ = 1;
    Query query_;
    Revision storeRevision_ = 0;
    Revision revision_ = 0;
};

} // namespace diorama
