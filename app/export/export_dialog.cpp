#include "app/export/export_dialog.h"

#include "app/export/exporter.h"
#include "app/project/project_consent.h"
#include "app/shell/locations.h"
#include "app/widgets/form_line.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/scene_form.h"
#include "app/widgets/text_field.h"
#include "core/export/project_export.h"
#include "core/scene/properties.h"
#include "core/support/files.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QToolButton>

namespace diorama {
namespace {

constexpr std::array kLanguages{ExportLanguage::Cpp, ExportLanguage::Lua, ExportLanguage::Phaser};

QString keyOf(ExportLanguage language)
{
    return findProperty<ExportTarget>("to")->choices[static_cast<int>(language)].key;
}

bool inProject(const OpenScene& open)
{
    return open.scene().parts.find<ProjectLink>() != nullptr;
}

/// The project's folder or the scene's, or one among the user's documents while it has none of its own.
QDir homeOf(const OpenScene& open)
{
    if (inProject(open))
        return QFileInfo(QString::fromStdString(open.scene().parts.get<ProjectLink>().path)).dir();
    if (!open.path().isEmpty() && !isSample(open.path()))
        return QFileInfo(open.path()).dir();
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Diorama";
}

std::string usualFolder(const OpenScene& open, ExportLanguage language)
{
    return homeOf(open).filePath("export/" + keyOf(language)).toStdString();
}

} // namespace

ExportDialog::ExportDialog(Workbench& workbench, FolderConsent& consent)
    : QDialog(workbench.window()), workbench_(workbench), open_(*workbench.current()), consent_(consent),
      pages_(new QStackedWidget), list_(new QListWidget)
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    addActions({workbench.action("edit.undo"), workbench.action("edit.redo")});
    pages_->addWidget(createChoice());
    pages_->addWidget(createEditor());

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(pages_, 1);
    layout->addWidget(createCommandLine());
    layout->addLayout(createButtons());
    resize(fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 18);

    connect(&workbench, &Workbench::currentChanged, this, &QDialog::reject);
    connect(&open_, &OpenScene::changed, this, &ExportDialog::refresh);
    refresh();
}

QWidget* ExportDialog::createChoice()
{
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const ExportLanguage language : kLanguages) {
        auto* button = new QPushButton(languageName(language));
        button->setObjectName("export.add." + keyOf(language));
        button->setMinimumSize(fontMetrics().averageCharWidth() * 20, fontMetrics().height() * 3);
        connect(button, &QPushButton::clicked, this, [this, language] { addTarget(language); });
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(16);
    layout->addStretch();
    layout->addWidget(new QLabel(tr("What is your game written in?")), 0, Qt::AlignHCenter);
    layout->addLayout(buttons);
    layout->addStretch();
    return page;
}

QWidget* ExportDialog::createEditor()
{
    list_->setObjectName("export.targets");
    list_->setAccessibleName(tr("Targets"));
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form_ = createForm();
    connect(list_, &QListWidget::currentRowChanged, form_, &PropertyForm::refresh);

    QToolButton* add = iconButton("add", tr("Add a target"));
    add->setObjectName("export.add");
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    for (const ExportLanguage language : kLanguages)
        add->menu()->addAction(languageName(language), this, [this, language] { addTarget(language); });
    QToolButton* remove = iconButton("delete", tr("Remove this target; its files stay"));
    remove->setObjectName("export.remove");
    connect(remove, &QToolButton::clicked, this, &ExportDialog::removeTarget);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(add);
    tools->addWidget(remove);
    tools->addStretch();

    auto* advice =
        new QLabel(inProject(open_)
                       ? tr("A project's targets get all its scenes, and every save brings them up to date.")
                       : tr("Targets are saved with the scene and exported again on every save."));
    advice->setWordWrap(true);
    advice->setForegroundRole(QPalette::PlaceholderText);

    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setHorizontalSpacing(16);
    layout->addWidget(list_, 0, 0);
    layout->addLayout(tools, 1, 0);
    layout->addWidget(form_, 0, 1, Qt::AlignTop);
    layout->addWidget(advice, 1, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 2);
    return page;
}

PropertyForm* ExportDialog::createForm()
{
    SceneBinding<ExportTarget> binding;
    binding.read = [this](OpenScene& open, std::size_t) {
        const std::vector<ExportTarget> targets = exportTargetsOf(open.scene());
        const auto row = static_cast<std::size_t>(list_->currentRow());
        return row < targets.size() ? std::optional(targets[row]) : std::nullopt;
    };
    binding.write = [this](OpenScene&, Scene& scene, const std::function<void(ExportTarget&)>& change) {
        if (const auto [targets, index] = placeIn(scene); index < targets.size())
            editTarget(targets[index], change);
    };
    return sceneForm(workbench_, binding, FormLayout::Plain);
}

bool ExportDialog::isShared() const
{
    return static_cast<std::size_t>(list_->currentRow()) <
           open_.scene().parts.get<ProjectLink>().exports.size();
}

std::pair<std::vector<ExportTarget>&, std::size_t> ExportDialog::placeIn(Scene& scene) const
{
    const auto row = static_cast<std::size_t>(list_->currentRow());
    if (isShared())
        return {scene.parts.edit<ProjectLink>().exports, row};
    return {scene.exports, row - scene.parts.get<ProjectLink>().exports.size()};
}

QWidget* ExportDialog::createCommandLine()
{
    command_ = new TextField;
    command_->setObjectName("export.command");
    connect(command_, &TextField::committed, this, [this](const QString& text) {
        open_.edit(tr("Change Run Command"), [&](Scene& scene) {
            scene.parts.edit<ProjectLink>().runCommand = text.trimmed().toStdString();
        });
        allowCommand(projectOf(open_.scene()));
    });
    auto* line = new FormLine(
        tr("Run command"),
        tr("What Run Game starts in the project's folder, once it has exported. {scene} stands for "
           "the current scene."),
        command_);
    if (!inProject(open_))
        line->hide();
    return line;
}

QLayout* ExportDialog::createButtons()
{
    auto* box = new QDialogButtonBox(QDialogButtonBox::Close);
    run_ = box->addButton(tr("&Run"), QDialogButtonBox::ActionRole);
    run_->setObjectName("export.run");
    run_->setToolTip(tr("Export this target and start its game"));
    export_ = box->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    export_->setObjectName("export.export");
    export_->setToolTip(tr("Export every target"));
    // Enter confirms a typed folder, and must not also export or close.
    for (QAbstractButton* button : box->buttons())
        static_cast<QPushButton*>(button)->setAutoDefault(false);

    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(box, &QDialogButtonBox::accepted, this, [this] {
        commitTypedText();
        accept();
        emit exportRequested();
    });
    connect(run_, &QPushButton::clicked, this, [this] {
        commitTypedText();
        accept();
        emit runRequested(list_->currentRow());
    });
    auto* layout = new QHBoxLayout;
    layout->addWidget(box);
    return layout;
}

void ExportDialog::addTarget(ExportLanguage language)
{
    const ExportTarget target{language, usualFolder(open_, language)};
    // The folder is the editor's suggestion. Beside the scene it needs no consent, unless a link leads away.
    if (open_.path().isEmpty() || isSample(open_.path()))
        consent_.grant(open_, target.folder);
    open_.edit(tr("Add Export Target"), [&](Scene& scene) {
        (inProject(open_) ? scene.parts.edit<ProjectLink>().exports : scene.exports).push_back(target);
    });
    list_->setCurrentRow(list_->count() - 1 -
                         (inProject(open_) ? static_cast<int>(open_.scene().exports.size()) : 0));
}

void ExportDialog::removeTarget()
{
    open_.edit(tr("Remove Export Target"), [this](Scene& scene) {
        const auto [targets, index] = placeIn(scene);
        targets.erase(targets.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void ExportDialog::editTarget(ExportTarget& target, const std::function<void(ExportTarget&)>& change)
{
    const ExportTarget before = target;
    change(target);
    if (target.folder == before.folder)
        return;
    QString typed = QString::fromStdString(target.folder).trimmed();
    if (typed == "~" || typed.startsWith("~/"))
        typed.replace(0, 1, QDir::homePath());
    target.folder = typed.isEmpty()
                        ? usualFolder(open_, target.language)
                        : resolvePath(typed.toStdString(), pathFromUtf8(homeOf(open_).path().toStdString()));
    consent_.grant(open_, target.folder, isShared());
}

void ExportDialog::refresh()
{
    const std::vector<ExportTarget> targets = exportTargetsOf(open_.scene());
    command_->showText(QString::fromStdString(open_.scene().parts.get<ProjectLink>().runCommand),
                       tr("The export's own starter"));
    while (list_->count() > std::ssize(targets))
        delete list_->item(list_->count() - 1);
    for (int row = 0; row < std::ssize(targets); ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const QString folder = QString::fromStdString(targets[row].folder);
        const QString relative = homeOf(open_).relativeFilePath(folder);
        const bool ownInProject =
            inProject(open_) && row >= std::ssize(targets) - std::ssize(open_.scene().exports);
        const QString language = languageName(targets[row].language);
        item->setText((ownInProject ? tr("%1, this scene alone").arg(language) : language) + "\n" +
                      QDir::toNativeSeparators(relative.size() < folder.size() ? relative : folder));
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(folder)));
    }
    if (list_->currentRow() < 0)
        list_->setCurrentRow(0);
    pages_->setCurrentIndex(targets.empty() ? 0 : 1);
    export_->setEnabled(!targets.empty());
    run_->setEnabled(!targets.empty());
}

} // namespace diorama
