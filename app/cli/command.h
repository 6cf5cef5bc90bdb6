#pragma once

#include "app/cli/console.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <filesystem>
#include <limits>

namespace diorama {

/// Gives the command line's texts one translation context: `CommandLine::tr("...")`.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// What followed a command's name. Its options are known and its files are of the right number.
struct Arguments {
    const QCommandLineParser& options;
    std::vector<std::filesystem::path> files;

    /// An option's value as a path.
    std::filesystem::path path(const QString& option) const;
    /// An option's value, or `fallback` if it is absent. The error is for `Console::misuse`.
    tl::expected<double, QString> number(const QString& option, double fallback, double min,
                                         double max) const;
    tl::expected<int, QString> integer(const QString& option, int fallback, int min, int max) const;
};

inline constexpr int kManyFiles = std::numeric_limits<int>::max();

/// A subcommand: one file that defines a function returning this, and one row in commands.cpp.
struct Subcommand {
    QString name;
    QString synopsis; ///< What follows the name, such as "SCENE [-o OUT]".
    QString summary;
    QList<QCommandLineOption> options;
    QStringList required; ///< Names of the options that must be given.
    int maxFiles = 1;     ///< It needs at least one.
    ExitStatus (*run)(const Arguments&, Console&) = nullptr;
};

/// In the order that the help lists them.
std::vector<Subcommand> allCommands();

} // namespace diorama
