#pragma once

#include "app/viewport/sketch_tool.h"
#include "core/scene/scatter.h"

#include <QCoreApplication>

namespace diorama {

/// Draws a new scatter of the chosen frames.
class ScatterTool : public SketchTool {
    Q_DECLARE_TR_FUNCTIONS(ScatterTool)

public:
    using SketchTool::SketchTool;

    QWidget* createOptions() override;

private:
    Sketch sketch() const override;
    QString begin(OpenScene& open) override;
    ObjectKey add(OpenScene& open, Scene& scene) const override;
    bool snaps() const override { return false; }
    void paintSketch(QPainter& painter, const PlaneView& view) const override;
    ScatterArea area() const;

    AreaShape shape_ = AreaShape::Rectangle;
    double band_ = ScatterArea{}.band;
    std::vector<Object> sprites_;
    std::uint32_t seed_ = 0;
};

} // namespace diorama
