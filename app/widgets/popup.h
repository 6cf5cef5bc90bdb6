#pragma once

#include <QFrame>

namespace diorama {

/// A framed popup that deletes itself when it closes.
class Popup : public QFrame {
public:
    explicit Popup(QWidget* parent);
    /// Under its parent, or wherever keeps it on the screen.
    void showBelowParent();
};

} // namespace diorama
