#include "app/entities/field_shapes.h"

#include "app/session/open_scene.h"
#include "app/session/workbench.h"
#include "core/entities/entity_types.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace diorama {
namespace {

class FieldShapes {
    Q_DECLARE_TR_FUNCTIONS(FieldShapes)
};

} // namespace

QString shapeLabel(const FieldValue& shape)
{
    const QString name = QString::fromStdString(shape.enumeration.str());
    switch (shape.type) {
    case FieldType::Bool: return shape.list ? FieldShapes::tr("List of bools") : FieldShapes::tr("Bool");
    case FieldType::Int: return shape.list ? FieldShapes::tr("List of ints") : FieldShapes::tr("Int");
    case FieldType::Float: return shape.list ? FieldShapes::tr("List of floats") : FieldShapes::tr("Float");
    case FieldType::String:
        return shape.list ? FieldShapes::tr("List of strings") : FieldShapes::tr("String");
    case FieldType::Color: return shape.list ? FieldShapes::tr("List of colours") : FieldShapes::tr("Colour");
    case FieldType::Enum: return shape.list ? FieldShapes::tr("List of %1").arg(name) : name;
    case FieldType::Point: return shape.list ? FieldShapes::tr("List of points") : FieldShapes::tr("Point");
    case FieldType::File: return shape.list ? FieldShapes::tr("List of files") : FieldShapes::tr("File");
    case FieldType::Object: break;
    }
    return shape.list ? FieldShapes::tr("List of objects") : FieldShapes::tr("Object");
}

ChoiceButton* createShapeChooser(Workbench& workbench, std::function<void(const FieldValue&)> chosen)
{
    auto* button = new ChoiceButton([&workbench, chosen = std::move(chosen)] {
        std::vector<ChoiceButton::Offer> offers;
        const auto offer = [&](const FieldValue& shape) {
            offers.push_back(
                {{shapeLabel(shape), shape.type == FieldType::Enum ? FieldShapes::tr("Enum") : QString()},
                 [chosen, shape] { chosen(shape); }});
        };
        for (const bool list : {false, true}) {
            for (int type = 0; type <= static_cast<int>(FieldType::Object); ++type) {
                if (type != static_cast<int>(FieldType::Enum))
                    offer(FieldValue::blank(static_cast<FieldType>(type), list));
            }
            for (const auto& enumeration : workbench.current()->scene().parts.get<Enums>().byName)
                offer(FieldValue::blank(FieldType::Enum, list, enumeration.first));
        }
        return offers;
    });
    button->setAccessibleName(FieldShapes::tr("Type"));
    return button;
}

void askForField(Workbench& workbench, QWidget* button, std::function<bool(Symbol)> taken,
                 std::function<void(const Field&)> chosen)
{
    struct Choice {
        FieldValue shape = FieldValue::blank(FieldType::String);
        ChoiceButton* button = nullptr;
    };
    auto* popup = new Popup(button);
    auto* name = new QLineEdit;
    name->setObjectName("newField.name");
    const auto choice = std::make_shared<Choice>();
    choice->button = createShapeChooser(workbench, [choice, name](const FieldValue& shape) {
        choice->shape = shape;
        choice->button->showValue(shapeLabel(shape));
        name->setFocus();
    });
    choice->button->setObjectName("newField.type");
    choice->button->showValue(shapeLabel(choice->shape));
    auto* add = new QPushButton(FieldShapes::tr("Add"));
    add->setEnabled(false);

    auto* form = new QFormLayout(popup);
    form->addRow(FieldShapes::tr("Name"), name);
    form->addRow(FieldShapes::tr("Type"), choice->button);
    form->addRow(add);
    QObject::connect(name, &QLineEdit::textChanged, add,
                     [add, taken = std::move(taken)](const QString& text) {
                         add->setEnabled(!text.trimmed().isEmpty() && !taken(text.trimmed().toStdString()));
                     });
    QObject::connect(name, &QLineEdit::returnPressed, add, &QPushButton::click);
    QObject::connect(add, &QPushButton::clicked, popup, [popup, name, choice, chosen = std::move(chosen)] {
        popup->close();
        chosen({name->text().trimmed().toStdString(), choice->shape});
    });
    popup->showBelowParent();
    name->setFocus();
}

} // namespace diorama
