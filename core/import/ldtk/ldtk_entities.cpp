#include "core/import/ldtk/ldtk_layers.h"
#include "core/objects/nine_slice.h"
#include "core/objects/repeat.h"

namespace diorama {
namespace {

/// Fits the tile into the entity's box, as its definition asks.
void fitTile(Object& sprite, const PixelRect& rect, Point size, Point pivot, const SourceNode& definition,
             LdtkDefinitions& definitions)
{
    const std::string mode = definition["tileRenderMode"].text("FitInside");
    const Point natural = rect.box().size();
    Point scale = size / natural;
    if (mode == "Repeat" && size != natural) {
        sprite.type = ObjectType::Repeat;
        sprite.details.edit().parts.edit<Repeat>() = {.width = size.x, .height = size.y};
        return;
    }
    if (mode == "NineSlice") {
        const auto border = [&](std::size_t side) {
            return definition["nineSliceBorders"].at(side).number(0, 0, 1e5);
        };
        sprite.type = ObjectType::NineSlice;
        sprite.details.edit().parts.edit<NineSlice>() = {
            size.x, size.y, border(3), border(0), border(1), border(2), SliceFill::Tile, SliceFill::Tile};
        return;
    }
    if (mode == "FitInside")
        scale = Point(std::min(scale.x, scale.y));
    else if (mode == "Cover")
        scale = Point(std::max(scale.x, scale.y));
    else if (mode != "Stretch")
        scale = Point(1);
    if (mode == "Cover" || mode == "FullSizeCropped" || mode == "Crop") {
        const glm::ivec2 kept = glm::clamp(glm::round(size / scale), Point(1), natural);
        const glm::ivec2 skipped = (natural - Point(kept)) * glm::clamp(pivot, 0.0, 1.0);
        if (Point(kept) != natural)
            definitions.show(sprite, sprite.texture,
                             {rect.x + skipped.x, rect.y + skipped.y, kept.x, kept.y});
    }
    sprite.scaleX = toFactor(scale.x);
    sprite.scaleY = toFactor(scale.y);
}

Shape markerOf(const SourceNode& entity, const SourceNode& definition, Point size)
{
    const Color color = parseColor(entity["__smartColor"].text(definition["color"].view())).value_or(Color());
    Shape shape{.kind =
                    definition["renderMode"].view() == "Ellipse" ? ShapeKind::Ellipse : ShapeKind::Rectangle,
                .width = size.x,
                .height = size.y,
                .stroke = color,
                .marker = true};
    if (!definition["hollow"].flag())
        shape.fill = {color.r, color.g, color.b,
                      static_cast<std::uint8_t>(definition["fillOpacity"].share() * 255)};
    return shape;
}

} // namespace

std::vector<Object> ldtkEntities(const LdtkLayer& layer, const std::string& scene,
                                 LdtkDefinitions& definitions)
{
    std::vector<Object> objects;
    for (const SourceNode& entity : layer.node["entityInstances"].children()) {
        const SourceNode definition = definitions.entity(entity["defUid"].integer(-1));
        const std::string name = entity.need("__identifier").text();
        const Point position = entity.need("px").pair();
        const Point pivot =
            entity["__pivot"] ? entity["__pivot"].pair() : definition.point("pivotX", "pivotY");
        const Point size(entity["width"].number(definition["width"].number(16, 1, 1e7), 1, 1e7),
                         entity["height"].number(definition["height"].number(16, 1, 1e7), 1, 1e7));
        const Reporter reporter = layer.reporter.inside(name + " (" + formatNumber(position.x) + ", " +
                                                        formatNumber(position.y) + ")");

        Object object;
        // A picture that is missing is told once for the type, not for each entity.
        const Reporter ofType{reporter.job, reporter.job.source(), name};
        const PixelRect rect =
            entity["__tile"] ? definitions.show(object, entity["__tile"], ofType) : PixelRect();
        if (rect.empty()) {
            object = shapeObject(markerOf(entity, definition, size), reporter);
        } else {
            fitTile(object, rect, size, pivot, definition, definitions);
            object.alpha = static_cast<float>(definition["tileOpacity"].share());
        }
        object.x = position.x;
        object.y = position.y;
        object.originX = toFactor(pivot.x);
        object.originY = toFactor(pivot.y);

        const LdtkFieldPlace place{(layer.cellSize / 2.0 - position) * layer.scale,
                                   layer.cellSize * layer.scale, scene};
        Fields fields = definitions.fieldsOf(entity, name, place, reporter);
        if (definition["resizableX"].flag() || definition["resizableY"].flag()) {
            const auto declares = [&](std::string_view key) {
                return std::ranges::any_of(definition["fieldDefs"].children(), [&](const SourceNode& field) {
                    return field["identifier"].view() == key;
                });
            };
            if (!declares("width"))
                fields.set("width", FieldValue::of(static_cast<std::int32_t>(size.x)));
            if (!declares("height"))
                fields.set("height", FieldValue::of(static_cast<std::int32_t>(size.y)));
        }
        settleFields(definitions.shared, fields, reporter);
        Details& details = object.details.edit();
        details.id = entity["iid"] ? idFromText(entity["iid"].view()) : ObjectId{};
        setFields(details.parts, std::move(fields));
        objects.push_back(std::move(object));
    }
    return objects;
}

} // namespace diorama
