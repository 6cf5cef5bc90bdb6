#pragma once

#include "core/scene/settings.h"
#include "core/support/error.h"

#include <filesystem>
#include <set>

namespace diorama {

inline constexpr std::string_view kProjectFormat = "diorama-project";
inline constexpr int kProjectVersion = 1;
inline constexpr std::string_view kProjectSuffix = ".project.json";

/// What many scenes share. Its scenes and prefabs are the files in and below its folder that name it.
struct Project {
    std::filesystem::path path; ///< Absolute.
    /// Textures, motions and export targets, and the parts that hold tilesets, entity types and enums.
    SceneSettings shared;
    std::string runCommand; ///< Starts the game, in the project's folder. Empty runs an export's starter.
    bool operator==(const Project&) const = default;
};

enum class DefinitionKind : std::uint8_t { Texture, Motion, Tileset, EntityType, Enum };

struct DefinitionName {
    DefinitionKind kind{};
    std::string name;
    bool operator==(const DefinitionName&) const = default;
    bool operator<(const DefinitionName& other) const
    {
        return kind != other.kind ? kind < other.kind : name < other.name;
    }
};

/// A part of a scene that belongs to a project. The project's definitions stand among the scene's own, so
/// nothing else need look in two places.
struct ProjectLink {
    std::string path;                ///< Absolute here, UTF-8; relative to the scene in the file.
    std::set<DefinitionName> shared; ///< Those that are the project's, and are not saved with the scene.
    bool operator==(const ProjectLink&) const = default;
};

/// A part of a scene: where it lies among the others of its world, in pixels.
struct WorldPlace {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    int depth = 0; ///< Of scenes that lie over each other, the higher is above.
    std::string world;
    bool operator==(const WorldPlace&) const = default;
};

/// Gives its first problem if it has any.
Result<Project> loadProject(const std::filesystem::path& path);
/// Writes the canonical form to `project.path`, whole or not at all.
Result<> saveProject(const Project& project);

/// Makes the scene name the project, and gives it the project's definitions. A definition of its own that
/// equals the project's becomes shared; one that differs stays its own, and wins.
void joinProject(SceneSettings& scene, const Project& project);
/// What the scene's file holds.
SceneSettings withoutShared(const SceneSettings& scene);

} // namespace diorama
