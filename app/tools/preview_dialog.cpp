#include "app/tools/preview_dialog.h"

#include "app/session/open_scene.h"
#include "app/widgets/number_field.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace diorama {

PreviewDialog::PreviewDialog(const QString& title, OpenScene& open, std::function<void(Scene&)> edit,
                             QWidget* parent)
    : QDialog(parent), transaction_(open.document().begin(title.toStdString())), edit_(std::move(edit)),
      form_(new QFormLayout), buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_);
    column->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PreviewDialog::addNumber(const QString& name, const QString& label, double& value, Unit unit,
                              Range range)
{
    auto* field = new NumberField(unit, range);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setWhole(unit == Unit::None);
    field->setValue(value);
    connect(field, &NumberField::valueEdited, this, [this, &value](double edited) {
        value = edited;
        preview();
    });
    connect(this, &QDialog::accepted, field, &TextField::commit);
    form_->addRow(label, field);
}

void PreviewDialog::addButton(const QString& text, const std::function<void()>& change)
{
    connect(buttons_->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this, change] {
                change();
                preview();
            });
}

int PreviewDialog::exec()
{
    preview();
    // To one side, where it hides less of what it changes.
    adjustSize();
    const QRect window = parentWidget()->geometry();
    move(window.right() - width() - 24, window.top() + window.height() / 4);
    const int answer = QDialog::exec();
    if (answer == Accepted)
        transaction_.commit();
    else
        transaction_.cancel();
    return answer;
}

} // namespace diorama
