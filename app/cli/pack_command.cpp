#include "app/cli/command.h"
#include "app/session/translate.h"
#include "core/art/pack.h"

namespace diorama {
namespace {

/// A flag that is on by default gets an option that turns it off.
QString optionName(const Property<PackOptions>& property)
{
    const bool negated = property.kind == Kind::Flag && std::get<bool>(property.defaultValue());
    return (negated ? "no-" : "") + QString(property.key);
}

QCommandLineOption optionFor(const Property<PackOptions>& property)
{
    const QString help = translate(property.help).chopped(1);
    const Value fallback = property.defaultValue();
    if (property.kind != Kind::Flag)
        return {optionName(property), CommandLine::tr("%1 (%2).").arg(help).arg(std::get<double>(fallback)),
                "PX"};
    if (!std::get<bool>(fallback))
        return {optionName(property), help + "."};
    return {optionName(property), std::string_view(property.key) == "trim"
                                      ? CommandLine::tr("Keep each frame's transparent border.")
                                      : CommandLine::tr("Store equal frames separately.")};
}

ExitStatus pack(const Arguments& arguments, Console& console)
{
    PackOptions options;
    for (const Property<PackOptions>& property : propertiesOf<PackOptions>()) {
        const QString name = optionName(property);
        if (!arguments.options.isSet(name))
            continue;
        if (property.kind == Kind::Flag) {
            property.set(options, !std::get<bool>(property.defaultValue()));
        } else if (const auto number =
                       arguments.integer(name, 0, int(property.range.min), int(property.range.max))) {
            property.set(options, double(*number));
        } else {
            return console.misuse(number.error());
        }
    }

    const Result<PackReport> report = packAtlas(arguments.files, arguments.path("o"), options,
                                                console.progress(CommandLine::tr("Packing")));
    if (!report)
        return console.fail(report.error());
    for (const Error& note : report->notes)
        console.warn(CommandLine::tr("note: %1").arg(translate(note)));
    console.print(translate(report->summary()));
    return ExitStatus::Done;
}

} // namespace

Subcommand packCommand()
{
    QList<QCommandLineOption> options{
        {{"o", "output"}, CommandLine::tr("The atlas to write. Its pages go beside it."), "ATLAS.json"}};
    for (const Property<PackOptions>& property : propertiesOf<PackOptions>())
        options.append(optionFor(property));
    return {.name = "pack",
            .synopsis = "PICTURES... -o ATLAS.json",
            .summary = CommandLine::tr(
                "Pack pictures, folders of them or other atlases into a TexturePacker atlas."),
            .options = options,
            .required = {"o"},
            .maxFiles = kManyFiles,
            .run = pack};
}

} // namespace diorama
