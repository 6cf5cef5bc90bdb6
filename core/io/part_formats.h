#pragma once

// How the optional parts of objects, layers and scenes are saved: each is one key of its owner.

#include "core/io/json_fields.h"

namespace diorama {

struct PartFormat {
    std::string_view key;
    bool (*present)(const Parts&);
    void (*read)(const JsonCursor&, Parts&);
    void (*write)(JsonWriter&, const Parts&);
    void (*remove)(Parts&);
    std::optional<ObjectType> onlyFor;
};

/// For a part of type `T`, given `T read(const JsonCursor&)` and `void write(JsonWriter&, const T&)`.
template <class T, T (*Read)(const JsonCursor&), void (*Write)(JsonWriter&, const T&)>
PartFormat partFormat(std::string_view key, std::optional<ObjectType> onlyFor = {})
{
    return {key,
            [](const Parts& parts) { return parts.find<T>() != nullptr; },
            [](const JsonCursor& at, Parts& parts) { parts.edit<T>() = Read(at); },
            [](JsonWriter& out, const Parts& parts) { Write(out, parts.get<T>()); },
            [](Parts& parts) { parts.remove<T>(); },
            onlyFor};
}

/// In the order that they are written.
using PartFormats = std::span<const PartFormat>;
PartFormats objectParts();
PartFormats layerParts();
PartFormats sceneParts();

std::vector<std::string_view> keysWith(PartFormats formats, KeyList others);
/// Reads those that the object at `owner` has.
void readParts(const JsonCursor& owner, PartFormats formats, Parts& parts);
/// Does nothing if `member` is no part.
void readObjectPart(const JsonCursor& member, Object& object);
/// Adds them to the open object.
void writeParts(JsonWriter& out, PartFormats formats, const Parts& parts);

} // namespace diorama
