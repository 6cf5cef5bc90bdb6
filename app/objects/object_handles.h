#pragma once

#include "app/viewport/point_handles.h"

namespace diorama {

class TextEditor;

/// With the select tool, the handles of a lone text, nine-slice, repeat or shape: its size or its vertices,
/// and a nine-slice's borders. A double-click on a text edits it.
class ObjectHandles : public PointHandles {
    Q_DECLARE_TR_FUNCTIONS(ObjectHandles)

public:
    ObjectHandles(Workbench& workbench, TextEditor& editor) : PointHandles(workbench), editor_(editor) {}

    void paint(QPainter& painter, OpenScene& open) override;
    bool doubleClick(OpenScene& open, const Pointer& pointer) override;

private:
    std::vector<HandleSet> handleSets(OpenScene& open) const override;
    void setPoints(Scene& scene, const HandleSet& set, std::vector<Point> points) const override;
    void moveHandle(Scene& scene, const HandleSet& set, std::size_t index, Point to,
                    const Pointer& pointer) const override;
    QCursor cursorFor(const HandleSet& set, std::size_t index) const override;

    TextEditor& editor_;
};

} // namespace diorama
