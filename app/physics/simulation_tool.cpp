#include "app/physics/physics_selection.h"
#include "app/physics/physics_tools.h"
#include "app/session/open_scene.h"
#include "app/viewport/marks.h"
#include "app/viewport/viewport.h"
#include "app/widgets/icons.h"
#include "core/physics/simulation.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLabel>
#include <QPointer>
#include <QToolButton>

namespace diorama {
namespace {

constexpr int kTickMilliseconds = 8;
/// A world too heavy for real time slows down, and leaves the window its turn.
constexpr qint64 kMostStepMilliseconds = 24;

/// The poses are an edit that is never committed unless the user keeps them, so that saves, exports and
/// recovery see the scene as it was, and any other edit first puts it back.
class SimulationTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SimulationTool)

public:
    explicit SimulationTool(Workbench& workbench) : workbench_(workbench)
    {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.setInterval(kTickMilliseconds);
        QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] { tick(); });
    }

    void activate() override
    {
        // A change of tab activates the tool again, and then ends it at the first tick.
        if (!open_)
            open_ = workbench_.current();
        setPaused(false);
        if (open_ && open_ == workbench_.current())
            start();
        timer_.start();
    }

    void deactivate() override
    {
        timer_.stop();
        transaction_.cancel();
        simulation_.reset();
        if (open_ == workbench_.current())
            open_ = nullptr;
    }

    QWidget* createOptions() override
    {
        auto* bar = new QWidget;
        auto* row = new QHBoxLayout(bar);
        row->setContentsMargins({});
        row->setSpacing(2);
        const auto add = [&](const char* name, const char* icon, const QString& text,
                             const std::function<void()>& run) {
            QToolButton* button = iconButton(icon, text);
            button->setObjectName(name);
            button->setFocusPolicy(Qt::TabFocus);
            QObject::connect(button, &QToolButton::clicked, bar, run);
            row->addWidget(button);
            return button;
        };
        add("simulation.restart", "rewind", tr("Start again"), [this] { start(); });
        pause_ = add("simulation.pause", "pause", tr("Pause"), [this] { setPaused(!paused_); });
        pause_->setCheckable(true);
        add("simulation.step", "step-forward", tr("One step"), [this] { stepOnce(); });
        time_ = new QLabel;
        time_->setMinimumWidth(time_->fontMetrics().horizontalAdvance("000.0 s") + 8);
        time_->setAlignment(Qt::AlignCenter);
        row->addWidget(time_);
        for (QToolButton* button : {add("simulation.keep", "check", tr("Keep"), [this] { keep(); }),
                                    add("simulation.stop", "stop", tr("Stop"), [this] { stop(); })}) {
            button->setText(button->accessibleName());
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        return bar;
    }

    void paint(QPainter& painter, OpenScene& open) override
    {
        const std::optional<Point> held = running() ? simulation_->heldPoint() : std::nullopt;
        if (!held)
            return;
        const Point from = open.camera().toScreen(*held);
        marks::drawLine(painter, {{toQt(from), toQt(pointer_)}}, marks::kHot);
        marks::drawHandle(painter, from, marks::Handle::Round, marks::kHot);
    }

    std::optional<QCursor> hover(OpenScene&, const Pointer& pointer) override
    {
        return running() && simulation_->bodyAt(pointer.world) != kNoObject ? Qt::OpenHandCursor
                                                                            : Qt::ArrowCursor;
    }

    bool press(OpenScene& open, const Pointer& pointer) override
    {
        if (!running() || !simulation_->grab(pointer.world))
            return false;
        pointer_ = pointer.screen;
        open.document().select(Selection({simulation_->bodyAt(pointer.world)}));
        setPaused(false);
        return true;
    }

    void drag(OpenScene&, const Pointer& pointer) override
    {
        pointer_ = pointer.screen;
        if (running())
            simulation_->pull(pointer.world);
    }

    void release(OpenScene&, const Pointer&) override { cancel(); }

    void cancel() override
    {
        if (simulation_)
            simulation_->letGo();
    }

    bool keyPress(OpenScene&, const QKeyEvent& event) override
    {
        if (event.key() == Qt::Key_Escape)
            stop();
        else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
            keep();
        else
            return false;
        return true;
    }

private:
    bool running() const { return simulation_ && transaction_.active(); }

    void start()
    {
        if (!open_)
            return;
        transaction_.cancel();
        revision_ = open_->document().revision();
        position_ = open_->document().position();
        transaction_ = open_->document().begin(tr("Keep simulation").toStdString());
        simulation_ =
            std::make_unique<Simulation>(open_->scene(), physicsOf(open_->level()), sheetsOf(*open_));
        due_ = 0;
        clock_.start();
        showTime();
    }

    void stop()
    {
        viewportOf(workbench_).chooseTool("tool.select");
        open_ = nullptr;
    }

    void keep()
    {
        transaction_.commit();
        stop();
    }

    void setPaused(bool paused)
    {
        paused_ = paused;
        if (pause_)
            pause_->setChecked(paused);
    }

    void stepOnce()
    {
        setPaused(true);
        if (running()) {
            simulation_->step();
            showPoses();
        }
    }

    /// After an edit, such as of a density, it runs again with that. After an undo it ends.
    void followInterruption()
    {
        if (open_ && open_ == workbench_.current() && open_->document().inTransaction())
            return;
        if (open_ && open_ == workbench_.current() && open_->document().revision() != revision_ &&
            open_->document().position() >= position_)
            start();
        else
            stop();
    }

    void tick()
    {
        if (!running())
            return followInterruption();
        const auto elapsed = static_cast<double>(clock_.nsecsElapsed()) / 1e6;
        clock_.start();
        due_ = paused_ || !simulation_->isAwake() ? 0 : std::min(due_ + elapsed, 250.0);
        if (due_ < simulation_->stepMilliseconds())
            return;
        for (; due_ >= simulation_->stepMilliseconds() && !clock_.hasExpired(kMostStepMilliseconds);
             due_ -= simulation_->stepMilliseconds())
            simulation_->step();
        showPoses();
    }

    void showPoses()
    {
        transaction_.reapply([&](Scene& scene) { simulation_->pose(scene); });
        showTime();
    }

    void showTime()
    {
        if (time_)
            time_->setText(tr("%1 s").arg(QLocale().toString(simulation_->milliseconds() / 1000, 'f', 1)));
    }

    Workbench& workbench_;
    QPointer<OpenScene> open_;
    std::unique_ptr<Simulation> simulation_;
    Transaction transaction_;
    Document::Revision revision_{};
    int position_ = 0;
    QTimer timer_;
    QElapsedTimer clock_;
    double due_ = 0;
    bool paused_ = false;
    Point pointer_{0};
    QPointer<QToolButton> pause_;
    QPointer<QLabel> time_;
};

} // namespace

std::unique_ptr<Tool> makeSimulationTool(Workbench& workbench)
{
    return std::make_unique<SimulationTool>(workbench);
}

} // namespace diorama
