#include "app/cli/command.h"
#include "core/art/art_library.h"
#include "core/export/export.h"
#include "core/io/line_numbers.h"
#include "core/io/scene_file.h"
#include "core/support/files.h"

namespace diorama {
namespace {

ExitStatus runExport(const Arguments& arguments, Console& console)
{
    const QString to = arguments.options.value("to");
    const qsizetype language = QStringList{"cpp", "lua", "phaser"}.indexOf(to);
    if (language < 0)
        return console.misuse(CommandLine::tr("--to takes cpp, lua or phaser, not \"%1\".").arg(to));
    const QString format = arguments.options.value("pictures");
    const qsizetype pictures = QStringList{"png", "bc3", "astc"}.indexOf(format);
    if (pictures < 0)
        return console.misuse(CommandLine::tr("--pictures takes png, bc3 or astc, not \"%1\".").arg(format));
    const ExportTarget target{static_cast<ExportLanguage>(language), utf8(absolutePath(arguments.path("o"))),
                              static_cast<ExportPictures>(pictures), arguments.options.isSet("pack")};

    const std::filesystem::path& file = arguments.files.front();
    const Result<Scene> scene = loadScene(file, console.progress(CommandLine::tr("Loading")));
    if (!scene)
        return console.fail(scene.error());
    ArtLibrary art;
    Result<ExportReport> report =
        exportScene(*scene, sceneNameOf(file), target, art, console.progress(CommandLine::tr("Exporting")));
    const std::span<Error> remarks = report ? std::span(report->notes) : std::span(&report.error(), 1);
    addLineNumbers(file, remarks);
    for (const Error& remark : remarks)
        console.report(remark);
    return report ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

Subcommand exportCommand()
{
    return {.name = "export",
            .synopsis = "SCENE --to cpp|lua|phaser -o DIR",
            .summary = CommandLine::tr("Write a scene's data, the code that loads it and a starter program."),
            .options = {{"to", CommandLine::tr("What the game is written in: cpp, lua or phaser."), "TARGET"},
                        {{"o", "output"}, CommandLine::tr("The folder to write into."), "DIR"},
                        {"pictures", CommandLine::tr("How to store pictures: png, bc3 or astc (png)."),
                         "FORMAT", "png"},
                        {"pack", CommandLine::tr("Pack the frames of all textures onto shared pages.")}},
            .required = {"to", "o"},
            .run = runExport};
}

} // namespace diorama
