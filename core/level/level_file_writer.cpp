#include "core/level/checksum.h"
#include "core/level/level_file_layout.h"

namespace diorama {
namespace {

template <class Items>
std::string_view bytesOfArray(const Items& items)
{
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(*items.data())};
}

level_file::LayerEntry entryOfLayer(const LevelLayer& layer, const LayerHabits& habits)
{
    return {habits.scroll.x,
            habits.scroll.y,
            habits.gravityClass,
            static_cast<std::uint8_t>(layer.type),
            static_cast<std::uint8_t>(layer.blend),
            static_cast<std::uint8_t>(layer.sort),
            layer.visible,
            layer.alpha,
            layer.sprites.features(),
            static_cast<std::uint32_t>(layer.sprites.pages().size()),
            static_cast<std::uint32_t>(layer.sprites.tree().blockCount()),
            !layer.sprites.arrays().drifts.empty()};
}

} // namespace

LevelBytes writeLevelFile(const Level& level, const LevelExtras& extras)
{
    const auto count = [](const auto& items) { return static_cast<std::uint32_t>(items.size()); };
    const LevelNames& names = extras.names;
    const std::array summary{level_file::Summary{
        level.width, level.height, level.background, level.pixelArt, count(level.pages), count(level.layers),
        count(names.text), count(names.entries), count(names.values), count(level.table)}};
    std::vector<level_file::PageEntry> pages;
    for (const PictureName& picture : extras.pictures) {
        pages.push_back({picture.content, static_cast<std::uint32_t>(picture.container),
                         static_cast<std::uint32_t>(level.pages[pages.size()]->filter)});
    }
    std::vector<level_file::LayerEntry> layers;
    for (const LevelLayer& layer : level.layers)
        layers.push_back(entryOfLayer(layer, extras.layers[layers.size()]));

    LevelBytes bytes{std::string(sizeof(LevelFileHeader), '\0'), {bytesOfArray(level.table.texels())}};
    const auto addToHead = [&](std::string_view part) {
        bytes.head.append(part).resize(level_file::padded(bytes.head.size()));
    };
    for (const std::string_view part :
         {bytesOfArray(summary), bytesOfArray(pages), bytesOfArray(layers), bytesOfArray(names.text),
          bytesOfArray(names.entries), bytesOfArray(names.values)})
        addToHead(part);
    for (const LevelLayer& layer : level.layers) {
        addToHead(bytesOfArray(layer.sprites.pages()));
        const SpriteStore::Arrays& arrays = layer.sprites.arrays();
        bytes.bulk.insert(bytes.bulk.end(),
                          {bytesOfArray(arrays.states), bytesOfArray(arrays.records),
                           bytesOfArray(arrays.keys), bytesOfArray(arrays.reaches),
                           bytesOfArray(arrays.drifts), bytesOfArray(layer.sprites.tree().rows()[0])});
    }
    bytes.bulk.insert(bytes.bulk.end(), extras.sections.begin(), extras.sections.end());

    LevelFileHeader header{.size = bytes.head.size()};
    Checksum checksum;
    checksum.add(std::string_view(bytes.head).substr(sizeof header));
    for (const std::string_view part : bytes.bulk) {
        header.size += part.size();
        checksum.add(part);
    }
    header.checksum = checksum.value();
    std::memcpy(bytes.head.data(), &header, sizeof header);
    return bytes;
}

} // namespace diorama
