#include "app/widgets/gesture.h"

namespace diorama {

void Gesture::edit(Document& document, const QString& label, EditPhase phase,
                   const std::function<void(Scene&)>& edit)
{
    const bool begun = std::exchange(underWay_, phase == EditPhase::Preview);
    if (phase == EditPhase::Cancel)
        return transaction_.cancel();
    if (!begun)
        transaction_ = document.begin(label.toStdString());
    transaction_.reapply(edit);
    if (phase == EditPhase::Commit)
        transaction_.commit();
}

} // namespace diorama
