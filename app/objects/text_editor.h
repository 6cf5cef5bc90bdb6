#pragma once

#include "app/widgets/gesture.h"

#include <QCoreApplication>
#include <QPointer>

namespace diorama {

class OpenScene;
class TextArea;
class Workbench;

/// A field that floats on the canvas beside a text, which follows each keystroke. All the typing is one undo
/// step.
class TextEditor : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TextEditor)

public:
    explicit TextEditor(Workbench& workbench);

    void edit(OpenScene& open, ObjectKey text);

private:
    void create();
    void place();
    void close();

    Workbench& workbench_;
    QPointer<OpenScene> open_;
    ObjectKey text_{};
    TextArea* area_ = nullptr;
    Gesture gesture_;
};

} // namespace diorama
