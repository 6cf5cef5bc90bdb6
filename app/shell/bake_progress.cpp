#include "app/shell/bake_progress.h"

#include "app/session/open_scene.h"
#include "app/session/workbench.h"
#include "app/shell/progress_display.h"
#include "core/bake/baker.h"

#include <QAction>
#include <QElapsedTimer>
#include <QPointer>

namespace diorama {
namespace {

/// A shorter bake is over before a bar could be read.
constexpr qint64 kPatienceMs = 300;

class BakeProgress : public ProgressDisplay {
    Q_DECLARE_TR_FUNCTIONS(diorama::BakeProgress)

public:
    explicit BakeProgress(Workbench& workbench)
        : ProgressDisplay("cancelBake", [this] { cancel(); }), workbench_(workbench)
    {
        connect(&workbench, &Workbench::currentChanged, this, [this](OpenScene* scene) { watch(scene); });
    }

private:
    void watch(OpenScene* scene)
    {
        if (scene_)
            scene_->disconnect(this);
        scene_ = scene;
        bakedPosition_.reset();
        total_ = 0;
        hide();
        if (!scene)
            return;
        connect(scene, &OpenScene::levelChanged, this, [this] { refresh(); });
        connect(scene, &OpenScene::changed, this, [this] { refresh(); });
        refresh();
    }

    void refresh()
    {
        const std::size_t pending = scene_->baker().pending();
        if (pending == 0) {
            bakedPosition_ = scene_->document().position();
            total_ = 0;
            return hide();
        }
        if (total_ == 0)
            sinceStart_.start();
        total_ = std::max(total_, pending);
        if (sinceStart_.hasExpired(kPatienceMs))
            display(tr("Scattering"), 1 - static_cast<double>(pending) / static_cast<double>(total_));
    }

    void cancel()
    {
        if (bakedPosition_)
            scene_->document().goTo(*bakedPosition_);
        else
            workbench_.action("file.close")->trigger();
    }

    Workbench& workbench_;
    QPointer<OpenScene> scene_;
    std::optional<int> bakedPosition_;
    std::size_t total_ = 0;
    QElapsedTimer sinceStart_;
};

} // namespace

void installBakeProgress(Workbench& workbench)
{
    auto* progress = new BakeProgress(workbench);
    workbench.addStatusWidget(progress);
    progress->hide();
}

} // namespace diorama
