#pragma once

#include "app/frame_inspector/advice.h"

#include <QJsonObject>

namespace diorama {

/// All that the dock shows, under the keys that docs/frame-inspector.md lists.
QJsonObject jsonOf(const FrameReport& report, const std::vector<Advice>& advice);

} // namespace diorama
