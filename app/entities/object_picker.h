#pragma once

#include "app/entities/choice_button.h"
#include "core/entities/fields.h"
#include "core/scene/scene.h"

namespace diorama {

class Workbench;

/// Shows a reference to an object of the current scene, and lets the user choose another from a list or by
/// clicking it in the viewport.
class ObjectPicker : public QWidget {
    Q_OBJECT

public:
    using Filter = std::function<bool(const Scene&, ObjectKey)>;

    /// `accepts` may be empty.
    explicit ObjectPicker(Workbench& workbench, Filter accepts = {});

    /// Also lists the entities of the other open scenes of the project.
    void offerOtherScenes() { otherScenes_ = true; }
    /// Emits nothing. Null is mixed.
    void showReference(const ObjectReference* reference);

signals:
    /// None if the user cleared it. Inside the edit, `ensureId` gives the id to store.
    void picked(diorama::ObjectKey object);
    void pickedElsewhere(const diorama::ObjectReference& reference);

private:
    std::vector<ChoiceButton::Offer> offers();
    void addOtherScenes(std::vector<ChoiceButton::Offer>& offers);

    Workbench& workbench_;
    Filter accepts_;
    ChoiceButton* button_;
    bool otherScenes_ = false;
};

/// Its name, or failing that its type or kind and where it stands.
QString describeObject(const Object& object);

} // namespace diorama
