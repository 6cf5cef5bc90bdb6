#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace diorama {

/// Whether the arguments, without the program's name, are only scenes to open in the editor.
bool asksForEditor(const QStringList& arguments);

/// Runs a subcommand, --help or --version. Needs a QCoreApplication, and no display.
ExitStatus runCommandLine(const QStringList& arguments, Console& console);

} // namespace diorama
