#pragma once

#include "app/frame_inspector/frame_report.h"
#include "core/art/picture.h"

#include <QCoreApplication>

namespace diorama {

/// A way to make a frame cheaper or better.
struct Advice {
    enum class Kind : std::uint8_t { PackAtlas, PackExports, Trim, Cut, BatchLayers, Shrink };
    Kind kind{};
    QString text;
    QString gain;
    QString action; ///< For a button. Empty where only the designer can do it.
    int drawCallsSaved = 0;
    double pixelsSaved = 0;
    std::vector<std::string> textures;
    std::vector<LayerKey> layers;
};

/// Pixels with less alpha than this, of 255, are all but invisible.
inline constexpr int kFaintAlpha = 8;
/// The least rectangle around the pixels that are not faint.
PixelRect boundsWithoutFaint(const Picture& picture);

/// Remembers what it has found in frames' pixels.
class Adviser {
    Q_DECLARE_TR_FUNCTIONS(Adviser)

public:
    std::vector<Advice> advise(const FrameReport& report, const FrameSetting& setting);

private:
    /// Shares of a frame's quad.
    struct Waste {
        std::weak_ptr<const Page> page;
        double margin = 0; ///< What trimming would remove.
        double faint = 0;
    };

    static std::optional<Advice> onPacking(const FrameReport& report, const FrameSetting& setting);
    static std::vector<Advice> onLayers(const FrameReport& report, const FrameSetting& setting);
    std::optional<Advice> onFrame(const FrameReport& report, const FrameSetting& setting, Address frame);
    static QString fewerCalls(int saved, const FrameReport& report);

    std::map<std::tuple<const Page*, double, double>, Waste> wastes_; ///< By a frame's page and corner.
};

} // namespace diorama
