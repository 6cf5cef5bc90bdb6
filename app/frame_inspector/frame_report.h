#pragma once

#include "core/bake/baker.h"
#include "render/renderer.h"

#include <QStringList>

#include <map>

namespace diorama {

/// How a measured frame was looked at.
struct FrameSetting {
    const Baker& baker;
    ArtLibrary& art; ///< The baker's.
    Camera camera;
    double scale = 1; ///< Pixels for each of the camera's units.
    double time = 0;
};

/// A measured frame in a designer's terms.
struct FrameReport {
    /// One for each of the frame's nodes. Its figures take in all that it holds.
    struct Row {
        int parent = -1;
        std::vector<int> children;
        int last = 0;  ///< Its last descendant, or itself.
        int call = -1; ///< In `stats.calls`.
        QString name;  ///< Of its layers, object, filter or texture. May be empty.
        int drawCalls = 0;
        int binds = 0; ///< How often a unit had to take another page.
        double milliseconds = 0;
        std::uint64_t pixels = 0;
    };

    struct Layer {
        QString name;
        std::size_t visible =
            0; ///< Sprites that lie in the view. Estimated from a sample where there are many.
        std::size_t drawn = 0;
        std::size_t total = 0; ///< With every tile.
        double milliseconds = 0;
    };

    /// A scene's texture, or all the pages that the bake has made.
    struct Texture {
        std::string name; ///< Empty for the latter.
        std::vector<int> pages;
        glm::ivec2 size{0}; ///< Of its largest page.
        std::size_t bytes = 0;
        int drawCalls = 0;
        bool drawn = false; ///< From the scene, so its bytes are among the framebuffers'.
    };

    FrameStats stats;
    std::vector<Row> rows;
    std::vector<Layer> layers;
    std::vector<Texture> textures;
    std::vector<int> textureOfPage;
    std::map<Address, double> pixelsOfFrame; ///< Roughly what the sprites of each frame cover.
    std::size_t textureBytes = 0;
    double overdraw = 0; ///< Pixels shaded for each of the view's.

    QStringList textureNamesOf(const MeasuredCall& call) const;
};

/// `stats` is of a draw whose probe measured, and the level has not changed since.
FrameReport reportOn(FrameStats stats, const FrameSetting& setting);

/// What a row and those within it drew. A scatter stands for its instances where all or very many are among
/// them.
Selection selectionOf(const FrameReport& report, int row, const Baker& baker);

} // namespace diorama
