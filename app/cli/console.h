#pragma once

#include "core/support/progress.h"

#include <QElapsedTimer>
#include <QString>

namespace diorama {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2 };

/// Where a command speaks: results go to standard output, problems and progress to standard error.
class Console {
public:
    Console();
    ~Console();

    void print(const QString& line);
    /// As a result, indented, for what is no failure.
    void list(const Error& row);
    void warn(const QString& line);
    void report(const Error& error);
    /// Reports `error` and returns `Failed`.
    [[nodiscard]] ExitStatus fail(const Error& error);
    /// Reports a mistake in the arguments and returns `BadUsage`.
    [[nodiscard]] ExitStatus misuse(const QString& message);

    /// Shows `label` and a percentage on a terminal once work has taken a moment, and nothing elsewhere.
    Progress progress(const QString& label);

private:
    void show(const QString& label, double share);
    void erase();

    bool terminal_;
    QElapsedTimer sinceShown_;
    qsizetype shownWidth_ = 0;
};

} // namespace diorama
