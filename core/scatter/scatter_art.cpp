#include "core/scatter/scatter_art.h"

#include "core/art/art_library.h"

namespace diorama {

ScatterArt::ScatterArt(const Scene& scene, ArtLibrary& library) : scene_(&scene)
{
    auto held = std::make_shared<std::map<std::uint32_t, std::shared_ptr<const Sheet>>>();
    sheetOf_ = [&scene, &library, held](Symbol name) {
        const auto [entry, fresh] = held->try_emplace(name.index());
        if (const auto texture = scene.textures.find(name.str()); fresh && texture != scene.textures.end())
            entry->second = library.sheet(texture->second).value_or(nullptr);
        return entry->second.get();
    };
}

Symbol ScatterArt::textureOf(ObjectKey object) const
{
    const Symbol own = scene_->object(object).texture;
    const Layer* layer = scene_->findLayer(scene_->placement(object).layer);
    return own.empty() && layer ? layer->texture : own;
}

const FrameAnimation* ScatterArt::animation(ObjectKey object, Symbol name) const
{
    const Symbol textureName = textureOf(object);
    const auto texture = scene_->textures.find(textureName.str());
    if (name.empty() || texture == scene_->textures.end())
        return nullptr;
    const Sheet* sheet = sheetOf_(textureName);
    for (const auto* animations : {&texture->second.animations, sheet ? &sheet->animations : nullptr}) {
        if (animations && animations->contains(name.str()))
            return &animations->at(name.str());
    }
    return nullptr;
}

const FrameShape* ScatterArt::shapeOf(ObjectKey sprite) const
{
    const Object& object = scene_->object(sprite);
    const Sheet* sheet = sheetOf_(textureOf(sprite));
    const FrameAnimation* played = animation(sprite, object.details->playback.name);
    const SheetFrame* frame =
        sheet ? sheet->find(played && !played->frames.empty() ? played->frames[0] : object.frame) : nullptr;
    return frame ? &frame->shape : nullptr;
}

} // namespace diorama
