#include "app/session/open_scene.h"
#include "app/tools/tools.h"
#include "app/widgets/gesture.h"
#include "app/widgets/number_field.h"
#include "app/widgets/section.h"
#include "core/edit/transform.h"
#include "core/scatter/instance_edits.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace diorama {
namespace {

constexpr int kStepsAUnit = 100;

/// Changes the selection's scroll factors while it stays where it is on screen.
class DepthSlider : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DepthSlider)

public:
    explicit DepthSlider(Workbench& workbench) : workbench_(workbench)
    {
        setToolTip(
            tr("How far it moves with the camera: 0 is the far sky, 1 is the world, and more is in front. "
               "It stays where it is on screen."));
        slider_->setObjectName("depthSlider");
        slider_->setAccessibleName(tr("Depth"));
        slider_->setRange(0, 2 * kStepsAUnit);
        slider_->setFocusPolicy(Qt::StrongFocus);
        number_->setObjectName("depth");
        number_->setAccessibleName(tr("Depth"));
        number_->setFixedWidth(60);
        acrossOnly_->setObjectName("depthAcrossOnly");

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->addWidget(new QLabel(tr("Far")), 0, 0);
        grid->addWidget(slider_, 0, 1);
        grid->addWidget(new QLabel(tr("Near")), 0, 2);
        grid->addWidget(number_, 0, 3);
        grid->addWidget(acrossOnly_, 1, 0, 1, 4);

        connect(slider_, &QSlider::actionTriggered, this,
                [this] { slide(held_ ? EditPhase::Preview : EditPhase::Commit); });
        connect(number_, &NumberField::valueEdited, this, &DepthSlider::apply);
        slider_->installEventFilter(this);
    }

    /// False if there is nothing to show.
    bool refresh()
    {
        OpenScene* open = workbench_.current();
        if (!open || open->selection().empty())
            return false;
        const Selection& selection = open->selection();
        const double depth =
            selection.objects().empty()
                ? instanceObject(open->scene(), *open->art(), selection.instances().front()).scrollFactorX
                : open->scene().object(selection.objects().front()).scrollFactorX;
        if (!held_)
            slider_->setValue(qRound(std::clamp(depth, 0.0, 2.0) * kStepsAUnit));
        const auto some =
            std::span(selection.objects()).first(std::min<std::size_t>(selection.objects().size(), 1000));
        if (std::ranges::any_of(
                some, [&](ObjectKey key) { return open->scene().object(key).scrollFactorX != depth; }))
            number_->setMixed();
        else
            number_->setValue(depth);
        return true;
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease)
            held_ = type == QEvent::MouseButtonPress;
        if (type == QEvent::MouseButtonRelease && previewing_)
            slide(EditPhase::Commit);
        // A wheel that is scrolling the inspector must not change the scene on its way past.
        if (type == QEvent::Wheel)
            event->ignore();
        return type == QEvent::Wheel;
    }

private:
    void slide(EditPhase phase) { apply(1.0 * slider_->sliderPosition() / kStepsAUnit, phase); }

    void apply(double depth, EditPhase phase)
    {
        OpenScene* open = workbench_.current();
        if (!open)
            return;
        previewing_ = phase == EditPhase::Preview;
        gesture_.edit(open->document(), tr("Change Depth"), phase, [&](Scene& scene) {
            setDepth(scene, *open->art(), movableRootsOf(scene, open->selection()), depth,
                     acrossOnly_->isChecked() ? std::nullopt : std::optional(depth), open->camera().position);
        });
    }

    Workbench& workbench_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    NumberField* number_ = new NumberField(Unit::Factor, {-100, 100});
    QCheckBox* acrossOnly_ = new QCheckBox(tr("Sideways only"));
    Gesture gesture_;
    bool held_ = false;
    bool previewing_ = false;
};

} // namespace

void addDepthSection(const ToolContext& context)
{
    auto* slider = new DepthSlider(context.workbench);
    auto* section = new Section(DepthSlider::tr("Depth in place"), slider);
    context.workbench.addInspectorSection(section);
    section->hide();
    const auto refresh = [section, slider] { section->setVisible(slider->refresh()); };
    QObject::connect(&context.workbench, &Workbench::currentChanged, section, refresh);
    QObject::connect(&context.workbench, &Workbench::sceneChanged, section, refresh);
}

} // namespace diorama
