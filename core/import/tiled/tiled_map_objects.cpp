// The part of tiled_map.h that turns one object into ours.

#include "core/import/tiled/tiled_map.h"
#include "core/support/files.h"

namespace diorama {
namespace {

constexpr Color kObjectColor{0xa0, 0xa0, 0xa4};

} // namespace

Reporter TiledMap::reporterFor(const Layer& layer, const TiledObject& source) const
{
    const std::string& name = source.rare->name;
    return reporter_.inside(layer.name)
        .inside(name + (name.empty() ? "#" : " #") + std::to_string(source.id));
}

const TiledStamp* TiledMap::stampFor(const TiledObject& source)
{
    const GidRanges* ranges = &ranges_;
    if (source.rare->tileset) {
        const auto [entry, added] = templateRanges_.try_emplace(source.rare->templateFile);
        if (added)
            tilesets_.add(source.rare->tileset, entry->second);
        ranges = &entry->second;
    }
    const Tile tile = ranges->tileOf(source.gid);
    return tile.empty() ? nullptr : &tilesets_.stampOf(tile);
}

Object TiledMap::tileObjectOf(const TiledObject& source, const TiledStamp& stamp) const
{
    const Point size(source.size.x == 0 ? stamp.size.x : source.size.x,
                     source.size.y == 0 ? stamp.size.y : source.size.y);
    Point scale = size / stamp.size;
    if (stamp.keepsProportions)
        scale = Point(std::min(scale.x, scale.y));
    const Point alignment =
        stamp.alignment.value_or(Point(grid_.orientation == Orientation::Isometric ? 0.5 : 0, 1));
    // Tiled flips and turns a picture about its centre, and we about the origin.
    const TileFlags flags = flagsOfGid(source.gid);
    const TileTurn turn = grid_.turnOf(flags);
    const bool onItsSide = (flags & kFlipDiagonal) != 0 && grid_.orientation != Orientation::Hexagonal;
    Point center = (0.5 - alignment) * size + stamp.offset * scale + (onItsSide ? (size.y - size.x) / 2 : 0);
    if (turn.rotation != 0)
        center = TileTurn{Point(1), -turn.rotation}.axes() * center;
    scale *= turn.flip;
    const Point origin = 0.5 - center / (stamp.size * scale);

    Object sprite = stamp.sprite;
    sprite.rotation = static_cast<float>(turn.rotation);
    sprite.scaleX = toFactor(scale.x);
    sprite.scaleY = toFactor(scale.y);
    if (origin != Point(0.5)) {
        sprite.originX = toFactor(origin.x);
        sprite.originY = toFactor(origin.y);
    }
    return sprite;
}

Object TiledMap::objectOf(const TiledObject& source, const Layer& layer)
{
    const TiledObject::Rare& rare = *source.rare;
    const bool tile = (source.gid & kGidMask) != 0;
    const TiledStamp* stamp = tile ? stampFor(source) : nullptr;
    const auto reporter = [&] { return reporterFor(layer, source); };
    Object object;
    if (stamp) {
        object = tileObjectOf(source, *stamp);
    } else if (source.shape == TiledShape::Text) {
        TextBlock text = rare.text;
        text.width = std::max(source.size.x, 0.0);
        text.height = std::max(source.size.y, 0.0);
        object = textObject(std::move(text), reporter());
        if (!rare.fontFamily.empty() && rare.fontFamily != "sans-serif")
            reporter().note(Text::tr("the font %1 has no file, so the built-in one stands in")
                                .arg(quoteForMessage(rare.fontFamily)));
    } else {
        if (tile)
            reporter().note(Text::tr("its tile is in no tileset, so a marker stands in"));
        Shape shape = outlineOf(source, tile ? TiledProjection() : projection_);
        shape.marker = true;
        shape.stroke = classes_.colorOf(rare.properties.fields.type)
                           .value_or(parseColor(layer.node["color"].view(), true).value_or(kObjectColor));
        const bool boxed = shape.hasBox();
        object = shape.hasPoints() ? shapeObject(shape, reporter()) : shapeObject(shape, reporter_);
        if (boxed) {
            object.originX = 0;
            object.originY = tile ? 1 : 0;
        }
    }
    const Point position = projection_(source.position);
    object.x = position.x;
    object.y = position.y;
    object.rotation += static_cast<float>(toRadians(source.rotation));
    object.alpha = source.opacity;
    object.visible = source.visible;

    if (rare.templateMissing)
        reporter().note(Text::tr("its template cannot be found: %1").arg(rare.templateFile));
    else if (!rare.templateFile.empty())
        job_.note(pathFromUtf8(rare.templateFile), {},
                  Text::tr("objects made from this template keep its values, but no longer follow it"));
    if (!rare.name.empty())
        object.details.edit().name = rare.name;
    if (source.referredAs != ObjectId{})
        object.details.edit().id = source.referredAs;
    if (!rare.properties.empty()) {
        TiledProperties properties{stamp ? stamp->fields : Fields(), {}};
        properties.merge(rare.properties);
        setFields(object.details.edit().parts, classes_.settle(std::move(properties), reporter()));
    } else if (stamp && !stamp->fields.empty()) {
        setFields(object.details.edit().parts, stamp->fields);
    }
    return object;
}

} // namespace diorama
