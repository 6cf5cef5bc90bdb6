#pragma once

#include "core/edit/document.h"
#include "core/scene/property.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;

namespace diorama {

class OpenScene;

/// Asks for a few numbers while the scene shows what they do. OK makes that one undo step.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(const QString& title, OpenScene& open, std::function<void(Scene&)> edit, QWidget* parent);

    /// `value` must outlive the dialog. A number with no unit is whole.
    void addNumber(const QString& name, const QString& label, double& value, Unit unit, Range range);
    void addButton(const QString& text, const std::function<void()>& change);
    int exec() override;

private:
    void preview() { transaction_.reapply(edit_); }

    Transaction transaction_;
    std::function<void(Scene&)> edit_;
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
};

} // namespace diorama
