#pragma once

#include "app/viewport/point_handles.h"
#include "core/entities/entity_types.h"

namespace diorama {

/// Draws references as arrows and names the entities that are markers, with any tool.
class EntityMarks : public Overlay {
public:
    /// It draws the selection's alone while `all` is unchecked.
    explicit EntityMarks(const QAction& all) : all_(all) {}

    void paint(QPainter& painter, OpenScene& open) override;

private:
    const QAction& all_;
};

/// Handles for the point fields of the selected objects, or with none selected those of the active layer and
/// the scene.
class FieldHandles : public PointHandles {
    Q_DECLARE_TR_FUNCTIONS(FieldHandles)

public:
    using PointHandles::PointHandles;

    void paint(QPainter& painter, OpenScene& open) override;

private:
    std::vector<HandleSet> handleSets(OpenScene& open) const override;
    void setPoints(Scene& scene, const HandleSet& set, std::vector<Point> points) const override;
};

} // namespace diorama
