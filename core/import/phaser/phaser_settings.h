#pragma once

// What a Phaser Editor object has beside its look and its place.

#include "core/import/phaser/phaser_project.h"
#include "core/physics/body.h"

namespace diorama {

/// The world of a scene, from its settings.
WorldSettings phaserWorld(const SourceNode& settings, const Reporter& reporter);
/// A `b2Body` with its shapes. Phaser does not scale them with their object, so they are divided by `scale`.
Body phaserBody(const PhaserProject& project, const PhaserObject& body, Point scale,
                const Reporter& reporter);
/// Tells of an Arcade body, which is not a Box2D one.
void reportArcadeBody(const PhaserObject& source, const Reporter& reporter);

/// Reads user properties and components as fields.
class PhaserFields {
public:
    /// `file` is the scene or prefab that the objects stand in.
    PhaserFields(const PhaserProject& project, SceneSettings& scene, const SourceNode& file);

    /// Makes an entity type of the properties of a prefab and of those that it is a variant of. Empty if
    /// there are none.
    Symbol declareType(const SourceNode& prefab, const Reporter& reporter);
    /// Adds what `source` sets itself to the fields that `object` has.
    void apply(const PhaserObject& source, Object& object, const Reporter& reporter);

private:
    std::vector<SourceNode> propertiesOf(const PhaserObject& source) const;
    FieldValue valueOf(const SourceNode& property, const std::string& owner, const SourceNode& value,
                       const Reporter& reporter);
    void addLabels(const SourceNode& list);

    const PhaserProject& project_;
    SceneSettings& scene_;
    std::map<std::string, ObjectId> idOfLabel_;
};

} // namespace diorama
