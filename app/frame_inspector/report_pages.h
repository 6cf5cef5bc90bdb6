#pragma once

#include "app/frame_inspector/advice.h"

#include <QTabWidget>

class QTreeWidget;
class QVBoxLayout;

namespace diorama {

class Workbench;

/// Beside the tree: the layers, the textures with their priority list, and the advice.
class ReportPages : public QTabWidget {
    Q_OBJECT

public:
    explicit ReportPages(Workbench& workbench);

    void setReport(const FrameReport& report, std::vector<Advice> advice);

private:
    QWidget* createTexturePage();
    void showLayers(const FrameReport& report);
    void showTextures(const FrameReport& report);
    void showAdvice();
    void keepBound(const std::string& texture, bool kept);
    void moveInPriority(int step);
    void enableMoves();

    Workbench& workbench_;
    QTreeWidget* layers_;
    QTreeWidget* textures_;
    QVBoxLayout* adviceRows_;
    std::array<QWidget*, 2> moves_{};
    std::vector<Advice> advice_;
};

} // namespace diorama
