#include "tests/support/random_scenes.h"

#include "core/support/files.h"
#include "tests/support/paths.h"

namespace diorama::test {
namespace {

constexpr double kExtent = 700;

bool oneIn(int count, SeededRandom& random)
{
    return random.below(count) == 0;
}

float floatBetween(double min, double max, SeededRandom& random)
{
    return static_cast<float>(random.between(min, max));
}

Color colorAtRandom(SeededRandom& random)
{
    const std::uint64_t bits = random.next();
    return {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8),
            static_cast<std::uint8_t>(bits >> 16)};
}

Ease shapeAtRandom(SeededRandom& random)
{
    const Ease ease = allEases()[random.below(allEases().size())];
    return ease.family == EaseFamily::Gravity || ease.family == EaseFamily::Curve ? Ease{} : ease;
}

Animation animationAtRandom(Channel channel, SeededRandom& random)
{
    const double reach = channel <= Channel::Y ? 300 : channel == Channel::Rotation ? 3 : 0.8;
    Animation animation{.amplitude = random.between(-reach, reach),
                        .duration = random.between(300, 3000, random.below(2)),
                        .delay = random.between(-2000, 2000, random.below(2)),
                        .ease = shapeAtRandom(random),
                        .yoyo = oneIn(2, random),
                        .loop = channel > Channel::Rotation || !oneIn(5, random),
                        .hold = oneIn(8, random)};
    if (channel <= Channel::Y && oneIn(5, random)) {
        animation.ease = {EaseFamily::Gravity};
        animation.velocity = random.between(-400, 400);
        animation.gravityFactor = random.between(-0.5, 0.5);
    } else if (oneIn(8, random)) {
        animation.ease = {EaseFamily::Curve};
        for (const double time : {0.1, 0.5, 0.9})
            animation.keys.edit().push_back({time, random.between(-1.5, 1.5), shapeAtRandom(random)});
    } else if (animation.ease.family == EaseFamily::Stepped) {
        animation.steps = static_cast<std::uint16_t>(random.below(6));
    }
    return animation;
}

double scrollAtRandom(SeededRandom& random)
{
    return oneIn(2, random) ? 1 : oneIn(6, random) ? 0 : random.between(-0.5, 2, 3);
}

void dressSprite(Object& sprite, SeededRandom& random)
{
    if (oneIn(6, random))
        sprite.texture = "loose";
    else if (oneIn(6, random))
        sprite.details.edit().playback = {oneIn(2, random) ? "walk" : "stumble",
                                          random.between(0, 900, 0),
                                          {},
                                          shapeAtRandom(random),
                                          oneIn(2, random)};
    else
        sprite.frame = "f0" + std::to_string(random.below(10));
    if (oneIn(3, random)) {
        sprite.originX = floatBetween(-1, 2, random);
        sprite.originY = floatBetween(-1, 2, random);
    }
    if (oneIn(3, random)) {
        sprite.tint = colorAtRandom(random);
        sprite.tintMode = static_cast<TintMode>(random.below(6));
    }
    if (oneIn(10, random)) {
        sprite.details.edit().cornerTints[random.below(4)] = colorAtRandom(random);
        sprite.details.edit().cornerAlphas[random.below(4)] = 0.5F;
    }
    if (oneIn(6, random))
        sprite.bend = floatBetween(-1.5, 1.5, random);
}

Object objectAtRandom(ObjectType type, SeededRandom& random)
{
    const bool group = type == ObjectType::Group;
    const double extent = group ? 100 : kExtent;
    Object object{.x = random.between(-extent, extent), .y = random.between(-extent, extent), .type = type};
    object.scrollFactorX = scrollAtRandom(random);
    object.scrollFactorY = oneIn(2, random) ? object.scrollFactorX : scrollAtRandom(random);
    object.visible = !oneIn(20, random);
    if (oneIn(2, random)) {
        object.rotation = floatBetween(-4, 4, random);
        object.scaleX = floatBetween(-1.5, 1.5, random);
        object.scaleY = floatBetween(-1.5, 1.5, random);
        object.alpha = floatBetween(0.3, 1, random);
        object.creationTime = random.between(0, 3000, 0);
    }
    if (oneIn(8, random))
        object.motion = "wobble";
    for (int index = 0; index <= static_cast<int>(group ? Channel::Alpha : Channel::Bend); ++index) {
        if (const auto channel = static_cast<Channel>(index); oneIn(6, random))
            object.animations.edit().set(channel, animationAtRandom(channel, random));
    }
    if (!group)
        dressSprite(object, random);
    return object;
}

LayerSettings layerAtRandom(SeededRandom& random)
{
    return {.name = "layer" + std::to_string(random.below(1000)),
            .type = oneIn(3, random) ? LayerType::Batch : LayerType::Gpu,
            .texture = "art",
            .blend = oneIn(2, random) ? Blend::Normal : static_cast<Blend>(random.below(4)),
            .sort = oneIn(3, random) ? LayerSort::Y : LayerSort::Order,
            .alpha = oneIn(3, random) ? 0.7 : 1,
            .gravity = random.between(200, 1200, 0),
            .scrollFactorX = oneIn(3, random) ? 0.5 : 1};
}

/// None if the layer that it tries is empty.
ObjectKey keyAtRandom(const Scene& scene, SeededRandom& random)
{
    const ObjectList& objects = scene.layers()[random.below(scene.layers().size())].objects;
    return objects.empty() ? kNoObject : objects[random.below(objects.size())];
}

Destination destinationAtRandom(const Scene& scene, SeededRandom& random)
{
    const ObjectKey near = keyAtRandom(scene, random);
    if (near == kNoObject || scene.depthOf(near) > 2 || oneIn(2, random))
        return {scene.layers()[random.below(scene.layers().size())].key};
    const Placement& at = scene.placement(near);
    return scene.object(near).type == ObjectType::Group ? Destination{at.layer, near}
                                                        : Destination{at.layer, at.parent, near};
}

void addAtRandom(Scene& scene, SeededRandom& random)
{
    const Destination destination = destinationAtRandom(scene, random);
    scene.add(destination,
              objectAtRandom(oneIn(10, random) ? ObjectType::Group : ObjectType::Sprite, random));
}

} // namespace

Scene glyphScene()
{
    Scene scene;
    scene.view = {320, 240};
    scene.textures["art"].path = utf8(dataPath("reference/art/glyphs.json"));
    scene.textures["art"].animations = {{"walk", {{"f03", "f09", "f01", "f14"}, 830}},
                                        {"stumble", {{"f02", "f05", "f07"}, 1000, {100, 500, 250}}}};
    scene.textures["loose"].path = utf8(dataPath("reference/art/loose03.png"));
    scene.motions["wobble"].set(
        Channel::Rotation, Animation{.amplitude = 0.6, .ease = {EaseFamily::Sine, EaseForm::InOut}}, -0.3);
    return scene;
}

Scene drawableScene(std::uint64_t seed, int objects)
{
    SeededRandom random(seed);
    Scene scene = glyphScene();
    for (int count = 0; count < 3; ++count)
        scene.addLayer(layerAtRandom(random));
    for (int count = 0; count < objects; ++count)
        addAtRandom(scene, random);
    return scene;
}

void editAtRandom(Scene& scene, SeededRandom& random)
{
    const std::array keys{keyAtRandom(scene, random), keyAtRandom(scene, random)};
    const LayerKey layer = scene.layers()[random.below(scene.layers().size())].key;
    const Destination destination = destinationAtRandom(scene, random);
    const auto holdsDestination = [&](ObjectKey key) {
        return key == destination.parent || scene.isInside(destination.parent, key);
    };
    switch (keys[0] == kNoObject || keys[1] == kNoObject ? 0 : random.below(12)) {
    case 1: scene.remove(keys); break;
    case 2:
    case 3:
        if (std::ranges::none_of(keys, holdsDestination))
            scene.move(keys, destination);
        break;
    case 4: scene.insert(destination, scene.extract(keys)); break;
    case 5: scene.editLayer(layer) = layerAtRandom(random); break;
    case 6: scene.moveLayer(layer, random.below(scene.layers().size())); break;
    case 7: scene.motions["wobble"].set(Channel::X, animationAtRandom(Channel::X, random), 5); break;
    case 8: scene.textures["art"].animations["walk"].duration = random.between(200, 900, 0); break;
    case 9:
    case 10: scene.edit(keys[0]) = objectAtRandom(scene.object(keys[0]).type, random); break;
    default: addAtRandom(scene, random);
    }
}

Camera cameraAtRandom(SeededRandom& random)
{
    return {.position = {random.between(-kExtent, kExtent), random.between(-kExtent, kExtent)},
            .size = {320, 240},
            .zoom = oneIn(2, random) ? 1 : random.between(0.3, 3)};
}

} // namespace diorama::test
