#pragma once

// The structs, enums and annotations that stand for entity types in a game's code.

#include "core/entities/entity_types.h"
#include "core/export/export_job.h"

namespace diorama {

/// What a scene's generated code calls its types and enums. The project's lie in one file that all its scenes
/// share, and the scene's own in another.
class TypeCode {
public:
    explicit TypeCode(const ExportJob& job);

    /// Adds the files for the job's language. Returns what the scene's code includes or requires to get all
    /// of its types, from the levels' folder and without an extension, or nothing if it has none.
    std::string addFiles(std::vector<ExportFile>& files) const;
    /// The namespace within `levels` that holds them all.
    const std::string& scopeName() const
    {
        return (scopes_.back().empty() ? scopes_.front() : scopes_.back()).name;
    }

    /// "std::vector<int>" and the like, fully qualified.
    std::string cppType(const FieldValue& value) const { return cppType(value, scopes_.back()); }
    /// An initialiser for that type.
    std::string cppValue(const FieldValue& value) const { return cppValue(value, scopes_.back()); }
    std::string luaType(const FieldValue& value) const { return luaType(value, scopes_.back()); }

private:
    struct Scope {
        std::string name; ///< Of its namespace.
        std::string file;
        std::string origin; ///< For the file's first line.
        EntityTypes types;
        Enums enums;
        std::map<std::string, std::string> typeIdentifiers;
        std::map<std::string, std::string> enumIdentifiers;

        bool empty() const { return types.byName.empty() && enums.byName.empty(); }
    };

    void addScope(std::string name, std::string file, std::string origin, const SceneSettings& settings);
    /// Null if neither `scope` nor the project has the enum.
    const Scope* ownerOfEnum(Symbol name, const Scope& scope) const;
    /// Null if there is nothing to inherit.
    const Scope* parentOf(const Scope& scope) const;
    std::string cppType(const FieldValue& value, const Scope& scope) const;
    std::string cppValue(const FieldValue& value, const Scope& scope) const;
    std::string cppItem(const FieldItem& item, Symbol enumeration, const Scope& scope) const;
    std::string cppStruct(const std::string& name, const Scope& scope) const;
    std::string cppHeader(const Scope& scope) const;
    std::string luaType(const FieldValue& value, const Scope& scope) const;
    std::string luaClass(const std::string& name, const Scope& scope) const;
    std::string luaModule(const Scope& scope) const;

    const ExportJob& job_;
    std::vector<Scope> scopes_; ///< The project's, then the scene's.
};

/// An identifier for each of its values.
std::vector<std::string> identifiersOf(const Enum& enumeration);

} // namespace diorama
