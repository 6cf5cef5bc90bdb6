#pragma once

#include "core/bake/made_art.h"
#include "core/bake/object_kinds.h"
#include "core/geometry/region.h"
#include "core/level/special_frames.h"

namespace diorama {

/// What an object shows, in pixels from the top left of its box. Each piece becomes a sprite whose frame is
/// that whole box, so that all of them stand, turn, bend and fade as one.
struct Drawing {
    struct Stamp {
        ArtPlace art;
        Box quad;
        Color tint;
        std::optional<Tiling> tiling;
    };
    struct Paint {
        std::vector<Region> regions;
        Color color;
        double thinnest = 0; ///< Roughly, of the regions.
    };

    Point size{1};
    Point pivot{0};
    double overhang = 0; ///< How far outside the box it can be picked.
    std::vector<Stamp> stamps;
    std::vector<Paint> paints; ///< In front of the stamps.
};

/// Turns the drawing of one object into its sprites.
class PieceMaker {
public:
    explicit PieceMaker(const BakeSite& site);

    const Object& object() const { return object_; }
    MadeArt& art() const { return site_.encoder.madeArt(); }
    bool pixelArt() const { return site_.scene.view.pixelArt; }
    /// Of an object that shows a frame, or else a placeholder.
    Address frame() const { return sprite_.picture; }
    /// Splits a colour into what must be in the picture and what a tint can add, which saves making a picture
    /// for each colour.
    std::pair<Color, Color> pictureAndTint(Color color) const;

    /// Adds the frame of one stamp to the table.
    Address frameOf(const Drawing& drawing, const Drawing::Stamp& stamp) const;
    Pieces finish(const Drawing& drawing);

    std::vector<Error> errors; ///< These two have paths relative to the object's own place.
    std::vector<Error> notes;

private:
    std::vector<Texel> blockOf(const Drawing& drawing, const ArtPlace& art, const Box& quad) const;
    void add(Address frame, Color tint);
    void addPaint(const Drawing& drawing, const Drawing::Paint& paint);
    void addFlattened(const Drawing& drawing);

    const BakeSite& site_;
    const Object& object_;
    SpriteState sprite_;
    Pieces pieces_;
};

/// The whole drawing as one premultiplied picture, which covers `area` of it.
Picture flattened(const Drawing& drawing, const MadeArt& art, const Box& area, glm::ivec2 size, bool crisp);

} // namespace diorama
