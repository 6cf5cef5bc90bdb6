#pragma once

#include "app/widgets/edit_phase.h"

#include <QPlainTextEdit>

namespace diorama {

/// Lines of plain text that preview each keystroke, and commit on Ctrl+Enter or on losing focus. Escape puts
/// the old text back, and Undo reaches the scene unless something has just been typed.
class TextArea : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextArea(QWidget* parent = nullptr);

    /// Does nothing while something is being typed.
    void showText(const QString& text, const QString& placeholder = {});
    /// Reports what has been typed so far, if anything.
    void commit() { end(EditPhase::Commit); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited(const QString& text, diorama::EditPhase phase);
    /// By Ctrl+Enter, Escape or losing the focus, whether or not anything was committed.
    void ended();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString typed() const;
    void end(EditPhase phase);

    QString shown_;
    bool typing_ = false;
};

} // namespace diorama
