#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace diorama {

/// How many objects of a larger target a preview changes.
inline constexpr std::size_t kPreviewedObjects = 10000;

/// What animation edits act on: some objects, or else one named motion.
struct MotionTarget {
    std::span<const ObjectKey> objects;
    Symbol motion;
};

/// Null if the scene has none of that name.
const Motion* findMotion(const SceneSettings& scene, Symbol name);
/// All that animates an object: its named motion, with its own tracks laid over it.
Motion motionOf(const SceneSettings& scene, const Object& object);
/// Groups have no bend or tint.
bool hasChannel(const Object& object, Channel channel);

/// Edits whichever motion gives each object its track for `channel`: its own, or its named one, which is
/// edited once however many use it. An offset given to an object's own track goes into its base value.
void editMotions(Scene& scene, const MotionTarget& target, Channel channel,
                 const std::function<void(Motion&)>& edit);
/// The same, for the track alone.
void editTracks(Scene& scene, const MotionTarget& target, Channel channel,
                const std::function<void(Track&)>& edit);

/// Gives the animation to those that have none on the channel.
void addTrack(Scene& scene, const MotionTarget& target, Channel channel, const Animation& animation);
void removeTrack(Scene& scene, const MotionTarget& target, Channel channel);

/// Rewrites objects' own animations. Neighbours that had equal ones share the result, so that a million
/// sprites cost one edit and no allocations.
class OwnMotionEditor {
public:
    explicit OwnMotionEditor(std::function<void(Motion&)> edit) : edit_(std::move(edit)) {}
    /// Offsets go into the base values.
    void apply(Object& object);

private:
    std::function<void(Motion&)> edit_;
    std::optional<Shared<Motion>> before_;
    Shared<Motion> after_;
    std::vector<std::pair<Channel, double>> shifts_;
};

} // namespace diorama
