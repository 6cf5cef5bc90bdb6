#include "app/cli/command.h"
#include "core/import/import.h"
#include "core/support/files.h"

namespace diorama {
namespace {

ExitStatus runImport(const Arguments& arguments, Console& console)
{
    const Result<Import> import = readImport(arguments.files.front(), arguments.path("o"),
                                             console.progress(CommandLine::tr("Reading")));
    if (!import)
        return console.fail(import.error());
    const Overwrite overwrite = arguments.options.isSet("force") ? Overwrite::Yes : Overwrite::No;
    const auto inTheWay = writeImport(*import, overwrite, console.progress(CommandLine::tr("Saving")));
    if (!inTheWay)
        return console.fail(inTheWay.error());
    for (const std::filesystem::path& path : *inTheWay)
        console.report({utf8(path), {}, Text::tr("it exists already; use --force to replace it")});
    if (!inTheWay->empty())
        return ExitStatus::Failed;

    for (const ImportedScene& made : import->scenes)
        console.print(CommandLine::tr("Wrote %1").arg(QString::fromStdString(utf8(made.path))));
    console.print(import->report.empty() ? CommandLine::tr("Everything was carried over.")
                                         : CommandLine::tr("Not carried over:"));
    for (const Error& row : import->report)
        console.list(row);
    return ExitStatus::Done;
}

} // namespace

Subcommand importCommand()
{
    return {.name = "import",
            .synopsis = "FILE -o OUT [--force]",
            .summary = CommandLine::tr("Turn a Tiled, LDtk or Phaser Editor level into scenes."),
            .options = {{{"o", "output"},
                         CommandLine::tr("The scene to write, or a folder where there are several files."),
                         "OUT"},
                        {"force", CommandLine::tr("Replace files that exist.")}},
            .required = {"o"},
            .run = runImport};
}

} // namespace diorama
