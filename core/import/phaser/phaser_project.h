#pragma once

#include "core/import/import_scene.h"

namespace diorama {

/// The scenes, asset packs and components of the project that a Phaser Editor scene lies in.
class PhaserProject {
public:
    explicit PhaserProject(ImportJob& job);

    const std::filesystem::path& folder() const { return folder_; }
    const std::vector<SourceNode>& packs() const { return packs_; }
    /// A prefab's file, by its id.
    SourceNode prefab(const std::string& id) const { return find(prefabs_, id); }
    /// What a `prefabId` leads to: the object of a prefab, or one within it.
    SourceNode object(const std::string& id) const { return find(objects_, id); }
    SourceNode component(const std::string& name) const { return find(components_, name); }

private:
    using Index = std::map<std::string, SourceNode>;
    static SourceNode find(const Index& index, const std::string& key);

    void scan(const std::filesystem::path& folder, const std::set<std::string>& skipped);
    void addFile(const std::filesystem::path& file);
    void addObjects(const SourceNode& list);

    ImportJob& job_;
    std::filesystem::path folder_;
    std::size_t entries_ = 0;
    std::vector<SourceNode> packs_;
    Index prefabs_;
    Index objects_;
    Index components_;
};

/// The root of the file that holds it.
SourceNode sceneFileOf(SourceNode object);
/// The object that a prefab's file defines.
SourceNode prefabObjectOf(const SourceNode& file);

/// An object, which takes from its prefab each setting that it has not unlocked. Remembers what was asked
/// for, so that the rest can be reported.
class PhaserObject {
public:
    PhaserObject(const PhaserProject& project, const SourceNode& node);

    const SourceNode& node() const { return chain_.front(); }
    /// Itself, then the prefab that it comes from, and so on.
    const std::vector<SourceNode>& chain() const { return chain_; }
    /// Empty if a prefab is missing.
    std::string_view type() const { return chain_.back()["type"].view(); }
    std::string label() const { return node()["label"].text(); }

    SourceNode operator[](const char* key) const;
    /// Keeps a setting that makes no difference here out of the report.
    void ignore(const char* key) const { used_.emplace(key); }
    /// Only if it sets this itself.
    SourceNode own(const std::string& key) const;
    Point point(const char* x, const char* y, double fallback = 0) const;
    /// A colour and an opacity from two settings.
    Color color(const char* key, const char* alphaKey, Color fallback = {}) const;
    /// Lists the settings of its own that nothing asked for.
    void reportUnused(const Reporter& reporter) const;

private:
    std::vector<SourceNode> chain_;
    mutable std::set<std::string, std::less<>> used_;
};

/// As CSS writes it in hexadecimal, as `rgb(...)` or by a basic name.
std::optional<Color> parseCssColor(std::string_view text);

} // namespace diorama
