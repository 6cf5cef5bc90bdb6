#include "tests/support/workloads.h"

#include "core/support/files.h"
#include "tests/support/paths.h"

#include <cmath>

namespace diorama::test {
namespace {

constexpr double kWidth = 1280;
constexpr double kHeight = 720;
constexpr float kFrameSize = 64;
constexpr double kSpritesPerScreen = 1400;
constexpr Ease kSine{EaseFamily::Sine, EaseForm::InOut};

/// `shape(sprite, share, random)` finishes each sprite; `share` runs from 0 to 1 through the layer.
template <class Shape>
Scene generate(std::size_t count, LayerType type, Shape shape)
{
    Scene scene;
    scene.textures["trees"].path = utf8(dataPath("workloads/trees.json"));
    const std::array<Symbol, 8> frames{"tree0", "tree1", "tree2", "tree3",
                                       "tree4", "tree5", "tree6", "tree7"};
    SeededRandom random(1);
    std::vector<ObjectKey> keys(count);
    for (std::size_t index = 0; index < count; ++index) {
        Object sprite{.frame = frames[random.below(frames.size())]};
        shape(sprite, static_cast<double>(index) / static_cast<double>(count), random);
        keys[index] = scene.create(std::move(sprite));
    }
    scene.attach({scene.addLayer({.name = "sprites", .type = type, .texture = "trees"})}, keys);
    return scene;
}

void setSize(Object& sprite, double pixels)
{
    sprite.scaleX = sprite.scaleY = static_cast<float>(pixels) / kFrameSize;
}

void animate(Object& sprite, Channel channel, double amplitude, Ease ease, SeededRandom& random)
{
    const double duration = random.between(1200, 2400, 0);
    const double delay = random.between(0, duration, 0);
    sprite.animations.edit().set(
        channel, Animation{.amplitude = amplitude, .duration = duration, .delay = delay, .ease = ease});
}

void plantInStrip(Object& sprite, std::size_t count, SeededRandom& random)
{
    const double scrolled = std::max(0.0, static_cast<double>(count) / kSpritesPerScreen - 1) * kWidth;
    sprite.x = random.between(0, kWidth + scrolled * sprite.scrollFactorX);
    sprite.y = random.between(0, kHeight);
    setSize(sprite, random.between(16, 38, 0));
}

Scene forestWithDepths(std::size_t count, double depths)
{
    return generate(count, LayerType::Gpu, [&](Object& sprite, double share, SeededRandom& random) {
        const double nearness = std::floor(share * depths) / std::max(1.0, depths - 1);
        sprite.scrollFactorX = std::round((0.5 + nearness / 2) * 1e7) / 1e7;
        plantInStrip(sprite, count, random);
        sprite.originY = 1;
        sprite.rotation = -0.08F;
        animate(sprite, Channel::Rotation, 0.16, kSine, random);
    });
}

} // namespace

Scene forest(std::size_t count)
{
    return forestWithDepths(count, 8);
}

Scene deepForest(std::size_t count)
{
    return forestWithDepths(count, static_cast<double>(count));
}

Scene swarm(std::size_t count)
{
    return generate(count, LayerType::Gpu, [](Object& sprite, double, SeededRandom& random) {
        constexpr double kTravel = 40;
        sprite.x = random.between(0, kWidth - kTravel);
        sprite.y = random.between(0, kHeight - kTravel);
        setSize(sprite, 4);
        animate(sprite, Channel::X, kTravel, kSine, random);
        animate(sprite, Channel::Y, kTravel, kSine, random);
    });
}

Scene batchSprites(std::size_t count)
{
    return generate(count, LayerType::Batch, [](Object& sprite, double, SeededRandom& random) {
        sprite.x = random.between(0, kWidth);
        sprite.y = random.between(0, kHeight);
        sprite.rotation = static_cast<float>(random.between(-3, 3));
        setSize(sprite, 8);
    });
}

Scene everyChannel(std::size_t count)
{
    return generate(count, LayerType::Gpu, [&](Object& sprite, double, SeededRandom& random) {
        plantInStrip(sprite, count, random);
        sprite.alpha = sprite.tintBlend = 0.5F;
        sprite.tint = {255, 160, 96};
        for (int index = 0; index < kChannelCount; ++index) {
            const auto channel = static_cast<Channel>(index);
            const double reach = channel == Channel::X || channel == Channel::Y ? 40 : 0.4;
            const Ease ease{static_cast<EaseFamily>(static_cast<int>(EaseFamily::Quad) + random.below(10)),
                            static_cast<EaseForm>(random.below(3))};
            animate(sprite, channel, random.between(reach / 4, reach, 3), ease, random);
        }
    });
}

Scene plainSprites(std::size_t count)
{
    const double side = std::sqrt(static_cast<double>(count) / 1000 * kWidth * kHeight);
    return generate(count, LayerType::Gpu, [&](Object& sprite, double, SeededRandom& random) {
        sprite.x = random.between(0, side);
        sprite.y = random.between(0, side);
    });
}

std::uint64_t SeededRandom::next()
{
    // SplitMix64.
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

double SeededRandom::between(double min, double max, int decimals)
{
    const double share = static_cast<double>(next() >> 11) * 0x1p-53;
    const double scale = std::pow(10.0, decimals);
    return std::clamp(std::round((min + (max - min) * share) * scale) / scale, min, max);
}

} // namespace diorama::test
