#include "app/cli/command.h"
#include "core/merge/merge.h"

namespace diorama {
namespace {

ExitStatus merge(const Arguments& arguments, Console& console)
{
    const QString preference = arguments.options.value("prefer");
    if (arguments.files.size() != 3)
        return console.misuse(CommandLine::tr("it needs three files: BASE, OURS and THEIRS"));
    if (!preference.isEmpty() && preference != "ours" && preference != "theirs")
        return console.misuse(CommandLine::tr("--prefer takes ours or theirs"));

    const std::filesystem::path& ours = arguments.files[1];
    const std::filesystem::path target = arguments.options.isSet("o") ? arguments.path("o") : ours;
    Result<Merged> merged = mergeFiles(arguments.files[0], ours, arguments.files[2],
                                       preference == "theirs" ? Branch::Theirs : Branch::Ours);
    if (!merged)
        return console.fail(merged.error());
    if (const Result<> written = writeFileAtomically(target, merged->text); !written)
        return console.fail(written.error());

    for (Error& conflict : merged->conflicts) {
        conflict.file =
            utf8(arguments.options.isSet("name") ? pathFromUtf8(arguments.options.value("name").toStdString())
                                                 : target);
        console.report(conflict);
    }
    if (merged->conflicts.empty() || !preference.isEmpty())
        return ExitStatus::Done;
    console.warn(CommandLine::tr("%n conflict(s). The file opens, with all else merged and our side of each.",
                                 nullptr, static_cast<int>(merged->conflicts.size())));
    return ExitStatus::Failed;
}

} // namespace

Subcommand mergeCommand()
{
    return {
        .name = "merge",
        .synopsis = "BASE OURS THEIRS [-o OUT]",
        .summary =
            CommandLine::tr("Merge two branches of a scene, prefab or project, as git's merge driver."),
        .options = {{{"o", "output"}, CommandLine::tr("Where to save the result (over OURS)."), "OUT"},
                    {"prefer", CommandLine::tr("Settle conflicts for this side: ours or theirs."), "SIDE"},
                    {"name", CommandLine::tr("What to call the file in messages."), "PATH"}},
        .maxFiles = 3,
        .run = merge};
}

} // namespace diorama
