#pragma once

#include "core/support/error.h"
#include "tests/support/scratch.h"

#include <QElapsedTimer>

#include <functional>
#include <optional>
#include <stdexcept>

namespace diorama::bench {

/// One row at one size: what it needs to know, and where its figures go. A row that cannot go on throws.
struct Run {
    std::size_t count = 0;     ///< Of sprites.
    bool atStatedSize = false; ///< Targets are judged only there.
    bool withPeers = true;
    test::Scratch scratch;

    void report(const QString& what, double value, const QString& unit, std::optional<double> atMost = {});
    /// Prints how many times faster Diorama is. Prints its time alone if the peer was not measured.
    void compare(const QString& what, double ms, const QString& peer, std::optional<double> peerMs,
                 std::optional<double> atLeast = {});
    void note(const QString& text) const;

    /// Measures a peer, unless peers are off, `count` is past what it can hold, or it fails.
    std::optional<double> peer(const QString& name, std::size_t capacity,
                               const std::function<double()>& measure);

    int misses = 0;
    int failures = 0;

    QString verdict(const QString& target, bool reached);
};

/// Thrown by a row that this machine cannot measure.
struct LeftOut : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// To add a row, write its function and list it in the `...Rows` of its file; list a new file in main.cpp.
struct Row {
    const char* name;
    const char* summary;
    std::size_t count; ///< The stated size; 0 if it has only one.
    void (*measure)(Run&);
    double bytesPerSprite = 1000; ///< Roughly, at the peak. Sizes that would not fit in memory are left out.
};

template <class T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template <class Work>
double millisecondsFor(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values);

/// Runs a program to its end and returns what it printed. `variables` are "NAME=VALUE".
QByteArray runProgram(const QString& program, const QStringList& arguments,
                      const QStringList& variables = {});

} // namespace diorama::bench
