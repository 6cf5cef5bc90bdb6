#include "core/level/blocks.h"
#include "core/level/layout.h"
#include "core/level/special_frames.h"
#include "core/level/tile_map.h"
#include "render/runtime/world_state.h"

#include <cmath>

namespace diorama::game {
namespace {

/// The box of the frame that holds a box of the world. Empty if the sprite has no area.
Box boxInFrame(const diorama::Pose& pose, const Box& area)
{
    Box inFrame;
    for (const Point corner :
         {area.min, area.max, Point(area.min.x, area.max.y), Point(area.max.x, area.min.y)}) {
        if (const std::optional<Point> point = pose.inFrame(corner))
            inFrame.add(*point);
    }
    return inFrame;
}

/// A parallelogram and a box meet unless a side of one of them parts the two.
bool touches(const diorama::Pose& pose, const Box& quad, const Box& area)
{
    Box inWorld;
    for (const Point corner : pose.corners(quad))
        inWorld.add(corner);
    return inWorld.overlaps(area) && boxInFrame(pose, area).overlaps(quad);
}

glm::vec4 channelsOf(diorama::Color color, float alpha)
{
    return {glm::vec2(color.r, color.g) / 255.0F, glm::vec2(color.b / 255.0F, alpha)};
}

/// `at` is 0 to 1 across the untrimmed frame, whose triangles meet from top left to bottom right.
glm::vec4 cornerTintAt(const Table& table, Address corners, glm::vec2 at)
{
    const auto corner = [&](int index) {
        return channelsOf(unpackColor(unpackBits(table[corners][index])), table[corners + 1][index]);
    };
    const auto [nearer, farther] = std::minmax(at.x, at.y);
    return corner(0) * (1 - farther) + corner(at.x > at.y ? 1 : 2) * (farther - nearer) + corner(3) * nearer;
}

std::uint8_t byteOf(float channel)
{
    return static_cast<std::uint8_t>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
}

Point nearestPixel(Point point)
{
    return {std::floor(point.x + 0.5), std::floor(point.y + 0.5)};
}

/// All but its place on the screen.
Quad looksOf(const Table& table, const LevelLayer& layer, const SpriteState& sprite,
             const diorama::Pose& pose)
{
    Quad quad{.picture = pageOfFrame(table, pose.frame),
              .blend = static_cast<Blend>(layer.blend),
              .tintMode = static_cast<TintMode>(sprite.tintMode),
              .tintBlend = pose.tintBlend};
    const Texel& source = table[pose.frame];
    const Texel& drawn = table[pose.frame + 1];
    const bool turned = table[pose.frame + 3].y != 0;
    for (int corner = 0; corner < 4; ++corner) {
        const bool right = corner % 2 == 1;
        const bool below = corner >= 2;
        quad.uv[corner] = {(turned ? !below : right) ? source.z : source.x,
                           (turned ? right : below) ? source.w : source.y};
        glm::vec4 color = channelsOf(sprite.tint, pose.alpha * layer.alpha);
        if (sprite.corners != 0) {
            const glm::vec2 point(right ? drawn.z : drawn.x, below ? drawn.w : drawn.y);
            color *= cornerTintAt(table, sprite.corners, point / glm::vec2(table[pose.frame + 2]));
        }
        quad.colors[corner] = {byteOf(color.x), byteOf(color.y), byteOf(color.z), byteOf(color.w)};
    }
    return quad;
}

/// Calls `visit(corners, uv)` for each copy of a tiled frame that shows in `seen`, which is a box of the
/// frame.
template <class Visit>
void forEachCopy(const Table& table, Address frame, double time, const Box& seen, Visit visit)
{
    constexpr double kMostAlongAxis = 512;
    const Box quad = quadOfFrame(table, frame);
    const Tiling tiling = tilingAt(table, frame, time);
    std::array<std::vector<glm::dvec4>, 2> spans; // From, to, and the same on the page.
    for (int axis = 0; axis < 2; ++axis) {
        const bool stretched = !(tiling.period[axis] > 0);
        const double period = stretched ? quad.size()[axis] : tiling.period[axis];
        const double start = stretched ? quad.min[axis] : tiling.start[axis];
        const double first = std::floor((std::max(quad.min[axis], seen.min[axis]) - start) / period);
        for (int copy = 0; copy < kMostAlongAxis; ++copy) {
            const double edge = start + (first + copy) * period;
            if (!(edge < std::min(quad.max[axis], seen.max[axis])))
                break;
            const Point ends(std::max(edge, quad.min[axis]), std::min(edge + period, quad.max[axis]));
            const double low = table[frame][axis];
            spans[axis].emplace_back(ends, low + (ends - edge) / period * (table[frame][axis + 2] - low));
        }
    }
    for (const glm::dvec4& y : spans[1]) {
        for (const glm::dvec4& x : spans[0])
            visit(Box{{x.x, y.x}, {x.y, y.y}}, Corners{{{x.z, y.z}, {x.w, y.z}, {x.z, y.w}, {x.w, y.w}}});
    }
}

} // namespace

/// `accept(store, slot, window)` judges each sprite that is near.
template <class Accept>
void World::State::search(const Rect& area, Layer layer, bool resting, std::vector<Sprite>& found,
                          Accept accept)
{
    Window window{{}, {camera.x, camera.y}, SplitTime(time).wrapped()};
    window.box.add(Point(area.x, area.y) - window.camera);
    window.box.add(Point(area.x + area.width, area.y + area.height) - window.camera);
    found.clear();
    forEachLayer(layer, [&](std::uint32_t index) {
        const SpriteStore& store = layers[index].settled();
        const Window nearby{window.box.grown(resting ? layers[index].overhang() : 0), window.camera,
                            window.time};
        const auto first = std::ssize(found);
        store.forEachNear(file.level.table, nearby, [&](Slot slot) {
            if (!layers[index].isTile(slot) && accept(store, slot, window))
                found.push_back(spriteAt(index, slot));
        });
        std::sort(found.begin() + first, found.end(),
                  [&](Sprite a, Sprite b) { return store.drawsBefore(a.slot, b.slot); });
    });
    std::reverse(found.begin(), found.end());
}

void World::spritesAt(Vec2 point, std::vector<Sprite>& found, Layer layer) const
{
    spritesIn({point.x, point.y, 0, 0}, found, layer);
}

void World::spritesIn(const Rect& area, std::vector<Sprite>& found, Layer layer) const
{
    const Table& table = state_->file.level.table;
    state_->search(area, layer, false, found, [&](const SpriteStore& store, Slot slot, const Window& window) {
        const diorama::Pose pose = poseOf(table, store.record(slot), window.time);
        const Point shift = window.camera * pose.scroll;
        return pose.alpha > 0 && touches(pose, quadOfFrame(table, pose.frame),
                                         {window.box.min + shift, window.box.max + shift});
    });
}

void World::standingIn(const Rect& area, std::vector<Sprite>& found, Layer layer) const
{
    const Table& table = state_->file.level.table;
    state_->search(area, layer, true, found, [&](const SpriteStore& store, Slot slot, const Window& window) {
        const Footing footing = footingOf(table, store.record(slot));
        const Drift drift = store.arrays().drifts.empty() ? Drift{} : store.arrays().drifts[slot];
        return window.box.contains(footing.position - window.camera * footing.scroll + Point(drift.offset) +
                                   Point(drift.velocity) * window.time);
    });
}

void World::visibleQuads(std::vector<Quad>& quads, Layer layer) const
{
    State& state = *state_;
    const Level& level = state.file.level;
    const diorama::Camera lens = state.lens();
    const Rect area = state.currentViewport();
    const Window window{lens.stageBox(), lens.position, SplitTime(state.time).wrapped()};
    quads.clear();
    state.forEachLayer(layer, [&](std::uint32_t index) {
        state.revealTiles(index, tileViewOf(lens, state.pixelsPerUnit));
        const SpriteStore& store = state.layers[index].settled();
        state.quadLists[index].update(level.table, store, {window});
        for (const Slot slot : state.quadLists[index].ordered()) {
            if (!level.layers[index].visible || !store.isNear(level.table, slot, window))
                continue;
            diorama::Pose pose = poseOf(level.table, store.record(slot), state.time);
            if (pose.alpha <= 0)
                continue;
            Quad quad = looksOf(level.table, level.layers[index], state.layers[index].read(slot), pose);
            quad.sprite = state.layers[index].isTile(slot) ? Sprite{} : state.spriteAt(index, slot);
            Point scrolled = lens.position * pose.scroll;
            if (level.pixelArt) {
                if ((unpackBits(level.table[styleOf(store.record(slot))].y) & layout::kUnsnapped) == 0)
                    pose.corner = nearestPixel(pose.corner);
                scrolled = nearestPixel(scrolled * lens.zoom) / lens.zoom;
            }
            const auto add = [&](const std::array<Point, 4>& corners) {
                std::ranges::transform(corners, quad.screen.begin(), [&](Point corner) {
                    return vectorOf(lens.stageToScreen(corner - scrolled) + Point(area.x, area.y));
                });
                quads.push_back(quad);
            };
            const FrameKind kind = kindOfFrame(level.table, pose.frame);
            if (kind == FrameKind::Picture) {
                add(pose.corners(quadOfFrame(level.table, pose.frame)));
            } else if (kind == FrameKind::Tiled) {
                const Box seen = boxInFrame(pose, {window.box.min + scrolled, window.box.max + scrolled});
                forEachCopy(level.table, pose.frame, state.time, seen,
                            [&](const Box& copy, const Corners& uv) {
                                quad.uv = uv;
                                add(pose.corners(copy));
                            });
            } else if (std::array<Point, 4> at{};
                       kind == FrameKind::Patch && solidCornersOf(level.table, pose.frame, at)) {
                add({pose.at(at[0]), pose.at(at[1]), pose.at(at[2]), pose.at(at[3])});
            }
        }
    });
}

std::vector<Picture> World::pictures() const
{
    const Level& level = state_->file.level;
    std::vector<Picture> pictures;
    pictures.reserve(level.pages.size());
    for (const std::shared_ptr<const Page>& page : level.pages) {
        pictures.push_back({page->width, page->height,
                            level.pixelArt || page->filter == TextureFilter::Nearest,
                            page->pixels.empty() ? nullptr : page->pixels.data()});
    }
    return pictures;
}

} // namespace diorama::game
