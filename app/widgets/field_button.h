#pragma once

#include <QAbstractButton>

namespace diorama {

/// Looks like a combo box, with a small picture and text, and opens a popup of its subclass's making.
class FieldButton : public QAbstractButton {
public:
    explicit FieldButton(QWidget* parent = nullptr);

    /// `quiet` is for words that stand in for a value, such as "Mixed".
    void showValue(const QString& text, const QIcon& picture = {}, bool quiet = false);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool quiet_ = false;
};

} // namespace diorama
