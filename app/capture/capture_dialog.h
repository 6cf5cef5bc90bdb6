#pragma once

#include "app/capture/capture.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace diorama {

class NumberField;
class Workbench;

/// Asks what to capture of the current scene. It does not block the view, and keeps its answers between uses.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    explicit CaptureDialog(Workbench& workbench);

    /// In the world. Nothing unless the dialog shows and asks for a region.
    std::optional<Box> region() const;
    void setRegion(const Box& region);
    /// There must be a current scene.
    Capture capture() const;

signals:
    void regionChanged();
    void saveRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Subject : std::uint8_t { GameView, Viewport, Region };

    void addSubjectRows();
    void addSizeRows();
    void addTimeRows();
    /// `take` gets each new value, and the dialog is then refreshed.
    NumberField* field(const QString& id, const QString& name, NumberField* made,
                       std::function<void(double)> take);
    Subject subject() const;
    void refresh();

    Workbench& workbench_;
    Box region_;
    double scale_ = 1;
    double from_ = 0;
    double until_ = 2000;
    double framesPerSecond_ = 30;

    QFormLayout* form_;
    QComboBox* subject_;
    QComboBox* when_;
    QCheckBox* transparent_;
    QLabel* summary_;
    QPushButton* save_ = nullptr;
    QPushButton* takeSelection_ = nullptr;
    std::array<NumberField*, 2> corner_{};
    std::array<NumberField*, 2> extent_{};
    std::array<NumberField*, 2> pixels_{};
    std::array<NumberField*, 2> range_{};
    NumberField* scaleField_ = nullptr;
    NumberField* rate_ = nullptr;
    std::vector<QWidget*> regionRows_;
    std::vector<QWidget*> rangeRows_;
    QMetaObject::Connection cameraWatch_;
};

} // namespace diorama
