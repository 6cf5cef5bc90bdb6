#pragma once

#include "app/outliner/outline_items.h"

#include <QRect>

class QPainter;
class QPalette;

namespace diorama {

/// Where the parts of one row lie.
struct RowGeometry {
    QRect row;
    int depth = 0;

    QRect fold() const;
    QRect icon() const;
    QRect label() const;
    QRect button(Toggle toggle) const;
    std::optional<Toggle> buttonAt(QPoint position) const;
};

struct RowState {
    bool hovered = false;
    bool focused = false;
};

void paintOutlineRow(QPainter& painter, const QPalette& palette, const OpenScene& open,
                     const OutlineRows& rows, OutlineItem item, const RowGeometry& geometry, RowState state);
void paintDropMark(QPainter& painter, const QPalette& palette, const RowGeometry& geometry,
                   OutlineDrop::Side side);

} // namespace diorama
