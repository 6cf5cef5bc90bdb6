#include "app/motion/live_edit.h"

namespace diorama {
namespace {

constexpr int kSlowMs = 50;
constexpr int kPauseMs = 200;

} // namespace

LiveEdit::LiveEdit()
{
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { run(EditPhase::Preview); });
}

void LiveEdit::edit(OpenScene& scene, const QString& label, EditPhase phase, Edit edit)
{
    scene_ = &scene;
    label_ = label;
    edit_ = std::move(edit);
    if (phase != EditPhase::Preview || !slow_ || !scene.document().inTransaction())
        return run(phase);
    draft_ = scene.document().committedScene();
    edit_(*draft_, true);
    pause_.start(kPauseMs);
    emit draftChanged();
}

void LiveEdit::run(EditPhase phase)
{
    pause_.stop();
    const bool drafted = std::exchange(draft_, std::nullopt).has_value();
    const bool previewing = phase == EditPhase::Preview;
    QElapsedTimer taken;
    taken.start();
    if (scene_)
        gesture_.edit(scene_->document(), label_, phase, [&](Scene& scene) { edit_(scene, previewing); });
    slow_ = previewing && taken.elapsed() > kSlowMs;
    if (drafted)
        emit draftChanged();
}

} // namespace diorama
