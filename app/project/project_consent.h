#pragma once

// A project may come from anyone, so it runs its command, or exports outside its folder, only if this user
// has agreed. That is remembered for the project's file and that very command or folder, wherever links lead.

#include "core/project/project.h"

class QWidget;

namespace diorama {

bool mayExportTo(const Project& project, const std::string& folder);
/// Forgets the folders that the project no longer names.
void allowExportTo(const Project& project, const std::string& folder);

void allowCommand(const Project& project);
/// Asks if it must.
bool obtainCommandConsent(const Project& project, QWidget* window);

} // namespace diorama
