#include "core/export/embedded_files.h"

#include <cassert>

namespace diorama {
namespace {

std::string textOf(const EmbeddedFile& file)
{
    std::string text;
    for (const std::string_view piece : file.pieces)
        text += piece;
    return text;
}

} // namespace

std::string embeddedText(std::string_view path)
{
    const std::vector<EmbeddedFile> files = embeddedProjectFiles();
    const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
    assert(file != files.end());
    return textOf(*file);
}

void addEmbeddedFiles(std::vector<ExportFile>& files, std::string_view from, std::string_view to)
{
    for (const std::vector<EmbeddedFile>& group : {embeddedProjectFiles(), embeddedThirdPartyFiles()}) {
        for (const EmbeddedFile& file : group) {
            if (file.path.starts_with(from))
                files.push_back({std::string(to).append(file.path.substr(from.size())), textOf(file)});
        }
    }
}

} // namespace diorama
