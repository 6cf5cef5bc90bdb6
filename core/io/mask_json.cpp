#include "core/io/mask_json.h"

#include "core/scene/scatter.h"

#include <charconv>
#include <cmath>

namespace diorama {
namespace {

std::optional<ScatterMask::TileKey> parseKey(std::string_view text)
{
    ScatterMask::TileKey key;
    const char* end = text.data() + text.size();
    const auto x = std::from_chars(text.data(), end, key.x);
    if (x.ec != std::errc{} || x.ptr == end || *x.ptr != ',')
        return std::nullopt;
    const auto y = std::from_chars(x.ptr + 1, end, key.y);
    return y.ec == std::errc{} && y.ptr == end ? std::optional(key) : std::nullopt;
}

std::optional<ScatterMask::Tile> parseCells(std::string_view text)
{
    ScatterMask::Tile cells{};
    std::size_t filled = 0;
    for (const char *at = text.data(), *end = at + text.size(); at != end;) {
        const int level = *at++ - 'a';
        std::size_t run = 1;
        const auto count = std::from_chars(at, end, run);
        at = count.ptr;
        if (level < 0 || level > ScatterMask::kFull || count.ec == std::errc::result_out_of_range ||
            run > cells.size() - filled)
            return std::nullopt;
        std::fill_n(cells.data() + filled, run, level);
        filled += run;
    }
    return filled == cells.size() ? std::optional(cells) : std::nullopt;
}

std::string cellsText(const ScatterMask::Tile& cells)
{
    std::string text;
    for (std::size_t start = 0, end = 0; start < cells.size(); start = end) {
        while (end < cells.size() && cells[end] == cells[start])
            ++end;
        text += static_cast<char>('a' + cells[start]);
        if (end - start > 1)
            text += std::to_string(end - start);
    }
    return text;
}

} // namespace

ScatterMask readMask(const JsonCursor& at, double cellSize)
{
    ScatterMask mask;
    if (!at.expect(JsonType::Object))
        return mask;
    const double reach = std::floor(kMaxAreaReach / (cellSize * ScatterMask::kTileCells));
    const Range columns{-reach, reach};
    for (const JsonCursor member : at) {
        const std::optional<ScatterMask::TileKey> key = parseKey(member.key());
        const std::optional<ScatterMask::Tile> cells = parseCells(member.text());
        if (!key || !columns.contains(key->x) || !columns.contains(key->y))
            member.report(
                Text::tr("expected a tile's column and row, such as \"3,-1\", each within %1 of zero")
                    .arg(reach));
        else if (!cells)
            member.report(
                Text::tr("expected 1024 cells as letters from a to p, each with a count if it repeats"));
        else
            mask.setTile(*key, *cells);
    }
    return mask;
}

void writeMask(JsonWriter& out, const ScatterMask& mask)
{
    out.beginObject(JsonWriter::Layout::Lines);
    for (const auto& [key, cells] : mask.tiles())
        out.key(std::to_string(key.x) + ',' + std::to_string(key.y)).string(cellsText(*cells));
    out.end();
}

} // namespace diorama
