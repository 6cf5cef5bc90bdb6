#pragma once

namespace diorama {

/// Makes the running application speak the system's language, where we have it, and English otherwise.
void installTranslations();

} // namespace diorama
