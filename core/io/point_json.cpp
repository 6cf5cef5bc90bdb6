#include "core/io/point_json.h"

namespace diorama {

Point readPoint(const JsonCursor& at, Range range)
{
    Point point(0);
    if (!at.is(JsonType::Array) || at.size() != 2) {
        at.report(Text::tr("expected [x, y], found %1").arg(at.describe()));
        return point;
    }
    for (const JsonCursor number : at)
        point[static_cast<int>(number.index())] = readNumber(number, range).value_or(0);
    return point;
}

void writePoint(JsonWriter& out, Point point)
{
    out.beginArray();
    out.number(point.x);
    out.number(point.y);
    out.end();
}

void writePoints(JsonWriter& out, std::span<const Point> points)
{
    out.beginArray(points.size() > 8 ? JsonWriter::Layout::Lines : JsonWriter::Layout::Inline);
    for (const Point point : points)
        writePoint(out, point);
    out.end();
}

} // namespace diorama
