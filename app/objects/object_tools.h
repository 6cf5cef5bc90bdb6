#pragma once

#include "app/viewport/sketch_tool.h"
#include "core/objects/shape.h"

#include <QCoreApplication>

namespace diorama {

class TextEditor;

/// A click places a text that fits its words, and a drag one that wraps at that width.
class TextTool : public SketchTool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    TextTool(Workbench& workbench, TextEditor& editor) : SketchTool(workbench), editor_(editor) {}

private:
    Sketch sketch() const override { return Sketch::Box; }
    QString begin(OpenScene& open) override;
    ObjectKey add(OpenScene& open, Scene& scene) const override;
    bool takesClicks() const override { return true; }
    void finished(OpenScene& open, ObjectKey made) override;

    TextEditor& editor_;
    Object model_;
};

class ShapeTool : public SketchTool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    using SketchTool::SketchTool;

    QWidget* createOptions() override;

private:
    Sketch sketch() const override;
    QString begin(OpenScene& open) override;
    ObjectKey add(OpenScene& open, Scene& scene) const override;
    bool takesClicks() const override { return true; }

    ShapeKind kind_ = ShapeKind::Rectangle;
    bool marker_ = false;
    Shape look_;
};

/// Covers a box with the chosen frame, as a nine-slice or a repeat.
class PictureTool : public SketchTool {
    Q_DECLARE_TR_FUNCTIONS(PictureTool)

public:
    using SketchTool::SketchTool;

    QWidget* createOptions() override;

private:
    Sketch sketch() const override { return Sketch::Box; }
    QString begin(OpenScene& open) override;
    ObjectKey add(OpenScene& open, Scene& scene) const override;
    bool takesClicks() const override { return true; }

    enum class Cover : std::uint8_t { NineSlice, Repeat, Endless };
    Cover cover_ = Cover::NineSlice;
    Object model_;
};

} // namespace diorama
