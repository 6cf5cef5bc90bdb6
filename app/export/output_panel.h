#pragma once

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QPlainTextEdit;
class QTextCharFormat;

namespace diorama {

/// What exports report and what the running game prints, as plain text. The oldest lines give way.
class OutputPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(OutputPanel)

public:
    OutputPanel();

    void addButtons(const QList<QAction*>& actions);
    /// A line of the editor's own.
    void addHeading(const QString& line);
    /// Goes on where the last text ended.
    void addText(const QString& text);

private:
    void add(const QString& text, const QTextCharFormat& format);

    QPlainTextEdit* text_;
    QBoxLayout* buttons_;
};

} // namespace diorama
