#include "app/cli/command.h"
#include "core/io/scene_file.h"

namespace diorama {
namespace {

ExitStatus check(const Arguments& arguments, Console& console)
{
    ExitStatus status = ExitStatus::Done;
    for (const std::filesystem::path& file : arguments.files) {
        for (const Error& problem : inspectScene(file, console.progress(CommandLine::tr("Loading"))).problems)
            status = console.fail(problem);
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
