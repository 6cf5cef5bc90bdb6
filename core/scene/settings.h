#pragma once

#include "core/scene/animation.h"
#include "core/scene/texture.h"
#include "core/support/parts.h"

#include <map>

namespace diorama {

/// What the player's window shows.
struct View {
    int width = 1280;
    int height = 720;
    Color background{0x30, 0x38, 0x48, 0xff};
    bool pixelArt = false; ///< Nearest filtering, and sprites and camera on whole pixels.
    bool operator==(const View&) const = default;
};

enum class Axis : std::uint8_t { X, Y };

/// A line to snap to, across the whole scene at `position` on `axis`.
struct Guide {
    Axis axis = Axis::X;
    double position = 0;
    bool operator==(const Guide&) const = default;
};

enum class ExportLanguage : std::uint8_t { Cpp, Lua, Phaser };
enum class ExportPictures : std::uint8_t { Png, Bc3, Astc };

/// An export that is run again on every save.
struct ExportTarget {
    ExportLanguage language = ExportLanguage::Lua;
    std::string folder; ///< Absolute here, UTF-8; relative to the scene in the file.
    ExportPictures pictures = ExportPictures::Png;
    bool pack = false; ///< Packs the frames of all textures onto shared pages.
    bool operator==(const ExportTarget&) const = default;
};

/// Everything in a scene but its layers and objects.
struct SceneSettings {
    View view;
    std::map<std::string, Texture> textures;
    std::map<std::string, Motion> motions;
    std::vector<Guide> guides;
    std::vector<ExportTarget> exports;
    Parts parts;
    bool operator==(const SceneSettings&) const = default;
};

/// Names a layer within one open scene, through every edit and undo. Never saved. Zero means none.
enum class LayerKey : std::uint32_t {};

/// Everything about a layer but its objects.
struct LayerSettings {
    std::string name;
    LayerType type = LayerType::Gpu;
    Symbol texture; ///< For objects that name none.
    Blend blend = Blend::Normal;
    LayerSort sort = LayerSort::Order;
    double alpha = 1;
    double gravity = 1024; ///< Pixels a second squared.
    double scrollFactorX = 1;
    double scrollFactorY = 1;
    bool visible = true;
    bool locked = false;
    Parts parts;
    bool operator==(const LayerSettings&) const = default;
};

} // namespace diorama
