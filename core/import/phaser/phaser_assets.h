#pragma once

#include "core/import/import_art.h"
#include "core/import/phaser/phaser_project.h"
#include "core/text/font_library.h"

namespace diorama {

/// What a project's asset packs name, by key.
class PhaserAssets {
public:
    PhaserAssets(ImportJob& job, const PhaserProject& project);

    ImportArt art;

    /// Gives `object` the picture that `texture` names, adds the texture to the scene and returns its size.
    /// Nothing, and a row in the report, if there is no such picture.
    std::optional<Point> show(Object& object, const SourceNode& texture, SceneSettings& scene,
                              const Reporter& reporter);
    /// Likewise for an animation, which plays as its definition says.
    void play(Object& object, const std::string& key, bool backwards, SceneSettings& scene,
              const Reporter& reporter);

    /// All of one pack, with their animations.
    void addTextures(const SourceNode& pack, SceneSettings& scene);

    // Absolute paths, or empty.
    std::string pictureFile(const std::string& key) const { return fileOf(textures_, key); }
    std::string mapFile(const std::string& key) const { return fileOf(maps_, key); }
    /// Empty, and a row in the report, if no pack has a font of this name that can be read.
    std::string usableFont(const std::string& key, const Reporter& reporter);

private:
    struct Entry {
        SourceNode node;
        std::string file;
    };
    using Entries = std::map<std::string, Entry>;

    /// Has all its animations from the start, so that it is the same in each scene and prefab.
    struct Loaded {
        Texture texture;
        const ArtFacts* facts = nullptr;
    };

    static std::string fileOf(const Entries& entries, const std::string& key);
    void addEntry(const SourceNode& entry, const std::string& prefix);
    std::string locate(const SourceNode& entry, const std::string& url) const;
    const Loaded* load(const std::string& key, const Reporter& reporter);
    std::string frameName(const SourceNode& picture) const;
    const Loaded* combine(const SourceNode& animation, const Reporter& reporter);

    ImportJob& job_;
    const PhaserProject& project_;
    Entries textures_;
    Entries maps_;
    Entries fonts_;
    FontLibrary fontLibrary_;
    std::map<std::string, SourceNode> animations_;
    std::map<std::string, Loaded> loaded_;
    std::map<std::string, Loaded> combined_; ///< By animation.
};

} // namespace diorama
