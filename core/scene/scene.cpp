#include "core/scene/scene.h"

#include <cassert>

namespace diorama {

const Layer* Scene::findLayer(LayerKey key) const
{
    const int index = layerIndex(key);
    return index < 0 ? nullptr : &layers_[index];
}

int Scene::layerIndex(LayerKey key) const
{
    const auto found = std::ranges::find(layers_, key, &Layer::key);
    return found == layers_.end() ? -1 : static_cast<int>(found - layers_.begin());
}

Layer& Scene::layer(LayerKey key)
{
    return layers_.at(layerIndex(key));
}

LayerSettings& Scene::editLayer(LayerKey key)
{
    return layer(key);
}

LayerKey Scene::addLayer(LayerSettings settings, int index)
{
    const LayerKey key{++lastLayerKey_};
    layers_.insert(index < 0 ? layers_.end() : layers_.begin() + index, Layer{std::move(settings), key, {}});
    return key;
}

void Scene::removeLayer(LayerKey key)
{
    layer(key).objects.forEach(
        [&](ObjectKey object) { entries_.edit(static_cast<std::size_t>(object)) = {}; });
    layers_.erase(layers_.begin() + layerIndex(key));
}

void Scene::moveLayer(LayerKey key, int index)
{
    Layer moved = layer(key);
    layers_.erase(layers_.begin() + layerIndex(key));
    layers_.insert(layers_.begin() + index, std::move(moved));
}

std::size_t Scene::objectCount() const
{
    std::size_t count = 0;
    for (const Layer& layer : layers_)
        count += layer.objects.size();
    return count;
}

std::vector<ObjectKey> Scene::objectsChangedFrom(const Scene& other) const
{
    std::vector<ObjectKey> keys;
    entries_.forEachUnsharedChunk(other.entries_,
                                  [&](std::size_t first, const auto& ours, const auto& theirs) {
                                      for (std::size_t index = 0; index < ours.size(); ++index) {
                                          if (!(ours[index] == theirs[index]))
                                              keys.push_back(static_cast<ObjectKey>(first + index));
                                      }
                                  });
    return keys;
}

std::size_t Scene::bytesApartFrom(const Scene& other) const
{
    std::size_t bytes = sizeof(Scene) + layers_.size() * sizeof(Layer) + objectCount() / 256;
    entries_.forEachUnsharedChunk(other.entries_, [&](std::size_t, const auto& ours, const auto& theirs) {
        bytes += sizeof(ours);
        for (std::size_t index = 0; index < ours.size(); ++index) {
            const Object& object = ours[index].object;
            if (object.animations.allocated() && !object.animations.sameAs(theirs[index].object.animations))
                bytes += sizeof(Motion) + object.animations->tracks.size() * sizeof(Track);
            if (object.details.allocated() && !object.details.sameAs(theirs[index].object.details))
                bytes += sizeof(Details) +
                         object.details->parts.bytesApartFrom(theirs[index].object.details->parts);
        }
    });
    return bytes;
}

bool Scene::operator==(const Scene& other) const
{
    const auto sameLayer = [&](const Layer& ours, const Layer& theirs) {
        if (!(static_cast<const LayerSettings&>(ours) == theirs) ||
            ours.objects.size() != theirs.objects.size())
            return false;
        return std::ranges::equal(ours.objects.slice(0, ours.objects.size()),
                                  theirs.objects.slice(0, theirs.objects.size()),
                                  [&](ObjectKey a, ObjectKey b) {
                                      return object(a) == other.object(b) && depthOf(a) == other.depthOf(b);
                                  });
    };
    return SceneSettings::operator==(other) && std::ranges::equal(layers_, other.layers_, sameLayer);
}

} // namespace diorama
