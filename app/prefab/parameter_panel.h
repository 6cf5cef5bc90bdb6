#pragma once

#include "app/widgets/gesture.h"
#include "core/prefab/prefab.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace diorama {

class FieldValueEditor;
class Workbench;

/// In a prefab's tab: its parameters, their defaults, and what each is bound to. Its controls are named
/// `parameter.add`, `parameter.NAME`, `parameter.NAME.bind`, `parameter.NAME.edit` and
/// `parameter.NAME.N.unbind`.
class ParameterPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ParameterPanel)

public:
    explicit ParameterPanel(Workbench& workbench);

    /// False if there is nothing to show.
    bool refresh();

private:
    /// What a parameter's rows are made from, which is all but its default.
    struct Shape {
        FieldDefinition definition;
        QStringList bindings;
        bool operator==(const Shape&) const = default;
    };

    const std::vector<Parameter>& parameters() const;
    void addRowsFor(std::size_t index);
    void edit(const QString& label, const std::function<void(std::vector<Parameter>&)>& change);
    void offerBindings(std::size_t index, QWidget* button);
    void offerChanges(std::size_t index, QWidget* button);
    void editDetails(std::size_t index);

    Workbench& workbench_;
    Gesture gesture_;
    QBoxLayout* rows_;
    std::vector<Shape> shapes_;
    std::vector<FieldValueEditor*> defaults_;
};

} // namespace diorama
