#include "app/prefab/panel_rows.h"

#include "app/session/translate.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "core/prefab/bindings.h"
#include "core/scene/properties.h"

#include <QBoxLayout>
#include <QToolButton>

namespace diorama {

QBoxLayout* addRows(QBoxLayout& holder)
{
    auto* rows = new QVBoxLayout;
    rows->setSpacing(3);
    holder.addLayout(rows);
    return rows;
}

void clearRows(QBoxLayout& rows)
{
    while (const std::unique_ptr<QLayoutItem> item{rows.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

QBoxLayout* addTextRow(QBoxLayout& rows, const QString& text, int indent)
{
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    auto* label = new ElidedLabel(text);
    label->setToolTip(plainToolTip(text));
    if (indent > 0)
        label->setForegroundRole(QPalette::PlaceholderText);
    row->setContentsMargins(indent, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(label, 1);
    rows.addWidget(line);
    return row;
}

QToolButton* addRowButton(QBoxLayout& row, const QString& icon, const QString& text, const QString& name,
                          std::function<void()> clicked)
{
    QToolButton* button = iconButton(icon, text);
    button->setObjectName(name);
    button->setFixedSize(22, 22);
    QObject::connect(button, &QToolButton::clicked, button, std::move(clicked));
    row.addWidget(button);
    return button;
}

QString labelOfProperty(const std::string& property)
{
    if (const Property<Object>* row = findProperty<Object>(property))
        return translate(row->label);
    const std::size_t prefix = property.starts_with(kFieldBinding) ? kFieldBinding.size() : 0;
    return QString::fromStdString(property.substr(prefix)).replace('/', QStringLiteral(" › "));
}

} // namespace diorama
