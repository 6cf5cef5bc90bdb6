#pragma once

#include "app/viewport/tool.h"
#include "core/edit/snapping.h"

#include <QCoreApplication>

namespace diorama {

class ChoiceButton;
class Workbench;

/// Places an entity of the chosen type with each click.
class EntityTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EntityTool)

public:
    explicit EntityTool(Workbench& workbench) : workbench_(workbench) {}

    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    void leave() override;
    bool press(OpenScene& open, const Pointer& pointer) override;
    void deactivate() override { pointer_.reset(); }
    QWidget* createOptions() override;

private:
    /// The chosen one, or else the scene's first. Empty if it has none.
    std::string typeIn(const OpenScene& open) const;
    void showType();

    Workbench& workbench_;
    std::string chosen_;
    ChoiceButton* button_ = nullptr;
    std::optional<Pointer> pointer_;
};

} // namespace diorama
