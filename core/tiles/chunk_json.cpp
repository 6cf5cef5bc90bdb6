#include "core/tiles/chunk_json.h"

#include "core/io/json_stream.h"

#include <charconv>

namespace diorama {

namespace {

/// By bit of `TileFlags`.
constexpr std::string_view kFlagLetters = "hvdr";
constexpr std::string_view kHexDigits = "0123456789ABCDEF";

/// Takes a number from the front of `text`.
template <class Number>
bool takeNumber(std::string_view& text, Number& number)
{
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    return problem == std::errc{};
}

bool take(std::string_view& text, char letter)
{
    const bool there = text.starts_with(letter);
    text.remove_prefix(there ? 1 : 0);
    return there;
}

/// Remembers the last tileset, since a row seldom has another than the one before.
class RowReader {
public:
    bool read(std::string_view text, std::span<Tile> row)
    {
        Symbol tileset;
        std::size_t colon = text.find(':');
        for (const std::string_view whole = text; !text.empty();) {
            if (take(text, ' '))
                continue;
            const std::size_t at = whole.size() - text.size();
            if (colon != std::string_view::npos && whole.find(' ', at) > colon) {
                tileset = named(whole.substr(at, colon - at));
                text = whole.substr(colon + 1);
                colon = whole.find(':', colon + 1);
            }
            Tile tile;
            std::size_t count = 1;
            if ((!take(text, '.') && !takeTile(text, tileset, tile)) ||
                (take(text, '*') && !takeNumber(text, count)) || count > row.size() ||
                !(text.empty() || text.front() == ' '))
                return false;
            std::fill_n(row.begin(), count, tile);
            row = row.subspan(count);
        }
        return true;
    }

private:
    static bool takeTile(std::string_view& text, Symbol tileset, Tile& tile)
    {
        TileId id = 0;
        if (!takeNumber(text, id) || id > kMaxTileId)
            return false;
        TileFlags flags = 0;
        for (std::size_t bit = 0; bit < kFlagLetters.size() && !text.starts_with(' '); ++bit)
            flags |= take(text, kFlagLetters[bit]) ? 1U << bit : 0;
        tile = {tileset, id, flags};
        return flags == 0 || !tileset.empty();
    }

    Symbol named(std::string_view written)
    {
        if (written == written_)
            return name_;
        written_ = written;
        std::string name;
        for (; !written.empty(); written.remove_prefix(1)) {
            unsigned char letter = written.front();
            if (letter == '%' && written.size() > 2 &&
                std::from_chars(&written[1], &written[1] + 2, letter, 16).ptr == &written[1] + 2)
                written.remove_prefix(2);
            name += static_cast<char>(letter);
        }
        return name_ = name;
    }

    std::string written_;
    Symbol name_;
};

void appendName(std::string& text, Symbol tileset)
{
    for (const char letter : tileset.str()) {
        if (letter == ' ' || letter == ':' || letter == '%')
            text.append({'%', kHexDigits[letter >> 4], kHexDigits[letter & 15]});
        else
            text += letter;
    }
    text += ':';
}

void setRowText(std::string& text, std::span<const Tile> row)
{
    text.clear();
    while (!row.empty() && row.back().empty())
        row = row.first(row.size() - 1);
    Symbol tileset;
    for (std::size_t start = 0, end = 0; start < row.size(); start = end) {
        const Tile tile = row[start];
        while (end < row.size() && row[end] == tile)
            ++end;
        if (!tile.empty() && std::exchange(tileset, tile.tileset) != tile.tileset)
            appendName(text, tileset);

        std::array<char, 24> word{'.'};
        char* next = tile.empty() ? &word[1] : std::to_chars(word.data(), &word[10], TileId{tile.id}).ptr;
        for (std::size_t bit = 0; tile.flags >> bit != 0; ++bit) {
            if ((tile.flags >> bit & 1) != 0)
                *next++ = kFlagLetters[bit];
        }
        if (end - start > 1) {
            *next++ = '*';
            next = std::to_chars(next, next + 2, end - start).ptr;
        }
        if (end < row.size())
            *next++ = ' ';
        text.append(word.data(), next - word.data());
    }
}

Text tooManyChunks()
{
    return Text::tr("more than the limit of %1 chunks in a tile layer").arg(kMaxTileChunks);
}

} // namespace

std::string chunkKeyText(Cell chunk)
{
    return std::to_string(chunk.x) + ',' + std::to_string(chunk.y);
}

std::optional<Cell> parseChunkKey(std::string_view text)
{
    constexpr int kReach = kCellLimit / kChunkSide;
    Cell chunk(0);
    const bool parsed =
        takeNumber(text, chunk.x) && take(text, ',') && takeNumber(text, chunk.y) && text.empty();
    return parsed && CellBox{Cell(-kReach), Cell(kReach - 1)}.contains(chunk) ? std::optional(chunk)
                                                                              : std::nullopt;
}

Shared<TileChunk> readChunk(const JsonCursor& at, Cell chunk)
{
    Shared<TileChunk> tiles;
    if (!at.expect(JsonType::Object))
        return tiles;
    const CellBox cells = cellsOfChunk(chunk);
    RowReader reader;
    for (const JsonCursor member : at) {
        std::string_view key = member.key();
        Cell first = cells.min;
        if (!takeNumber(key, first.y) || !key.empty() || !cells.contains(first)) {
            member.report(Text::tr("expected one of this chunk's rows, from %1 to %2")
                              .arg(cells.min.y)
                              .arg(cells.max.y));
        } else if (member.expect(JsonType::String) &&
                   !reader.read(member.text(),
                                std::span(tiles.edit()).subspan(indexInChunk(first), kChunkSide))) {
            member.report(
                Text::tr("expected up to %1 cells, such as \"ground:4 5h*2 . 7\", with numbers up to %2")
                    .arg(kChunkSide)
                    .arg(kMaxTileId));
        }
    }
    return tiles;
}

void writeChunk(JsonWriter& out, Cell chunk, const TileChunk& tiles)
{
    std::string text;
    out.beginObject(JsonWriter::Layout::Lines);
    for (int row = 0; row < kChunkSide; ++row) {
        const std::span<const Tile> cells =
            std::span(tiles).subspan(static_cast<std::size_t>(row) * kChunkSide, kChunkSide);
        setRowText(text, cells);
        out.key(std::to_string(chunk.y * kChunkSide + row)).string(text);
        if (std::ranges::any_of(cells, [](Tile tile) {
                return tile.id > kMaxTileId || (tile.flags != 0 && tile.tileset.empty());
            }))
            out.report(Text::tr("a tile's number is above %1, or an integer is flipped").arg(kMaxTileId));
    }
    out.end();
}

TileCells readTileCells(const JsonCursor& at)
{
    TileCells cells;
    if (!at.expect(JsonType::Object))
        return cells;
    if (at.size() > kMaxTileChunks) {
        at.report(tooManyChunks());
        return cells;
    }
    for (const JsonCursor member : at) {
        if (const std::optional<Cell> chunk = parseChunkKey(member.key()))
            cells.setChunk(*chunk, readChunk(member, *chunk));
        else
            member.report(
                Text::tr("expected a chunk's column and row, such as \"3,-1\", each within %1 of zero")
                    .arg(kCellLimit >> kChunkShift));
    }
    return cells;
}

void writeTileCells(JsonWriter& out, const TileCells& cells)
{
    const std::size_t before = out.text().size();
    out.beginObject(JsonWriter::Layout::Lines);
    cells.forEachChunk(
        [&](Cell chunk, const TileChunk& tiles) { writeChunk(out.key(chunkKeyText(chunk)), chunk, tiles); });
    out.end();
    if (cells.chunkCount() > kMaxTileChunks)
        out.report(tooManyChunks());
    else if (out.text().size() - before >= kMaxJsonCharacters)
        out.report(Text::tr("more than the limit of %1 MB of text").arg(kMaxJsonCharacters >> 20));
}

} // namespace diorama
