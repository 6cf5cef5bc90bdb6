#include "render/runtime/box2d/riders.h"

#include <utility>

namespace diorama::game {
namespace {

std::array<Texel, 3> turningGroup(double angle)
{
    return {Texel(0, 0, angle, 1), Texel(1, 1, packBits(0), packBits(0)), Texel(0)};
}

} // namespace

LiveLayer* RiderMover::layerHolding(Sprite sprite) const
{
    const bool holds = sprite && sprite.layer.index < layers_.size() &&
                       layers_[sprite.layer.index].holds(sprite.slot, sprite.generation);
    return holds ? &layers_[sprite.layer.index] : nullptr;
}

Riders RiderMover::gather(std::span<const Sprite> sprites, const Stance& stance) const
{
    Riders riders{.restingAngle = stance.angle, .angle = stance.angle};
    for (const Sprite sprite : sprites) {
        if (const LiveLayer* layer = layerHolding(sprite)) {
            const SpriteState state = layer->read(sprite.slot);
            riders.sprites.push_back({sprite, stance.undo(state.position), state.rotation - stance.angle});
        }
    }
    return riders;
}

/// The copy of no group is the one that turns. Gives `group` back if the table is full.
Address RiderMover::ownCopyOf(Riders& riders, Address group)
{
    for (const auto& [original, copy] : riders.groups) {
        if (original == group || copy == group)
            return copy;
    }
    std::array<Texel, 3> block = turningGroup(riders.angle - riders.restingAngle);
    if (group != 0) {
        block = {table_[group], table_[group + 1], table_[group + 2]};
        block[1].z = packBits(ownCopyOf(riders, unpackBits(block[1].z)));
    }
    if (spareGroups_.empty())
        spareGroups_.push_back(table_.append(block));
    const Address copy = spareGroups_.back();
    spareGroups_.pop_back();
    if (copy == 0)
        return group;
    table_.overwrite(copy, block);
    riders.groups.emplace_back(group, copy);
    return copy;
}

void RiderMover::move(Riders& riders, const Stance& stance)
{
    const double turn = stance.angle - std::exchange(riders.angle, stance.angle);
    if (turn != 0 && !riders.groups.empty())
        table_.overwrite(riders.groups.front().second, turningGroup(riders.angle - riders.restingAngle));
    for (const Riders::Rider& rider : riders.sprites) {
        LiveLayer* layer = layerHolding(rider.sprite);
        if (!layer)
            continue;
        SpriteState sprite = layer->read(rider.sprite.slot);
        sprite.position = stance(rider.offset);
        if (turn != 0 && sprite.group != 0)
            sprite.group = ownCopyOf(riders, sprite.group);
        else if (turn != 0)
            sprite.rotation = static_cast<float>(stance.angle + rider.rotation);
        layer->write(rider.sprite.slot, sprite);
    }
}

void RiderMover::remove(Riders& riders)
{
    for (const Riders::Rider& rider : riders.sprites) {
        if (LiveLayer* layer = layerHolding(rider.sprite))
            layer->remove(rider.sprite.slot);
    }
    for (const auto& [original, copy] : riders.groups)
        spareGroups_.push_back(copy);
    riders = {};
}

} // namespace diorama::game
