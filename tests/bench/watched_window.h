#pragma once

#include "tests/bench/bench.h"

#include <QProcess>

namespace diorama::bench {

/// An editor, ours or a peer, started with fresh settings and watched from outside. Needs X11 and /proc.
class WatchedWindow {
public:
    /// Returns once the screen shows a scene's colours, which no editor's own panels have. Without a file,
    /// returns once it shows anything.
    WatchedWindow(const QString& program, const QString& file);
    ~WatchedWindow();

    double openMs() const { return openMs_; }
    double peakMegabytes() const;
    /// On all of its threads, so far.
    double processorMs() const;
    double wakeUps() const;

private:
    bool waitFor(bool (*shown)());

    test::Scratch home_;
    QProcess process_;
    double openMs_ = 0;
};

} // namespace diorama::bench
