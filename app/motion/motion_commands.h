#pragma once

#include <QCoreApplication>

namespace diorama {

class MotionEditor;

/// The commands that act on how the selection moves as a whole: copy, paste, detach, clear and stagger.
class MotionCommands {
    Q_DECLARE_TR_FUNCTIONS(MotionCommands)

public:
    static void add(MotionEditor& editor);

private:
    static void copy(MotionEditor& editor);
    static void paste(MotionEditor& editor);
    static void stagger(MotionEditor& editor);
};

} // namespace diorama
