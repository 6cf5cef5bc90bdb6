#include "tests/support/random_fields.h"

#include "core/support/files.h"

namespace diorama::test {
namespace {

std::string arbitraryName(SeededRandom& random)
{
    const std::array names{"oak",     "end", "1 a", "木", "a/b~c", "\"\\ ]] */ //", "two\nlines\t\x01",
                           "sprites", "%1"};
    return names[random.below(names.size())] + std::string(random.below(2), '2');
}

double arbitraryNumber(Range range, SeededRandom& random)
{
    switch (random.below(4)) {
    case 0: return random.below(2) == 0 ? range.min : range.max;
    case 1: return std::clamp(random.between(-10, 10), range.min, range.max);
    default: return random.between(range.min, range.max, 15);
    }
}

Animation arbitraryAnimation(SeededRandom& random)
{
    auto animation = arbitrary<Animation>(random);
    std::vector<CurveKey> keys(random.below(3) == 0 ? 3 : 0);
    for (CurveKey& key : keys)
        key = arbitrary<CurveKey>(random);
    std::ranges::sort(keys, {}, &CurveKey::time);
    animation.keys = keys;
    return animation;
}

Texture arbitraryTexture(SeededRandom& random)
{
    auto texture = arbitrary<Texture>(random);
    for (int count = random.below(3); count > 0; --count) {
        FrameAnimation& animation = texture.animations[arbitraryName(random)];
        animation = {{arbitraryName(random), arbitraryName(random)}, random.between(0, 2000)};
        if (random.below(2) == 0)
            animation.durations = {random.between(0, 100), random.between(0, 100)};
    }
    return texture;
}

std::vector<LooseObject> arbitraryTree(SeededRandom& random)
{
    std::vector<LooseObject> objects(random.below(20));
    int deepest = 0;
    for (LooseObject& loose : objects) {
        loose = {arbitrary<Object>(random), std::max(0, deepest - random.below(3) / 2 * 2)};
        if (random.below(4) == 0)
            loose.object.details.edit().id = static_cast<ObjectId>(random.next() >> random.below(30));
        deepest = loose.depth + (loose.object.type == ObjectType::Group ? 1 : 0);
    }
    return objects;
}

} // namespace

Value arbitraryValue(const PropertyInfo& property, SeededRandom& random)
{
    const auto byte = [&] { return static_cast<std::uint8_t>(random.next()); };
    switch (property.kind) {
    case Kind::Flag: return random.below(2) == 0;
    case Kind::Number: return arbitraryNumber(property.range, random);
    case Kind::Integer: return random.between(property.range.min, property.range.max, 0);
    case Kind::Choice: return static_cast<double>(random.below(property.choices.size()));
    case Kind::Path: return utf8(absolutePath(pathFromUtf8("/café/が" + std::to_string(byte()) + ".png")));
    case Kind::Color: return Color{byte(), byte(), byte()};
    case Kind::ColorAlpha: return Color{byte(), byte(), byte(), byte()};
    case Kind::Playback: return arbitrary<Playback>(random);
    case Kind::Ease: {
        const Ease ease = allEases()[random.below(allEases().size())];
        return property.allowsEase(ease) ? ease : Ease{};
    }
    case Kind::Channel:
        return ChannelValue{arbitraryNumber(property.range, random),
                            random.below(2) == 0 ? std::optional(arbitraryAnimation(random)) : std::nullopt};
    case Kind::Range: {
        const double min = arbitraryNumber(property.range, random);
        return Range{min, arbitraryNumber({min, property.range.max}, random)};
    }
    default: return arbitraryName(random);
    }
}

Scene arbitraryScene(std::uint64_t seed)
{
    SeededRandom random(seed);
    Scene scene;
    scene.view = arbitrary<View>(random);
    for (int count = random.below(4); count > 0; --count) {
        const std::string name = arbitraryName(random);
        scene.textures[name] = arbitraryTexture(random);
        const auto channel = static_cast<Channel>(random.below(kChannelCount));
        const double offset = random.between(-1, 1, 0);
        scene.motions[name].set(channel, arbitraryAnimation(random), offset);
        scene.guides.push_back(arbitrary<Guide>(random));
        scene.exports.push_back(arbitrary<ExportTarget>(random));
    }
    for (int count = random.below(4); count > 0; --count) {
        const LayerKey layer = scene.addLayer(arbitrary<LayerSettings>(random));
        scene.insert({layer}, arbitraryTree(random));
    }
    return scene;
}

} // namespace diorama::test
