#pragma once

#include "app/session/open_scene.h"
#include "app/widgets/gesture.h"

#include <QPointer>

namespace diorama {

/// A gesture that stays quick however much it touches. Previews change only some of the objects, and once one
/// has proved slow to bake, the rest wait for the pointer to pause and show in `draft` meanwhile.
class LiveEdit : public QObject {
    Q_OBJECT

public:
    /// It may be kept until the gesture ends, so it must own what it uses.
    using Edit = std::function<void(Scene&, bool previewing)>;

    LiveEdit();

    void edit(OpenScene& scene, const QString& label, EditPhase phase, Edit edit);
    /// Null unless a preview is waiting.
    const Scene* draft() const { return draft_ ? &*draft_ : nullptr; }

signals:
    void draftChanged();

private:
    void run(EditPhase phase);

    Gesture gesture_;
    QPointer<OpenScene> scene_;
    QString label_;
    Edit edit_;
    std::optional<Scene> draft_;
    QTimer pause_;
    bool slow_ = false;
};

} // namespace diorama
