#include "app/assets/art_watcher.h"

#include "app/session/open_scene.h"
#include "app/session/workbench.h"
#include "core/art/art_library.h"

#include <QPointer>

namespace diorama {

namespace {

constexpr int kIntervalMs = 250;

} // namespace

ArtWatcher::ArtWatcher(Workbench& workbench) : QObject(&workbench), workbench_(workbench)
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &ArtWatcher::look);
    timer_.start(kIntervalMs);
    connect(&workbench, &Workbench::sceneChanged, this, [this](const Changes& changes) {
        if (changes.settings)
            forgetUnusedArt();
    });
}

void ArtWatcher::look()
{
    const QPointer<OpenScene> scene = workbench_.current();
    if (!scene || scene->scene().textures.empty()) {
        timer_.start(kIntervalMs);
        return;
    }
    thread_.start([this, scene, art = scene->art()] {
        const bool changed = art->refresh();
        QMetaObject::invokeMethod(this, [this, scene, changed] {
            if (changed && scene)
                scene->artChanged();
            timer_.start(kIntervalMs);
        });
    });
}

void ArtWatcher::forgetUnusedArt()
{
    const OpenScene& open = *workbench_.current();
    std::vector<Texture> textures;
    // A drag may be cancelled, and then needs the art that it began with.
    for (const Scene* scene : {&open.scene(), &workbench_.current()->document().committedScene()}) {
        for (const auto& entry : scene->textures)
            textures.push_back(entry.second);
    }
    open.art()->keepOnly(textures);
}

} // namespace diorama
