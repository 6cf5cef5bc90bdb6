#pragma once

#include "core/art/file_stamp.h"
#include "core/effects/shader_code.h"

#include <mutex>
#include <set>

namespace diorama {

struct LoadedShader {
    std::shared_ptr<const ShaderCode> code; ///< The last version that was good, if any was.
    std::optional<Error> problem;           ///< With the file as it is now.
};

/// Reads and checks each shader file once. Safe to use from several threads.
class ShaderLibrary {
public:
    /// A built-in filter's, or a file's.
    LoadedShader shaderOf(const Filter& filter, ShaderUse use);
    /// Reads again whatever has changed on disk, and returns whether anything had.
    bool refresh();
    void addFiles(std::set<std::filesystem::path>& files) const;

private:
    using Key = std::pair<std::string, ShaderUse>;

    struct Entry {
        FileStamp stamp;
        LoadedShader shader;
    };

    static Entry read(const Key& key, std::shared_ptr<const ShaderCode> lastGood);

    mutable std::mutex mutex_;
    std::map<Key, Entry> entries_;
};

} // namespace diorama
