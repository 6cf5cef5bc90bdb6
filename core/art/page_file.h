#pragma once

#include "core/level/page.h"
#include "core/scene/settings.h"
#include "core/support/progress.h"

namespace diorama {

/// The bytes of a page's file in an export: premultiplied, top row first. PNG, or KTX 1 with BC3 or 4x4 ASTC
/// and every mip level, as LÖVE demands. `pageFromKtx` reads the latter back.
Result<std::string> encodePage(const Page& page, ExportPictures format, const Progress& progress = {});

} // namespace diorama
