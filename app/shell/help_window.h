#pragma once

class QString;
class QWidget;

namespace diorama {

/// Opens a page of the manual, such as "tutorial.md", in a window beside the editor's.
void showManual(QWidget* parent, const QString& page);
void showAbout(QWidget* parent);

} // namespace diorama
