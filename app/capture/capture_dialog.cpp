#include "app/capture/capture_dialog.h"

#include "app/session/translate.h"
#include "app/session/workbench.h"
#include "app/viewport/sight.h"
#include "app/widgets/number_field.h"
#include "core/pick/extent.h"
#include "core/pick/whole_extent.h"
#include "core/tiles/scene_bounds.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <glm/common.hpp>

namespace diorama {
namespace {

QWidget* inRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, 1);
    return row;
}

NumberField* wholeField(Range range)
{
    auto* field = new NumberField(Unit::Pixels, range);
    field->setWhole(true);
    return field;
}

Box inWorld(const Box& onStage, const OpenScene& open)
{
    return {onStage.min + open.camera().position, onStage.max + open.camera().position};
}

Box wholeSceneOf(OpenScene& open)
{
    const Box bounds = open.scene().parts.get<SceneBounds>().box();
    return bounds.empty()
               ? inWorld(wholeExtent(open.level(), open.camera().position, open.clock().time()), open)
               : bounds;
}

} // namespace

CaptureDialog::CaptureDialog(Workbench& workbench)
    : QDialog(workbench.window()), workbench_(workbench), form_(new QFormLayout), subject_(new QComboBox),
      when_(new QComboBox), transparent_(new QCheckBox(tr("Leave out the background"))), summary_(new QLabel)
{
    setObjectName("captureDialog");
    setWindowTitle(tr("Capture"));
    form_->setHorizontalSpacing(12);
    form_->setVerticalSpacing(6);
    addSubjectRows();
    addSizeRows();
    addTimeRows();
    transparent_->setObjectName("capture.transparent");
    form_->addRow(QString(), transparent_);
    summary_->setObjectName("capture.summary");
    summary_->setWordWrap(true);
    summary_->setFixedWidth(fontMetrics().averageCharWidth() * 58);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    save_ = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    save_->setObjectName("capture.save");
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        commitTypedText();
        if (save_->isEnabled())
            emit saveRequested();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(12);
    layout->addLayout(form_);
    layout->addWidget(summary_);
    layout->addWidget(buttons);
    save_->setDefault(true);
    connect(&workbench, &Workbench::currentChanged, this, &QDialog::reject);
    connect(&workbench, &Workbench::sceneChanged, this, &CaptureDialog::refresh);
}

NumberField* CaptureDialog::field(const QString& id, const QString& name, NumberField* made,
                                  std::function<void(double)> take)
{
    made->setObjectName("capture." + id);
    made->setAccessibleName(name);
    made->setToolTip(name);
    connect(made, &NumberField::valueEdited, this, [this, take = std::move(take)](double value) {
        take(value);
        refresh();
    });
    return made;
}

void CaptureDialog::addSubjectRows()
{
    subject_->setObjectName("capture.subject");
    subject_->addItems({tr("The game's view"), tr("The viewport"), tr("A region")});
    connect(subject_, &QComboBox::currentIndexChanged, this, &CaptureDialog::refresh);
    form_->addRow(tr("Capture"), subject_);
    for (const int axis : {0, 1}) {
        corner_[axis] = field(axis == 0 ? "x" : "y", axis == 0 ? tr("Left") : tr("Top"), wholeField({}),
                              [this, axis](double value) {
                                  region_.max[axis] += value - region_.min[axis];
                                  region_.min[axis] = value;
                              });
        extent_[axis] = field(axis == 0 ? "width" : "height", axis == 0 ? tr("Width") : tr("Height"),
                              wholeField({1, 1e9}),
                              [this, axis](double value) { region_.max[axis] = region_.min[axis] + value; });
    }
    takeSelection_ = new QPushButton(tr("Selection"));
    takeSelection_->setObjectName("capture.selection");
    connect(takeSelection_, &QPushButton::clicked, this, [this] {
        OpenScene& open = *workbench_.current();
        setRegion(inWorld(boundsOf(pickerFor(open), open.selection()), open));
    });
    auto* whole = new QPushButton(tr("Whole Scene"));
    whole->setObjectName("capture.whole");
    connect(whole, &QPushButton::clicked, this, [this] { setRegion(wholeSceneOf(*workbench_.current())); });
    auto* hint = new QLabel(tr("Or drag a rectangle in the view."));
    hint->setForegroundRole(QPalette::PlaceholderText);

    regionRows_ = {inRow({corner_[0], corner_[1]}), inRow({extent_[0], extent_[1]}),
                   inRow({takeSelection_, whole}), hint};
    form_->addRow(tr("Left, top"), regionRows_[0]);
    form_->addRow(tr("Width, height"), regionRows_[1]);
    form_->addRow(tr("Fit to"), regionRows_[2]);
    form_->addRow(QString(), regionRows_[3]);
}

void CaptureDialog::addSizeRows()
{
    scaleField_ = field("scale", tr("Scale"), new NumberField(Unit::Factor, {1e-6, 1e4}),
                        [this](double value) { scale_ = value; });
    for (const int axis : {0, 1}) {
        pixels_[axis] = field(axis == 0 ? "pixelsAcross" : "pixelsDown",
                              axis == 0 ? tr("Pixels across") : tr("Pixels down"), wholeField({1, 1e9}),
                              [this, axis](double value) { scale_ = value / capture().camera.size[axis]; });
    }
    form_->addRow(tr("Scale"), scaleField_);
    form_->addRow(tr("Picture size"), inRow({pixels_[0], pixels_[1]}));
}

void CaptureDialog::addTimeRows()
{
    when_->setObjectName("capture.when");
    when_->addItems({tr("This moment"), tr("A range, as numbered pictures")});
    connect(when_, &QComboBox::currentIndexChanged, this, [this] {
        if (const std::optional<Clock::Loop> loop = workbench_.current()->clock().loop()) {
            from_ = loop->start;
            until_ = loop->end;
        }
        refresh();
    });
    form_->addRow(tr("Time"), when_);
    range_ = {field("from", tr("From"), new NumberField(Unit::Milliseconds),
                    [this](double value) { from_ = value; }),
              field("until", tr("Until"), new NumberField(Unit::Milliseconds),
                    [this](double value) { until_ = value; })};
    rate_ = field("rate", tr("Frames a second"), new NumberField(Unit::None, {0.001, 1000}),
                  [this](double value) { framesPerSecond_ = value; });
    rangeRows_ = {inRow({range_[0], range_[1]}), rate_};
    form_->addRow(tr("From, until"), rangeRows_[0]);
    form_->addRow(tr("Frames a second"), rangeRows_[1]);
}

CaptureDialog::Subject CaptureDialog::subject() const
{
    return static_cast<Subject>(subject_->currentIndex());
}

std::optional<Box> CaptureDialog::region() const
{
    return isVisible() && subject() == Subject::Region ? std::optional(region_) : std::nullopt;
}

void CaptureDialog::setRegion(const Box& region)
{
    // Rounding in a turned sprite's corners must not add a row of pixels.
    const Box inner = region.grown(-1e-3);
    if (region.empty())
        return;
    region_.min = glm::floor(inner.min);
    region_.max = glm::max(glm::ceil(inner.max), region_.min + 1.0);
    refresh();
}

Capture CaptureDialog::capture() const
{
    OpenScene& open = *workbench_.current();
    const Camera game{open.camera().position, frameSizeOf(open)};
    Capture capture{.camera = game,
                    .scale = scale_,
                    .time = open.clock().time(),
                    .transparent = transparent_->isChecked()};
    if (subject() == Subject::Viewport) {
        capture.camera = open.camera();
        capture.options.wholeView = game;
    } else if (subject() == Subject::Region) {
        capture.camera = cameraOfRegion(region_, game.position);
    }
    if (when_->currentIndex() == 1) {
        capture.time = from_;
        capture.until = until_;
        capture.framesPerSecond = framesPerSecond_;
    }
    return capture;
}

void CaptureDialog::refresh()
{
    const OpenScene* open = workbench_.current();
    if (!open || !isVisible())
        return;
    const Capture wanted = capture();
    for (const int axis : {0, 1}) {
        corner_[axis]->setValue(region_.min[axis]);
        extent_[axis]->setValue(region_.size()[axis]);
        pixels_[axis]->setValue(wanted.pixels()[axis]);
        range_[axis]->setValue(axis == 0 ? from_ : until_);
    }
    scaleField_->setValue(scale_);
    rate_->setValue(framesPerSecond_);
    takeSelection_->setEnabled(!open->selection().empty());
    for (QWidget* row : regionRows_)
        form_->setRowVisible(row, subject() == Subject::Region);
    for (QWidget* row : rangeRows_)
        form_->setRowVisible(row, wanted.until.has_value());

    const Result<> sound = wanted.check();
    const QString size = tr("%L1 × %L2").arg(wanted.pixels().x, 0, 'f', 0).arg(wanted.pixels().y, 0, 'f', 0);
    save_->setEnabled(sound.has_value());
    summary_->setForegroundRole(sound ? QPalette::PlaceholderText : QPalette::WindowText);
    summary_->setText(
        !sound ? tr("This cannot be saved: %1.").arg(translate(sound.error().message))
        : wanted.until
            ? tr("Pictures: %L1, each of %2 pixels.").arg(static_cast<int>(wanted.frameCount())).arg(size)
            : tr("One picture of %1 pixels.").arg(size));
    emit regionChanged();
}

void CaptureDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    OpenScene& open = *workbench_.current();
    if (region_.empty())
        setRegion(inWorld({Point(0), frameSizeOf(open)}, open));
    cameraWatch_ = connect(&open, &OpenScene::cameraChanged, this, &CaptureDialog::refresh);
    refresh();
}

void CaptureDialog::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    disconnect(cameraWatch_);
    emit regionChanged();
}

} // namespace diorama
