#pragma once

#include "core/import/import_scene.h"

#include <unordered_set>

namespace diorama {

/// A class and custom properties as a file gives them. The members of a class value are named "outer.inner".
struct TiledProperties {
    Fields fields;
    std::vector<Field> classDefaults; ///< Of class values, for members that nothing else gives a value.

    bool empty() const { return fields.empty() && classDefaults.empty(); }
    /// What `over` sets wins.
    void merge(const TiledProperties& over);
    bool operator==(const TiledProperties&) const = default;
};

/// Turns Tiled's classes, enums and properties into entity types, enums and fields. Object references hold
/// Tiled's own ids.
class TiledClasses {
public:
    /// Looks for the project file, or an older objecttypes.xml, in the map's folder and those above it.
    TiledClasses(ImportJob& job, SceneSettings& scene, const std::filesystem::path& map);

    /// Objects and tiles may give their class as "type", which means something else on other owners.
    TiledProperties read(const SourceNode& owner, bool typeIsClass = false);
    /// Before Tiled 1.2, JSON held an object of values and another of their types.
    TiledProperties readOlder(const SourceNode& values, const SourceNode& types);
    /// Adds the definitions that they need to the scene.
    Fields settle(TiledProperties properties, const Reporter& reporter);
    Fields fieldsOf(const SourceNode& owner, const Reporter& reporter)
    {
        return settle(read(owner), reporter);
    }

    /// Call for each object once all have been read; references to others are cleared. Gives the id that the
    /// object needs, if something refers to it.
    ObjectId claim(std::uint32_t id);
    /// Of the class, if it has one.
    std::optional<Color> colorOf(Symbol name) const;

private:
    struct Property {
        std::string name;
        std::string type;
        std::string customType;
        SourceNode value;
        SourceNode element; ///< In XML, holds the members or items.
    };

    void readDefinitions(const std::filesystem::path& file);
    static Property propertyOf(const SourceNode& node);
    SourceNode definitionOf(const std::string& name) const;
    std::vector<Property> membersOf(const std::string& className) const;
    void add(const Property& property, TiledProperties& out, int depth);
    void addClassValue(const Property& property, TiledProperties& out, int depth);
    void addList(const Property& property, TiledProperties& out, int depth);
    FieldValue plainValue(const Property& property);
    FieldValue enumValue(const Property& property, const SourceNode& definition);
    const std::vector<Field>& defaultsOf(const std::string& className, int depth);
    void declare(Symbol className);

    ImportJob& job_;
    SceneSettings& scene_;
    std::map<std::string, SourceNode> definitions_;
    std::map<std::string, std::vector<Field>> defaults_;
    std::unordered_set<std::uint32_t> wanted_;
    std::unordered_set<std::uint32_t> claimed_;
};

} // namespace diorama
