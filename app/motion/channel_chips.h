#pragma once

#include <QWidget>

namespace diorama {

class MotionEditor;

/// A button for each channel, named "curves.KEY". One that is animated shows its colour and becomes the
/// active lane when clicked; any other gets an animation.
class ChannelChips : public QWidget {
    Q_OBJECT

public:
    explicit ChannelChips(MotionEditor& editor, QWidget* parent = nullptr);
};

} // namespace diorama
