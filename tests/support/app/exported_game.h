#pragma once

// Runs exports as a player's machine would. Starters need a display.

#include "core/art/picture.h"
#include "core/scene/scene.h"

#include <QStringList>

namespace diorama::test {

/// The VIEW of a starter.
struct GameView {
    double time = 0;
    Point camera{0};
    double zoom = 1;
    std::optional<glm::ivec2> size;

    QStringList arguments() const;
};

/// What a program printed. Any exit status but zero is an error that holds that.
Result<QString> runToEnd(const QString& program, const QStringList& arguments);

/// The program and the first arguments that start an export's scene. `stem` may be empty if there is only
/// one. C++ levels are shown by one starter that all tests share, so they cost no compiling.
Result<QStringList> starterCommand(ExportLanguage language, const std::filesystem::path& folder,
                                   const std::string& stem = {});
Result<Picture> screenshotWith(const QStringList& command, const GameView& view = {});
/// Of a C++ or Lua export.
Result<Picture> screenshotOfExport(ExportLanguage language, const std::filesystem::path& folder,
                                   const GameView& view = {}, const std::string& stem = {});
/// Exports into a temporary folder first; `target.folder` is not used.
Result<Picture> exportedPicture(const Scene& scene, ExportTarget target, const GameView& view = {});

/// Configures and builds a CMake project with warnings as errors.
Result<> buildProject(const std::filesystem::path& source, const std::filesystem::path& build,
                      const QStringList& definitions = {});
/// Where the shared runtime is installed, for CMAKE_PREFIX_PATH. It is built under the build folder, and
/// again only where it has changed.
Result<std::filesystem::path> installedRuntime();

/// A game of resources/examples.
struct Example {
    const char* folder;
    const char* scene;  ///< From the checkout's root.
    const char* player; ///< What presses its keys, in tests/export/hosts and in tests/export/lua.
};

/// Sets it up in `folder` as its README says, and gives what its player prints.
Result<QString> playExample(const Example& example, ExportLanguage language,
                            const std::filesystem::path& folder, const QStringList& arguments);
/// Plays the top-down example with scripted input. Gives a JSON object with the
/// player's `x` and `y`, how much was `cut`, the `grass` left, and the median `updateMs`.
Result<QString> playExample(ExportLanguage language, const std::filesystem::path& folder, int frames);

} // namespace diorama::test
