#pragma once

#include "app/widgets/gesture.h"
#include "core/prefab/differences.h"

#include <QCoreApplication>
#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace diorama {

class FieldValueEditor;
class FormLine;
class Workbench;

/// For the selected instance, or a member of one: its prefab, its arguments and its overrides. It also marks
/// the inspector's overridden rows. Its controls are named `argument.NAME`, `argument.NAME.reset`,
/// `override.N.revert` and `override.N.apply`.
class InstancePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(InstancePanel)

public:
    explicit InstancePanel(Workbench& workbench);

    /// False if there is nothing to show.
    bool refresh();

private:
    struct ArgumentRow {
        FieldDefinition definition;
        FormLine* line = nullptr;
        FieldValueEditor* editor = nullptr;
        QToolButton* reset = nullptr;
    };

    void showArguments(const Scene& scene);
    void addArgumentRow(const FieldDefinition& definition);
    void editArguments(const FieldDefinition& definition, EditPhase phase,
                       const std::function<void(Scene&, ObjectKey)>& edit);
    void showOverrides(const Scene& scene, std::vector<Difference> differences);
    QString describe(const Scene& scene, const Difference& difference) const;
    void markInspectorRows();

    Workbench& workbench_;
    Gesture gesture_;
    QLabel* title_;
    QBoxLayout* argumentRows_;
    QBoxLayout* overrideRows_;
    std::vector<ArgumentRow> arguments_;
    ObjectKey selected_{};
    ObjectKey owner_{};
    std::vector<Difference> differences_; ///< Those that are listed.
    QStringList descriptions_;
    std::vector<QPointer<FormLine>> marked_;
};

} // namespace diorama
