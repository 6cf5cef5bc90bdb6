#include "tests/support/scatter_scenes.h"

#include "core/scatter/brush.h"
#include "core/scatter/field.h"
#include "core/scatter/instance_edits.h"
#include "core/scatter/rule_edits.h"

namespace diorama::test {

ScatterScene scatterScene(Scatter rule)
{
    ScatterScene result{glyphScene()};
    Object object{.type = ObjectType::Scatter};
    object.details.edit().scatter = std::move(rule);
    result.scatter =
        result.scene.add({result.scene.addLayer({.name = "field", .texture = "art"})}, std::move(object));
    return result;
}

Scatter variedRule()
{
    return {.seed = 7,
            .area = {.left = -20, .top = -10, .width = 360, .height = 260},
            .items = {{"f01", {}, 3}, {"f02"}, {{}, {"walk"}, 2}},
            .density = 25,
            .clumping = 0.7,
            .clumpSize = 90,
            .scale = {0.3, 0.8},
            .rotation = {-0.5, 0.5},
            .alpha = {0.6, 1},
            .flipX = 0.5,
            .flipY = 0.2,
            .tintTo = Color{255, 160, 90},
            .phase = 0.6,
            .speed = {0.7, 1.6},
            .strength = {0.5, 1.5},
            .waveX = 3,
            .waveY = -1,
            .depth = {0.6, 1.1},
            .farScale = 0.6,
            .farAlpha = 0.8,
            .farTint = Color{90, 120, 255}};
}

void editScatterAtRandom(ScatterScene& subject, ArtLibrary& art, SeededRandom& random)
{
    Scene& scene = subject.scene;
    const ObjectKey key = subject.scatter;
    const LayerKey layer = scene.placement(key).layer;
    const auto anywhere = [&] { return Point{random.between(-100, 900), random.between(-100, 700)}; };
    const auto anyInstance = [&] {
        std::vector<Candidate> points;
        Candidates(ruleOf(scene, key).seed).gather({{0, 0}, {800, 600}}, 1e-4, points);
        return ScatterInstance{key, points[random.below(points.size())].id};
    };
    const auto anyOther = [&] {
        const ObjectList& objects = scene.findLayer(layer)->objects;
        const ObjectKey other = objects[random.below(objects.size())];
        return other == key || scene.isInside(key, other) ? kNoObject : other;
    };

    switch (random.below(20)) {
    case 0: editRule(scene, key).seed += 1; break;
    case 1: editRule(scene, key).density = random.between(20, 600); break;
    case 2:
        editRule(scene, key).count = random.below(2) == 0 ? std::optional(random.below(3000)) : std::nullopt;
        break;
    case 3: editRule(scene, key).spacing = random.below(2) * random.between(1, 5); break;
    case 4: editRule(scene, key).order = static_cast<ScatterOrder>(random.below(3)); break;
    case 5: convertArea(editRule(scene, key).area, static_cast<AreaShape>(random.below(5))); break;
    case 6:
    case 7:
        if (const std::size_t handles = areaHandles(ruleOf(scene, key).area).size(); handles > 0) {
            const std::size_t handle = random.below(handles);
            moveAreaHandle(editRule(scene, key).area, handle, anywhere());
        }
        break;
    case 8:
    case 9: {
        const BrushMove move{anywhere(), anywhere(), random.between(10, 90)};
        (random.below(2) == 0 ? paintArea : eraseArea)(editRule(scene, key).area, move, 0.9);
        break;
    }
    case 10: eraseInstance(scene, anyInstance()); break;
    case 11: resetInstance(scene, anyInstance()); break;
    case 12: {
        const ScatterInstance instance = anyInstance();
        Object object = instanceObject(scene, art, instance);
        object.x += random.between(-300, 300);
        object.tint = {0, 255, 0};
        object.motion = random.below(2) == 0 ? "wobble" : "";
        setInstance(scene, art, instance, object);
        break;
    }
    case 13: {
        const Point at = anywhere();
        const ObjectKey added =
            scene.add({layer, {}, random.below(2) == 0 ? scene.findLayer(layer)->objects[0] : kNoObject},
                      {.x = at.x, .y = at.y, .rotation = 0.4F, .frame = "f03"});
        avoidObjects(scene, key, {&added, 1}, random.between(0, 30));
        break;
    }
    case 14:
        if (const ObjectKey other = anyOther(); other != kNoObject)
            scene.edit(other).x += 70;
        break;
    case 15:
        if (const ObjectKey other = anyOther(); other != kNoObject)
            scene.remove({&other, 1});
        break;
    case 16: scene.edit(key).x += random.between(-40, 40); break;
    case 17: scene.editLayer(layer).sort = static_cast<LayerSort>(random.below(2)); break;
    case 18: scene.motions["wobble"].tracks.front().animation.duration += 100; break;
    default: {
        const ObjectKey group =
            scene.add({layer}, {.x = 12, .rotation = 0.2F, .scaleX = 1.1F, .type = ObjectType::Group});
        scene.move({&key, 1}, {layer, group});
    }
    }
}

} // namespace diorama::test
