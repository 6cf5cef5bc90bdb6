#include "app/export/install_export.h"

#include "app/export/export_dialog.h"
#include "app/export/exporter.h"
#include "app/export/game_runner.h"
#include "app/export/output_panel.h"
#include "app/project/project_consent.h"
#include "app/session/open_scene.h"
#include "app/session/workbench.h"
#include "core/export/code_text.h"
#include "core/export/project_export.h"
#include "core/support/files.h"

#include <QPointer>

namespace diorama {
namespace {

class ExportCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ExportCommands)

public:
    explicit ExportCommands(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), output_(new OutputPanel), exporter_(workbench, *output_)
    {
        workbench.addCommand({"file.export",
                              tr("&Export…"),
                              Menu::File,
                              10,
                              {QKeySequence("Ctrl+Shift+E")},
                              "export",
                              [this](OpenScene& open) { showDialog(open); }});
        workbench.addCommand({"file.exportAgain",
                              tr("Export A&gain"),
                              Menu::File,
                              10,
                              {QKeySequence("Ctrl+E")},
                              {},
                              [this](OpenScene& open) { exportAll(open); }});
        QAction* run = workbench.addCommand({"game.run",
                                             tr("&Run Game"),
                                             Menu::Game,
                                             0,
                                             {QKeySequence("F5")},
                                             "run",
                                             [this](OpenScene& open) { runLast(open); }});
        QAction* stop = workbench.addCommand(
            {"game.stop", tr("&Stop Game"), Menu::Game, 0, {QKeySequence("Shift+F5")}, "stop"});
        stop->setEnabled(false);
        output_->addButtons({run, stop});
        workbench.addPanel("output", tr("Output"), PanelPlace::Bottom, output_);

        connect(stop, &QAction::triggered, &game_, &GameRunner::stop);
        connect(&game_, &GameRunner::runningChanged, stop, &QAction::setEnabled);
        connect(&game_, &GameRunner::printed, output_, &OutputPanel::addText);
        connect(&game_, &GameRunner::announced, output_, &OutputPanel::addHeading);
        connect(&workbench, &Workbench::sceneSaved, this,
                [this](OpenScene* open) { exporter_.exportAfterSave(*open); });
    }

private:
    void showDialog(OpenScene& open)
    {
        auto* dialog = new ExportDialog(workbench_, exporter_.consent());
        connect(dialog, &ExportDialog::exportRequested, &open, [this, &open] { exportAll(open); });
        connect(dialog, &ExportDialog::runRequested, &open,
                [this, &open](int target) { run(open, exportTargetsOf(open.scene())[target]); });
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }

    void exportAll(OpenScene& open)
    {
        if (const std::vector<ExportTarget> targets = exportTargetsOf(open.scene()); targets.empty())
            showDialog(open);
        else
            exporter_.exportNow(open, targets);
    }

    void runLast(OpenScene& open)
    {
        if (!open.scene().parts.get<ProjectLink>().runCommand.empty())
            return runCommand(open);
        const std::vector<ExportTarget> targets = exportTargetsOf(open.scene());
        if (targets.empty())
            return showDialog(open);
        const auto last = std::ranges::find_if(targets, [this](const ExportTarget& target) {
            return target.language == lastRun_.language && target.folder == lastRun_.folder;
        });
        run(open, last != targets.end() ? *last : targets.front());
    }

    /// Once all the project's targets have been exported.
    void runCommand(OpenScene& open)
    {
        const Project project = projectOf(open.scene());
        const QPointer alive(&open);
        if (!obtainCommandConsent(project, workbench_.window()) || !alive)
            return;
        const auto start = [this, project](const std::string& stem) {
            workbench_.showPanel("output");
            const Result<> started = game_.start(QString::fromStdString(project.runCommand),
                                                 QString::fromStdString(utf8(project.path.parent_path())),
                                                 QString::fromStdString(stem));
            if (!started)
                workbench_.showError(tr("The game could not be started"), started.error());
        };
        if (project.shared.exports.empty())
            return start(fileStem(exportNameOf(open)));
        const auto waiting = std::make_shared<std::size_t>(project.shared.exports.size());
        exporter_.exportNow(open, project.shared.exports, [start, waiting](const ExportReport& report) {
            if (--*waiting == 0)
                start(report.stem);
        });
    }

    void run(OpenScene& open, const ExportTarget& target)
    {
        lastRun_ = target;
        exporter_.exportNow(open, {target}, [this, target](const ExportReport& report) {
            workbench_.showPanel("output");
            if (const Result<> started = game_.start(target, QString::fromStdString(report.stem)); !started)
                workbench_.showError(tr("The game could not be started"), started.error());
        });
    }

    Workbench& workbench_;
    OutputPanel* output_;
    Exporter exporter_;
    GameRunner game_;
    ExportTarget lastRun_;
};

} // namespace

void installExport(Workbench& workbench)
{
    new ExportCommands(workbench);
}

} // namespace diorama
