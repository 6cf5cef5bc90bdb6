#pragma once

#include <QWidget>

class QBoxLayout;

namespace diorama {

class SceneFiles;

/// What the window shows with no scene open: ways to start, the samples and the recent files. It stays blank
/// while a scene is loading.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(SceneFiles& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* sceneList(const QString& title, const QStringList& paths, const QString& whenEmpty);

    SceneFiles& files_;
    QBoxLayout* lists_;
};

} // namespace diorama
