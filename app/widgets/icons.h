#pragma once

#include <QColor>
#include <QIcon>

class QToolButton;

namespace diorama {

/// resources/icons/NAME.svg. It takes its colour from the palette each time that it is drawn, so it follows
/// the theme; a checked button shows it in the accent colour.
QIcon themedIcon(const QString& name);
/// The same drawing in one colour, for painting by hand.
QPixmap iconPixmap(const QString& name, const QColor& color, int size, qreal pixelRatio);
/// A flat button with an icon alone. `text` is its tooltip and accessible name.
QToolButton* iconButton(const QString& name, const QString& text, QWidget* parent = nullptr);

} // namespace diorama
