#include "core/art/grid_places.h"

#include <charconv>

namespace diorama {

Symbol placeName(glm::ivec2 place)
{
    return std::to_string(place.x) + ',' + std::to_string(place.y);
}

void namePlaces(Sheet& sheet, glm::ivec2 size)
{
    for (int number = 0; number < size.x * size.y; ++number) {
        const int frame = sheet.frameIndex.at(Symbol(std::to_string(number)).index());
        sheet.frameIndex.emplace(placeName({number % size.x, number / size.x}).index(), frame);
    }
}

glm::ivec2 gridSizeOf(const Sheet& sheet)
{
    glm::ivec2 size(0);
    // An atlas may call its own frames anything.
    if (sheet.frameIndex.size() <= sheet.frames.size())
        return size;
    while (sheet.find(placeName({size.x, 0})))
        ++size.x;
    while (sheet.find(placeName({0, size.y})))
        ++size.y;
    return size;
}

Symbol lastingName(Symbol frame, glm::ivec2 gridSize)
{
    const std::string& name = frame.str();
    int number = -1;
    std::from_chars(name.data(), name.data() + name.size(), number);
    if (number < 0 || number >= gridSize.x * gridSize.y || std::to_string(number) != name)
        return frame;
    return placeName({number % gridSize.x, number / gridSize.x});
}

} // namespace diorama
