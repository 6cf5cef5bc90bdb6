#pragma once

#include <QDialog>

class QListWidget;

namespace diorama {

class Scene;

/// Lists the textures that nothing draws from, each ticked for removal.
class UnusedTexturesDialog : public QDialog {
    Q_OBJECT

public:
    UnusedTexturesDialog(const Scene& scene, const std::vector<std::string>& unused, QWidget* parent);

    std::vector<std::string> ticked() const;

private:
    QListWidget* list_;
};

} // namespace diorama
