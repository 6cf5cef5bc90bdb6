// The entities of a Diorama level: objects, layers and the scene, with the fields that the designer gave
// them.
#ifndef DIORAMA_GAME_ENTITIES_H
#define DIORAMA_GAME_ENTITIES_H

#include "diorama.h"

#include <type_traits>

namespace diorama::game {

/// The value of an object field. `findEntity` follows it.
struct Reference {
    std::uint64_t id = 0;
    std::string scene;          ///< The name of the scene that holds the object, if that is another.
    std::uint32_t instance = 0; ///< Set where the field belongs to something that the game spawned.
    explicit operator bool() const { return id != 0; }
};

/// A value that stays readable after a reload, although its handles then go stale. False where none was
/// found.
class Entity {
public:
    std::string_view type;
    std::string_view name;
    std::uint64_t id = 0; ///< Zero unless something has referred to it.
    Sprite sprite;        ///< Set for a plain sprite.
    Group group;          ///< Set for any other object.
    Layer layer;          ///< Set for all but the scene.
    Vec2 position;        ///< Where it was placed, in the world.

    explicit operator bool() const { return table_ != nullptr; }
    std::vector<std::string_view> fieldNames() const;
    bool has(std::string_view field) const;

    /// `T` is bool, int, float, double, std::string, Color, Vec2, Reference, a generated enum, or a
    /// std::vector of one. A point is in the world. A string also takes a file's path or the name of an
    /// enum's value. Leaves `value` alone, and returns false, if there is no such field or it holds something
    /// else.
    template <class T>
    bool read(std::string_view field, T& value) const
    {
        const Found found = find(field);
        return !found.list && found.count == 1 && take(found, 0, value);
    }

    template <class T>
    bool read(std::string_view field, std::vector<T>& values) const
    {
        const Found found = find(field);
        std::vector<T> items;
        for (std::uint32_t index = 0; found.list && index < found.count; ++index) {
            T item{};
            if (!take(found, index, item))
                return false;
            items.push_back(std::move(item));
        }
        if (found.list)
            values = std::move(items);
        return found.list;
    }

    template <class T>
    T get(std::string_view field, T fallback = {}) const
    {
        read(field, fallback);
        return fallback;
    }

private:
    friend struct EntityAccess;

    struct Found {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::uint8_t kind = 0;
        bool list = false;
    };

    Found find(std::string_view field) const;
    bool take(const Found& found, std::uint32_t index, bool& value) const;
    bool take(const Found& found, std::uint32_t index, int& value) const;
    bool take(const Found& found, std::uint32_t index, float& value) const;
    bool take(const Found& found, std::uint32_t index, double& value) const;
    bool take(const Found& found, std::uint32_t index, std::string& value) const;
    bool take(const Found& found, std::uint32_t index, Color& value) const;
    bool take(const Found& found, std::uint32_t index, Vec2& value) const;
    bool take(const Found& found, std::uint32_t index, Reference& value) const;
    template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
    bool take(const Found& found, std::uint32_t index, Enum& value) const
    {
        int number = 0;
        const bool fits = take(found, index, number);
        value = fits ? static_cast<Enum>(number) : value;
        return fits;
    }

    std::shared_ptr<const void> table_;
    std::uint32_t firstField_ = 0;
    std::uint32_t fieldCount_ = 0;
    std::uint32_t instance_ = 0;
};

/// An entity with its fields in the generated struct of its type.
template <class Type>
struct Typed : Entity {
    Type fields;
};

/// Those of one type, or all of them, in the scene's order and then as spawned. Leaves out one whose sprite
/// has been removed.
std::vector<Entity> entities(const World& world, std::string_view type = {});

/// Looks in `world`, so for a reference to another scene pass that scene's.
Entity findEntity(const World& world, const Reference& reference);
Entity findEntity(const World& world, std::string_view name);
Entity entityOf(const World& world, Sprite sprite);
Entity entityOf(const World& world, Group group);
Entity entityOf(const World& world, Layer layer);
/// The fields of the scene itself.
Entity sceneEntity(const World& world);

/// Nothing if it is of another type.
template <class Type>
std::optional<Typed<Type>> as(const Entity& entity)
{
    Typed<Type> typed{entity, {}};
    if (entity.type != entityTypeName(typed.fields))
        return std::nullopt;
    readFields(entity, typed.fields);
    return typed;
}

template <class Type>
std::vector<Typed<Type>> entities(const World& world)
{
    std::vector<Typed<Type>> found;
    for (Entity& entity : entities(world, entityTypeName(Type{}))) {
        found.push_back({std::move(entity), {}});
        readFields(found.back(), found.back().fields);
    }
    return found;
}

} // namespace diorama::game

#endif
