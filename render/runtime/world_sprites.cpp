#include "render/runtime/spawned_scopes.h"
#include "render/runtime/world_state.h"

#include <cmath>

namespace diorama::game {
namespace {

bool areFinite(std::initializer_list<double> numbers)
{
    return std::all_of(numbers.begin(), numbers.end(), [](double number) { return std::abs(number) < 1e30; });
}

template <class Change>
bool changeSprite(LiveLayer* layer, Slot slot, Change change)
{
    if (!layer)
        return false;
    SpriteState sprite = layer->read(slot);
    change(sprite);
    return layer->write(slot, sprite);
}

} // namespace

bool World::exists(Sprite sprite) const
{
    return state_->live(sprite) != nullptr;
}

std::optional<Properties> World::get(Sprite sprite) const
{
    const LiveLayer* layer = state_->live(sprite);
    if (!layer)
        return std::nullopt;
    const SpriteState state = layer->read(sprite.slot);
    return Properties{.x = state.position.x,
                      .y = state.position.y,
                      .scrollFactorX = state.scroll.x,
                      .scrollFactorY = state.scroll.y,
                      .rotation = state.rotation,
                      .scaleX = state.scale.x,
                      .scaleY = state.scale.y,
                      .alpha = state.alpha,
                      .bend = state.bend,
                      .tintBlend = state.tintBlend,
                      .originX = state.originX,
                      .originY = state.originY,
                      .tint = std::bit_cast<Color>(state.tint),
                      .tintMode = static_cast<TintMode>(state.tintMode)};
}

bool World::set(Sprite sprite, const Properties& properties)
{
    const Properties& to = properties;
    return areFinite({to.x, to.y, to.scrollFactorX, to.scrollFactorY, to.rotation, to.scaleX, to.scaleY,
                      to.alpha, to.bend, to.tintBlend, to.originX.value_or(0), to.originY.value_or(0)}) &&
           to.tintMode <= TintMode::HardLight &&
           changeSprite(state_->live(sprite), sprite.slot, [&](SpriteState& state) {
               state.position = {to.x, to.y};
               state.scroll = {to.scrollFactorX, to.scrollFactorY};
               state.rotation = to.rotation;
               state.scale = {to.scaleX, to.scaleY};
               state.alpha = to.alpha;
               state.bend = to.bend;
               state.tintBlend = to.tintBlend;
               state.originX = to.originX;
               state.originY = to.originY;
               state.tint = {to.tint.r, to.tint.g, to.tint.b};
               state.tintMode = static_cast<diorama::TintMode>(to.tintMode);
           });
}

std::optional<Vec2> World::position(Sprite sprite) const
{
    if (!exists(sprite))
        return std::nullopt;
    return vectorOf(
        footingOf(state_->file.level.table, state_->storeOf(sprite).record(sprite.slot)).position);
}

bool World::setPosition(Sprite sprite, Vec2 position)
{
    return areFinite({position.x, position.y}) &&
           changeSprite(state_->live(sprite), sprite.slot,
                        [&](SpriteState& state) { state.position = pointOf(position); });
}

std::optional<Pose> World::pose(Sprite sprite) const
{
    if (!exists(sprite))
        return std::nullopt;
    const Table& table = state_->file.level.table;
    const diorama::Pose now = poseOf(table, state_->storeOf(sprite).record(sprite.slot), state_->time);
    Pose pose{vectorOf(now.origin), {}, now.alpha};
    std::ranges::transform(now.corners(quadOfFrame(table, now.frame)), pose.corners.begin(), vectorOf);
    return pose;
}

bool World::isVisible(Sprite sprite) const
{
    return exists(sprite) && state_->storeOf(sprite).state(sprite.slot) == SlotState::Shown;
}

bool World::setVisible(Sprite sprite, bool visible)
{
    if (!exists(sprite))
        return false;
    if (visible != isVisible(sprite))
        state_->storeOf(sprite).setState(sprite.slot, visible ? SlotState::Shown : SlotState::Hidden);
    return true;
}

bool World::setFrame(Sprite sprite, Frame frame)
{
    const NameEntry* entry = state_->entry(frame);
    return entry && changeSprite(state_->live(sprite), sprite.slot, [&](SpriteState& state) {
               state.picture = state_->names().valuesOf(*entry)[0];
               state.playsClip = false;
           });
}

bool World::play(Sprite sprite, Animation animation, Repeat repeat)
{
    const NameEntry* entry = state_->entry(animation);
    LiveLayer* layer = state_->live(sprite);
    return entry && layer &&
           layer->play(sprite.slot, state_->names().valuesOf(*entry)[0], repeat == Repeat::Once,
                       SplitTime(state_->time).whole);
}

bool World::playMotion(Sprite sprite, Motion motion)
{
    const NameEntry* entry = state_->entry(motion);
    LiveLayer* layer = state_->live(sprite);
    if (!entry || !layer)
        return false;
    const std::uint32_t gravityClass = state_->file.extras.layers[sprite.layer.index].gravityClass;
    return layer->playMotion(sprite.slot, state_->names().valuesOf(*entry)[gravityClass],
                             SplitTime(state_->time).whole);
}

bool World::stopMotion(Sprite sprite)
{
    return changeSprite(state_->live(sprite), sprite.slot, [](SpriteState& state) { state.motion = 0; });
}

Sprite World::spawn(Layer layer, Frame frame, Vec2 position)
{
    const NameEntry* entry = state_->entry(frame);
    LiveLayer* live = state_->live(layer);
    if (!entry || !live || !areFinite({position.x, position.y}))
        return {};
    SpriteState sprite;
    sprite.position = pointOf(position);
    sprite.scroll = state_->file.extras.layers[layer.index].scroll;
    sprite.picture = state_->names().valuesOf(*entry)[0];
    const Slot slot = live->spawn(sprite);
    return slot == kNoSlot ? Sprite{} : state_->spriteAt(layer.index, slot);
}

bool World::remove(Sprite sprite)
{
    LiveLayer* layer = state_->live(sprite);
    if (layer) {
        layer->remove(sprite.slot);
        forgetScopeOf(*this, sprite);
    }
    return layer != nullptr;
}

} // namespace diorama::game
