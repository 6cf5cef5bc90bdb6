#pragma once

#include "app/motion/live_edit.h"
#include "core/motion/stagger.h"

#include <QDialog>

class QComboBox;
class QPushButton;

namespace diorama {

class NumberField;

/// Spreads the start of some objects' animations, showing the result in the scene as it is set up.
class StaggerDialog : public QDialog {
    Q_OBJECT

public:
    /// `round` is the time that the animations take to repeat, which the delays start out spread over.
    StaggerDialog(OpenScene& scene, std::span<const ObjectKey> objects, double round, QWidget* parent);

    void done(int result) override;

private:
    void createControls();
    void arrange();
    void apply(EditPhase phase, const Stagger::Timing& timing);
    void preview();
    double gaps() const;

    OpenScene& scene_;
    std::vector<ObjectKey> objects_;
    std::shared_ptr<const Stagger> stagger_;
    Stagger::Timing timing_;
    std::uint32_t seed_ = 1;
    LiveEdit live_;
    QComboBox* order_;
    QPushButton* shuffle_;
    NumberField* spread_;
    NumberField* step_;
};

} // namespace diorama
