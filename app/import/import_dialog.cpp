#include "app/import/import_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace diorama {
namespace {

QString explanation(ImportKind kind)
{
    switch (kind) {
    case ImportKind::TiledMap: return ImportDialog::tr("%1 is a Tiled map. It becomes a scene.");
    case ImportKind::TiledWorld:
        return ImportDialog::tr("%1 is a Tiled world. It becomes a project with a scene for each map.");
    case ImportKind::Ldtk:
        return ImportDialog::tr("%1 is an LDtk project. It becomes a project with a scene for each level.");
    case ImportKind::PhaserPack:
        return ImportDialog::tr("%1 is a Phaser asset pack. It becomes an empty scene with its textures.");
    case ImportKind::PhaserEditor: break;
    }
    return ImportDialog::tr("%1 is from Phaser Editor. It comes over with the prefabs that it uses.");
}

QString usualPlace(const QFileInfo& source, bool oneScene)
{
    const QDir folder = QFileInfo(source.absolutePath()).isWritable()
                            ? source.dir()
                            : QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return folder.absoluteFilePath(source.completeBaseName() + (oneScene ? ".scene.json" : "-diorama"));
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, const QString& source, ImportKind kind)
    : QDialog(parent), source_(source), oneScene_(makesOneFile(kind)),
      place_(new QLineEdit(QDir::toNativeSeparators(usualPlace(QFileInfo(source), oneScene_))))
{
    setObjectName("importDialog");
    setWindowTitle(tr("Import"));
    place_->setObjectName("import.place");
    auto* what = new QLabel(explanation(kind).arg(QFileInfo(source).fileName()) + '\n' +
                            tr("Its own files are not changed, and its pictures stay where they are."));
    what->setTextFormat(Qt::PlainText);
    auto* label = new QLabel(oneScene_ ? tr("&Scene") : tr("&Folder"));
    label->setBuddy(place_);
    auto* choose = new QPushButton(tr("&Browse…"));
    choose->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);

    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(place_, 1);
    row->addWidget(choose);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(what);
    layout->addLayout(row);
    layout->addWidget(buttons);
    start->setDefault(true);
    resize(fontMetrics().averageCharWidth() * 90, sizeHint().height());

    connect(choose, &QPushButton::clicked, this, &ImportDialog::browse);
    connect(place_, &QLineEdit::textChanged, start,
            [start](const QString& text) { start->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString ImportDialog::destination() const
{
    const QString path =
        QFileInfo(source_).dir().absoluteFilePath(QDir::fromNativeSeparators(place_->text().trimmed()));
    if (!oneScene_ || QFileInfo(path).isDir() || path.endsWith('/'))
        return path + '/';
    return path.endsWith(".json", Qt::CaseInsensitive) ? path : path + ".scene.json";
}

void ImportDialog::browse()
{
    const QString chosen =
        oneScene_
            ? QFileDialog::getSaveFileName(this, tr("Import As"), destination(),
                                           tr("Diorama scenes (*.scene.json)"), nullptr,
                                           QFileDialog::DontConfirmOverwrite)
            : QFileDialog::getExistingDirectory(this, tr("Import Into"), QFileInfo(source_).absolutePath());
    if (!chosen.isEmpty())
        place_->setText(QDir::toNativeSeparators(chosen));
}

} // namespace diorama
