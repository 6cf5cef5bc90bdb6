#pragma once

#include <QWidget>

class QAbstractButton;
class QVBoxLayout;

namespace diorama {

/// A heading that folds away what is under it.
class Section : public QWidget {
public:
    /// The heading runs from edge to edge and `content` gets margins.
    Section(const QString& title, QWidget* content, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setExpanded(bool expanded);
    bool expanded() const;

private:
    QAbstractButton* heading_;
};

} // namespace diorama
