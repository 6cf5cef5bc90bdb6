#include "app/prefab/prefab_watcher.h"

#include "app/session/open_scene.h"
#include "app/session/workbench.h"
#include "core/support/files.h"

namespace diorama {
namespace {

constexpr int kLookEveryMs = 500;

} // namespace

PrefabWatcher::PrefabWatcher(Workbench& workbench) : QObject(&workbench), workbench_(workbench)
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &PrefabWatcher::look);
    connect(&workbench, &Workbench::currentChanged, this, &PrefabWatcher::lookSoon);
    connect(&workbench, &Workbench::sceneSaved, this, &PrefabWatcher::lookSoon);
    connect(&workbench, &Workbench::sceneChanged, this, [this](const Changes& changes) {
        if (changes.history)
            lookSoon();
    });
}

void PrefabWatcher::lookSoon()
{
    mayBeStale_ = true;
    timer_.start(0);
}

void PrefabWatcher::look()
{
    OpenScene* open = workbench_.current();
    if (!open || !open->scene().parts.find<PrefabUses>())
        return;
    timer_.start(kLookEveryMs);
    if (open->document().inTransaction())
        return;
    if (filesHaveChanged(prefabFilesOf(open->scene()))) {
        library_ = {};
        mayBeStale_ = true;
    }
    if (!std::exchange(mayBeStale_, false))
        return;
    const bool stale = !prefabsAreCurrent(open->scene(), library_.source());
    if (stale)
        open->document().amend([this](Scene& scene) { refreshPrefabs(scene, library_.source()); });
    refuseCycle(*open, stale);
}

bool PrefabWatcher::filesHaveChanged(const std::vector<std::string>& files)
{
    bool changed = false;
    for (const std::string& file : files) {
        const FileStamp stamp = FileStamp::of(pathFromUtf8(file));
        changed = std::exchange(stamps_[file], stamp) != stamp || changed;
    }
    return changed;
}

/// Placing refuses a cycle before it is made, but pasting does not know the scene's file.
void PrefabWatcher::refuseCycle(OpenScene& open, bool followed)
{
    constexpr const char* kCyclic = "holdsItself";
    const std::string file = open.path().toStdString();
    const std::optional<Text> cycle = cycleThrough(open.scene(), file);
    // One that another file brought about is no fault of the last edit. Saving refuses it.
    const bool inherited = cycle && (followed || open.property(kCyclic).toBool());
    open.setProperty(kCyclic, inherited);
    if (!cycle || inherited || open.document().position() == 0)
        return;
    open.document().undo();
    workbench_.showError(tr("The prefab cannot be placed here"), {file, {}, *cycle});
}

} // namespace diorama
