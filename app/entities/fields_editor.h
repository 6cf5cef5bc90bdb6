#pragma once

#include "app/entities/field_value_editor.h"
#include "app/widgets/gesture.h"

namespace diorama {

class ChoiceButton;
class OpenScene;

/// How a `FieldsEditor` reaches owners that are part of the current scene.
struct FieldsBinding {
    /// The fields of each owner, or of the first few thousand.
    std::function<std::vector<Fields>(OpenScene&)> read;
    /// Applies `change` to every owner in `scene`.
    std::function<void(OpenScene&, Scene& scene, const std::function<void(Fields&)>& change)> write;
};

/// The entity type and the fields of any number of owners. It follows the current scene, and makes one undo
/// step of each gesture. Its controls are named `NAME.type`, `NAME.add`, `NAME.field.FIELD` and
/// `NAME.reset.FIELD`.
class FieldsEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FieldsEditor)

public:
    FieldsEditor(Workbench& workbench, const QString& name, FieldsBinding binding);

    /// Call it when the owners are others although the scene is the same.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Shape {
        FieldDefinition definition;
        bool extra = false;
        bool operator==(const Shape&) const = default;
    };

    struct Row {
        Shape shape;
        QWidget* line = nullptr;
        FieldValueEditor* editor = nullptr;
        QToolButton* reset = nullptr;
    };

    std::vector<Shape> shapesOf(const std::vector<Fields>& owners, bool oneType) const;
    Row createRow(const Shape& shape);
    void showRow(const Row& row, const std::vector<Fields>& owners);
    void edit(const QString& label, const std::function<void(Fields&)>& change);
    void editValue(const Shape& shape, const FieldEdit& edit, EditPhase phase);
    void createType();

    Workbench& workbench_;
    FieldsBinding binding_;
    Gesture gesture_;
    ChoiceButton* type_;
    QVBoxLayout* lines_;
    std::vector<Row> rows_;
    Symbol shownType_;
};

} // namespace diorama
