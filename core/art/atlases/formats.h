#pragma once

#include "core/art/atlas.h"

namespace diorama {

/// TexturePacker's Hash and Array, and what Phaser, Pixi, free-tex-packer and Aseprite add to them.
Result<Atlas> parseJsonAtlas(std::string_view text);
/// Starling and Sparrow XML.
Result<Atlas> parseStarlingAtlas(std::string_view text);
/// libGDX and Spine, in both syntaxes.
Result<Atlas> parseLibgdxAtlas(std::string_view text);

/// Small enough that sums of a few stay within an int.
inline bool isCoordinate(double number)
{
    return number >= -1e7 && number <= 1e7;
}

std::optional<double> parseCoordinate(std::string_view text);
std::string_view trimmed(std::string_view text);
PixelRect roundedRect(Point corner, Point size);
/// From 1.
int lineAt(std::string_view text, std::size_t offset);

} // namespace diorama
