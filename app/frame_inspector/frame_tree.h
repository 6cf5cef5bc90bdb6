#pragma once

#include "app/frame_inspector/frame_report.h"

#include <QTreeView>

namespace diorama {

/// The frame's nodes. It keeps its current row and what is folded for as long as the tree keeps its shape.
class FrameTree : public QTreeView {
    Q_OBJECT

public:
    FrameTree();

    void setReport(std::shared_ptr<const FrameReport> report);
    /// -1 if there is none.
    int currentRow() const;
    void setCurrentRow(int row);

signals:
    void currentRowChanged();
    /// By a click or Enter.
    void rowChosen();

private:
    class Model;
    Model* model_;
};

/// Gives a table of figures the inspector's look: a wide first column, and others as wide as `samples`.
void arrangeColumns(QTreeView& view, const QStringList& samples);

} // namespace diorama
