#pragma once

#include "app/session/frame_drag.h"
#include "core/art/sheet.h"

namespace diorama {

/// The frame, or the first of the animation. Null if `sheet`, which is the texture's, lacks it.
inline const SheetFrame* firstFrameOf(const FrameChoice& choice, const Texture& texture, const Sheet& sheet)
{
    for (const auto* animations : {&texture.animations, &sheet.animations}) {
        const auto found = animations->find(choice.animation.str());
        if (found != animations->end() && !found->second.frames.empty())
            return sheet.find(found->second.frames.front());
    }
    return sheet.find(choice.frame);
}

} // namespace diorama
