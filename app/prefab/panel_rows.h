#pragma once

// What the instance's and the parameters' panels are made of.

#include "core/scene/object.h"

#include <QString>

#include <functional>

class QBoxLayout;
class QToolButton;
class QWidget;

namespace diorama {

/// A column of rows inside `holder`'s layout.
QBoxLayout* addRows(QBoxLayout& holder);
/// They go later, since one of them may be what the user has just clicked.
void clearRows(QBoxLayout& rows);
/// A line of quiet text, to which buttons can be added.
QBoxLayout* addTextRow(QBoxLayout& rows, const QString& text, int indent = 0);
QToolButton* addRowButton(QBoxLayout& row, const QString& icon, const QString& text, const QString& name,
                          std::function<void()> clicked);

/// What the inspector calls a property of an object, or else the keys that lead to it.
QString labelOfProperty(const std::string& property);

} // namespace diorama
