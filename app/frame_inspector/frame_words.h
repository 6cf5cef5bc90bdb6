#pragma once

#include "render/renderer.h"

#include <QCoreApplication>

namespace diorama {

/// How the frame inspector words things.
class FrameWords {
    Q_DECLARE_TR_FUNCTIONS(FrameWords)

public:
    /// `number` counts draw calls from 1.
    static QString title(const RenderNode& node, const QString& name, int number);
    static QString reason(BatchEnd end);
    /// An empty name stands for the pages that the bake makes.
    static QString textureName(const std::string& name);
    static QString count(std::size_t count);
    static QString bytes(std::size_t bytes);
    static QString milliseconds(double milliseconds);
    static QString size(glm::ivec2 size);
};

} // namespace diorama
