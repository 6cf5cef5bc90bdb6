#include "core/edit/space.h"

#include "core/bake/motion_encoder.h"

#include <glm/matrix.hpp>

#include <cmath>

namespace diorama {

Affine Affine::turnAndScale(double rotation, Point scale)
{
    const double sine = std::sin(rotation);
    const double cosine = std::cos(rotation);
    return {glm::dmat2(Point(cosine, sine) * scale.x, Point(-sine, cosine) * scale.y)};
}

Affine Affine::inverse() const
{
    const glm::dmat2 back = glm::determinant(axes) == 0 ? glm::dmat2(1) : glm::inverse(axes);
    return {back, back * -origin};
}

double movedBy(const Scene& scene, LayerKey layer, const Object& object, Channel channel,
               std::optional<double> time)
{
    if (!time)
        return 0;
    const Track* track = object.animations->find(channel);
    if (!track && !object.motion.empty()) {
        if (const auto named = scene.motions.find(object.motion.str()); named != scene.motions.end())
            track = named->second.find(channel);
    }
    if (!track)
        return 0;
    return track->offset +
           AnimationSampler(track->animation, object.creationTime, scene.findLayer(layer)->gravity).at(*time);
}

Affine placeOf(const Scene& scene, LayerKey layer, const Object& object, std::optional<double> time)
{
    if (object.type == ObjectType::Scatter)
        return Affine::shift(object.position());
    const auto now = [&](Channel channel) {
        return object.base(channel) + movedBy(scene, layer, object, channel, time);
    };
    return {Affine::turnAndScale(now(Channel::Rotation), {now(Channel::ScaleX), now(Channel::ScaleY)}).axes,
            {now(Channel::X), now(Channel::Y)}};
}

Space spaceOf(const Scene& scene, LayerKey layer, ObjectKey parent, std::optional<double> time)
{
    Space space;
    if (const Layer* settings = scene.findLayer(layer))
        space.scroll = {settings->scrollFactorX, settings->scrollFactorY};
    for (; parent != kNoObject; parent = scene.placement(parent).parent) {
        space.toWorld = placeOf(scene, layer, scene.object(parent), time) * space.toWorld;
        space.scroll *= scrollOf(scene.object(parent));
    }
    return space;
}

Space spaceAround(const Scene& scene, ObjectKey key, std::optional<double> time)
{
    return spaceOf(scene, scene.placement(key).layer, scene.placement(key).parent, time);
}

const Space& SpaceCache::around(ObjectKey key)
{
    const Placement& at = scene_.placement(key);
    if (at.layer != layer_ || at.parent != parent_) {
        layer_ = at.layer;
        parent_ = at.parent;
        space_ = spaceOf(scene_, layer_, parent_, time_);
    }
    return space_;
}

} // namespace diorama
