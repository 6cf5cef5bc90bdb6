#pragma once

#include "app/entities/field_value_editor.h"
#include "app/entities/name_rows.h"
#include "app/widgets/gesture.h"

namespace diorama {

class ChoiceButton;
class PropertyForm;

/// Its limits and its help.
template <>
PropertyTable<FieldDefinition> propertiesOf();
/// Keeps the limits in order and the default between them.
void fitLimits(FieldDefinition& field);

/// Edits the look and the fields of one of the current scene's entity types.
class TypePage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TypePage)

public:
    explicit TypePage(Workbench& workbench);

    void showType(const std::string& name);

private:
    /// Null if there is none.
    const EntityType* type() const;
    const FieldDefinition* field() const;
    EntityType& editType(Scene& scene) const;
    NameRows* createRows();
    QWidget* createFieldSide();
    void addField(QWidget* button);
    void showField();

    Workbench& workbench_;
    std::string name_;
    Gesture gesture_;
    PropertyForm* look_ = nullptr;
    NameRows* rows_ = nullptr;
    QWidget* fieldSide_ = nullptr;
    ChoiceButton* shape_ = nullptr;
    PropertyForm* limits_ = nullptr;
    QVBoxLayout* fieldLines_ = nullptr;
    QWidget* defaultLine_ = nullptr;
    FieldValueEditor* default_ = nullptr;
    FieldDefinition defaultShape_;
};

} // namespace diorama
