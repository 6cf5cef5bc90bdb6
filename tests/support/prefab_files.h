#pragma once

#include "core/prefab/prefab.h"
#include "tests/support/scratch.h"

namespace diorama::test {

/// A scene's text. `settings` is empty or ends in a comma.
std::string sceneWith(std::string_view sprites, std::string_view settings = {});
/// The first object of that name, counting from `inside` if that is given.
ObjectKey named(const Scene& scene, std::string_view name, ObjectKey inside = {});

/// A folder with art.png, of two frames, and three prefabs: a wheel, a cart that holds two wheels and feeds
/// them its colour, and a variant of the cart.
class PrefabFiles : public Scratch {
public:
    PrefabFiles();

    /// Fails the test if it does not load.
    Scene load(std::string_view file) const;
    /// Writes level.scene.json and loads it.
    Scene level(std::string_view sprites, std::string_view settings = {}) const;
    /// Through level.scene.json.
    Scene savedAndLoaded(const Scene& scene) const;
    void change(std::string_view file, const std::function<void(Scene&)>& edit) const;
    std::string file(std::string_view name) const;
};

} // namespace diorama::test
