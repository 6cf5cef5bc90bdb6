#pragma once

#include <QString>

namespace diorama {

class Workbench;

/// Empty follows the system.
QString chosenLanguage();
void installLanguageChoice(Workbench& workbench);

} // namespace diorama
