#include "app/tiles/swatch_list.h"

#include "app/widgets/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {

SwatchList::SwatchList(const QString& name, const QString& accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setIconSize({22, 22});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SwatchList::showRows(const std::vector<Row>& rows, int current)
{
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(rows))
        delete item(count() - 1);
    for (int index = 0; index < std::ssize(rows); ++index) {
        QListWidgetItem* row = index < count() ? item(index) : new QListWidgetItem(this);
        row->setIcon(rows[index].icon);
        row->setText(rows[index].text);
    }
    setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return holder;
}

QToolButton* toolButton(const QString& name, const QString& icon, const QString& text,
                        const std::function<void()>& clicked, bool showsText)
{
    QToolButton* button = iconButton(icon, text);
    button->setObjectName(name);
    if (showsText) {
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QLabel* hintLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

std::function<bool(const PropertyInfo&)> onlyKeys(std::vector<std::string_view> keys)
{
    return [keys = std::move(keys)](const PropertyInfo& property) {
        return std::ranges::count(keys, property.key) > 0;
    };
}

} // namespace diorama
