#pragma once

#include "core/scene/property.h"

#include <QListWidget>

class QLabel;
class QToolButton;

namespace diorama {

/// Rows of a picture and a name, which are refilled from the scene.
class SwatchList : public QListWidget {
public:
    struct Row {
        QIcon icon;
        QString text;
    };

    SwatchList(const QString& name, const QString& accessibleName);

    /// Emits nothing. A `current` of -1 leaves no row chosen.
    void showRows(const std::vector<Row>& rows, int current);
    QSize sizeHint() const override { return {120, 100}; }
};

/// Widgets side by side, with no margins. A null one stretches.
QWidget* rowOf(std::initializer_list<QWidget*> widgets);
/// An icon alone, or with `showsText` its text too.
QToolButton* toolButton(const QString& name, const QString& icon, const QString& text,
                        const std::function<void()>& clicked, bool showsText = false);
/// Quiet text that wraps.
QLabel* hintLabel(const QString& text);
/// For a form's filter.
std::function<bool(const PropertyInfo&)> onlyKeys(std::vector<std::string_view> keys);

} // namespace diorama
