#include "app/cli/dispatch.h"

#include "app/cli/command.h"
#include "core/support/nearest_name.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace diorama {
namespace {

using Rows = std::vector<std::pair<QString, QString>>;

QString twoColumns(const Rows& rows)
{
    qsizetype width = 0;
    for (const auto& [left, right] : rows)
        width = std::max(width, left.size());
    QString text;
    for (const auto& [left, right] : rows)
        text += "\n  " + left.leftJustified(width + 3) + right;
    return text;
}

QString spelling(const QString& option)
{
    return (option.size() == 1 ? "-" : "--") + option;
}

QString usageOf(const Subcommand& command)
{
    return "diorama " + command.name + ' ' + command.synopsis;
}

QString programHelp(const std::vector<Subcommand>& commands)
{
    Rows rows{{"diorama [SCENE...]", CommandLine::tr("Open the editor.")}};
    for (const Subcommand& command : commands)
        rows.emplace_back(usageOf(command), command.summary);
    rows.emplace_back("diorama [COMMAND] --help", CommandLine::tr("Show this, or a command's options."));
    rows.emplace_back("diorama --version", CommandLine::tr("Show the version."));
    QString text =
        CommandLine::tr("Diorama edits 2D scenes of animated sprites and exports them to C++ and LÖVE.") +
        "\n\n" + CommandLine::tr("Usage:");
    for (const auto& [usage, summary] : rows)
        text += "\n  " + usage + "\n      " + summary;
    return text + "\n\nVIEW: --time MS  --camera X,Y  --zoom Z  --size WxH\n\n" +
           CommandLine::tr(
               "The exit status is 0 when done, 1 for bad input or failure, and 2 for bad usage.");
}

QString commandHelp(const Subcommand& command)
{
    Rows rows;
    for (const QCommandLineOption& option : command.options) {
        QStringList names = option.names();
        for (QString& name : names)
            name = spelling(name);
        rows.emplace_back(names.join(", ") + ' ' + option.valueName(), option.description());
    }
    const QString text = CommandLine::tr("Usage:") + ' ' + usageOf(command) + "\n\n" + command.summary;
    return rows.empty() ? text : text + "\n\n" + CommandLine::tr("Options:") + twoColumns(rows);
}

ExitStatus run(const Subcommand& command, const QStringList& words, Console& console)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    const bool parsed = parser.parse(words);
    if (parser.isSet("help")) {
        console.print(commandHelp(command));
        return ExitStatus::Done;
    }

    const auto misuse = [&](const QString& message) {
        return console.misuse(message + '\n' + CommandLine::tr("Usage:") + ' ' + usageOf(command));
    };
    if (!parsed)
        return misuse(parser.errorText());
    const QStringList files = parser.positionalArguments();
    if (files.isEmpty())
        return misuse(CommandLine::tr("Name a file to work on."));
    if (files.size() > command.maxFiles)
        return misuse(CommandLine::tr("Unexpected argument \"%1\".").arg(files[command.maxFiles]));
    for (const QString& option : command.required) {
        if (parser.value(option).isEmpty())
            return misuse(CommandLine::tr("The option %1 is missing.").arg(spelling(option)));
    }

    Arguments arguments{parser, {}};
    for (const QString& file : files)
        arguments.files.emplace_back(file.toStdU16String());
    try {
        return command.run(arguments, console);
    } catch (const std::bad_alloc&) {
        return console.fail({files.front().toStdString(), {}, Text::tr("there is not enough memory")});
    }
}

ExitStatus refuseCommand(const QString& word, const std::vector<Subcommand>& commands, Console& console)
{
    std::vector<std::string> names;
    names.reserve(commands.size());
    for (const Subcommand& command : commands)
        names.push_back(command.name.toStdString());
    if (const std::optional<std::string> nearest = nearestName(word.toStdString(), names)) {
        return console.misuse(CommandLine::tr("Unknown command \"%1\"; did you mean \"%2\"?")
                                  .arg(word, QString::fromStdString(*nearest)));
    }
    return console.misuse(CommandLine::tr("Unknown command \"%1\".").arg(word));
}

} // namespace

bool asksForEditor(const QStringList& arguments)
{
    if (arguments.isEmpty())
        return true;
    const QString& first = arguments.front();
    const std::vector<Subcommand> commands = allCommands();
    // A bare word that is no file is more likely a mistyped command than a scene.
    const bool scene = QFileInfo(first).isFile() || first.contains(QRegularExpression(R"([./\\])"));
    return scene && std::ranges::find(commands, first, &Subcommand::name) == commands.end() &&
           std::ranges::none_of(arguments, [](const QString& word) { return word.startsWith('-'); });
}

ExitStatus runCommandLine(const QStringList& arguments, Console& console)
{
    const std::vector<Subcommand> commands = allCommands();
    const QString first = arguments.value(0);
    if (const auto command = std::ranges::find(commands, first, &Subcommand::name); command != commands.end())
        return run(*command, arguments, console);

    if (first == "help" || arguments.contains("--help") || arguments.contains("-h")) {
        console.print(programHelp(commands));
        return ExitStatus::Done;
    }
    if (arguments.contains("--version")) {
        console.print("Diorama " DIORAMA_VERSION);
        return ExitStatus::Done;
    }
    const QStringList options = arguments.filter(QRegularExpression("^-"));
    if (!options.isEmpty() && (first.startsWith('-') || asksForEditor({first})))
        return console.misuse(CommandLine::tr("Unknown option \"%1\".").arg(options.front()));
    return refuseCommand(first, commands, console);
}

} // namespace diorama
