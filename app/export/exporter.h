#pragma once

#include "app/export/folder_consent.h"
#include "core/export/export.h"

#include <deque>

namespace diorama {

class OutputPanel;
class Workbench;

/// "Lua (LÖVE)".
QString languageName(ExportLanguage language);
/// What the scene's files are named after.
std::string exportNameOf(const OpenScene& open);

/// Runs exports in the background, one at a time and in the order asked, and reports them.
class Exporter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    using Then = std::function<void(const ExportReport&)>;

    Exporter(Workbench& workbench, OutputPanel& output);
    /// Finishes what a save has asked for, so that saving and quitting leaves no export behind its scene.
    ~Exporter() override;

    FolderConsent& consent() { return consent_; }
    /// Exports the scene as it is, saved or not. `then` follows each target that succeeds.
    void exportNow(OpenScene& open, const std::vector<ExportTarget>& targets, const Then& then = {});
    /// Every target, with no dialog for a failure. Overtakes what an earlier save has left to do.
    void exportAfterSave(OpenScene& open);

private:
    struct Job;

    void enqueue(OpenScene& open, const std::vector<ExportTarget>& targets, bool afterSave, const Then& then);
    void startNext();
    void finishFirst();
    void report(const Job& job);

    Workbench& workbench_;
    OutputPanel& output_;
    FolderConsent consent_;
    std::deque<std::shared_ptr<Job>> jobs_;    ///< The first is running.
    std::map<std::string, QString> lastNotes_; ///< By folder and scene.
};

} // namespace diorama
