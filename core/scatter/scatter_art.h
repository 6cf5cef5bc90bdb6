#pragma once

#include "core/art/sheet.h"
#include "core/scene/scene.h"

#include <functional>

namespace diorama {

class ArtLibrary;

/// The little that a scatter needs to know of the art. It refers to the scene, which must outlive it.
class ScatterArt {
public:
    /// `sheetOf` gives null for a texture that cannot be had.
    ScatterArt(const Scene& scene, std::function<const Sheet*(Symbol texture)> sheetOf)
        : scene_(&scene), sheetOf_(std::move(sheetOf))
    {
    }
    ScatterArt(const Scene& scene, ArtLibrary& library);

    const Scene& scene() const { return *scene_; }
    /// Of the texture that the object uses. Null if absent.
    const FrameAnimation* animation(const Object& object, LayerKey layer, Symbol name) const;
    /// A sprite's frame, or the first of its animation. Null if absent.
    const FrameShape* shapeOf(const Object& object, LayerKey layer) const;
    Symbol textureOf(const Object& object, LayerKey layer) const;

private:
    const Scene* scene_;
    std::function<const Sheet*(Symbol)> sheetOf_;
};

} // namespace diorama
