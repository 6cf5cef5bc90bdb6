#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace diorama {

class Workbench;

/// Keeps the current scene's art equal to its files. It looks at them from another thread a few times a
/// second, which, unlike change notices, also works through renames, links, replaced folders and network
/// drives.
class ArtWatcher : public QObject {
    Q_OBJECT

public:
    explicit ArtWatcher(Workbench& workbench);

private:
    void look();
    void forgetUnusedArt();

    Workbench& workbench_;
    QTimer timer_;
    QThreadPool thread_; ///< Last, so that it is waited for first.
};

} // namespace diorama
