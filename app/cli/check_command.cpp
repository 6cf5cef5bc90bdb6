#include "app/cli/baked_scene.h"
#include "app/cli/command.h"
#include "core/io/scene_file.h"

namespace diorama {
namespace {

/// Further objects with the very same problem are only counted.
constexpr std::size_t kRepeats = 100;

ExitStatus check(const Arguments& arguments, Console& console)
{
    ExitStatus status = ExitStatus::Done;
    for (const std::filesystem::path& file : arguments.files) {
        const SceneReading reading = inspectScene(file, console.progress(CommandLine::tr("Loading")));
        for (const Error& problem : reading.problems)
            status = console.fail(problem);
        if (reading.scene && !BakedScene().bake(*reading.scene, file, console, kRepeats))
            status = ExitStatus::Failed;
    }
    return status;
}

} // namespace

Subcommand checkCommand()
{
    return {.name = "check",
            .synopsis = "SCENE...",
            .summary = CommandLine::tr("Report every problem in the scenes and their art."),
            .maxFiles = kManyFiles,
            .run = check};
}

} // namespace diorama
