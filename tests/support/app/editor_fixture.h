#pragma once

#include "app/session/open_scene.h"
#include "app/shell/main_window.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace diorama::test {

/// The editor's real window, shown and active on the welcome page, with settings of its own and a temporary
/// folder. Needs a `QApplication`, as from `QTEST_MAIN`. A step that cannot be taken fails the current test.
class EditorFixture {
public:
    explicit EditorFixture(QSize size = {1280, 900});
    ~EditorFixture();

    MainWindow& workbench() { return *workbench_; }
    QWidget& window() { return *workbench_->window(); }
    /// The current tab, which must exist.
    OpenScene& current();
    /// A path in the temporary folder.
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// In a new tab, with no file.
    OpenScene& show(Scene scene);
    /// As the user would, waiting until it has loaded.
    OpenScene& open(const QString& path);
    /// Quits and starts again with the same settings. Nothing is asked.
    void restart();
    /// Until background tasks and scatter bakes have ended.
    void waitUntilIdle();

    /// The widget with this object name, a visible one if there are several. It must exist.
    template <class Widget = QWidget>
    Widget& find(const QString& name)
    {
        return *static_cast<Widget*>(findWidget(name, Widget::staticMetaObject));
    }

    /// Triggers a command, which must be enabled.
    void trigger(const QString& id);
    /// Real key events, such as "Ctrl+Z", to whatever has the focus.
    void press(const QString& keys);
    /// Scrolls it into view first.
    void click(QWidget& widget);
    /// Clicks a field, replaces its text and presses Enter.
    void type(QWidget& field, const QString& text);
    /// With the left button, in `moves` steps. `beforeRelease` runs while the button is still down.
    void drag(QWidget& widget, QPoint from, QPoint to, int moves = 8,
              const std::function<void()>& beforeRelease = {});
    /// Delivers a drag and drop from elsewhere to `at` in `widget`. Returns whether it was accepted.
    bool drop(QWidget& widget, QPoint at, const QMimeData& data);
    void dropFiles(const QStringList& paths);

    /// Each of these queues an answer, which is given by real events when the next dialog shows. Call them
    /// before the step that opens it. A message box or file dialog that has no answer fails the test.
    void answerFileDialog(const QString& path);
    void answerMessageBox(QMessageBox::StandardButton button = QMessageBox::Ok);
    /// `answer` must close the dialog.
    void answerDialog(std::function<void(QDialog&)> answer);
    /// For a test that closes dialogs by itself.
    void leaveDialogsAlone() { dialogWatch_.stop(); }
    /// Until every queued answer has been given.
    void waitForAnswers();
    /// The text of the last message box that was answered.
    const QString& lastMessage() const { return lastMessage_; }

private:
    void start();
    void activate();
    QWidget* findWidget(const QString& name, const QMetaObject& type);
    void serveDialog();

    QTemporaryDir folder_;
    QSize size_;
    std::unique_ptr<MainWindow> workbench_;
    std::deque<std::function<void(QDialog&)>> answers_;
    std::vector<const QDialog*> answering_;
    QString lastMessage_;
    QTimer dialogWatch_;
};

} // namespace diorama::test
