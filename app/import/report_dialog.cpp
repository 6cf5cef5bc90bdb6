#include "app/import/report_dialog.h"

#include "app/session/translate.h"
#include "app/widgets/labels.h"
#include "core/support/files.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace diorama {
namespace {

/// One branch for each reason, since a level tends to lose the same thing many times.
QTreeWidget* listOf(const std::vector<Error>& report)
{
    auto* list = new QTreeWidget;
    list->setObjectName("import.report");
    list->setHeaderLabels({ReportDialog::tr("Reason and object"), ReportDialog::tr("File")});
    list->setUniformRowHeights(true);
    QHash<QString, QTreeWidgetItem*> reasons;
    for (const Error& row : report) {
        const QString reason = translate(row.message);
        QTreeWidgetItem*& branch = reasons[reason];
        if (!branch) {
            branch = new QTreeWidgetItem(list, {reason.left(1).toUpper() + reason.mid(1)});
            branch->setToolTip(0, plainToolTip(reason));
            branch->setFirstColumnSpanned(true);
            QFont font = branch->font(0);
            font.setWeight(QFont::DemiBold);
            branch->setFont(0, font);
        }
        const QString file = QString::fromStdString(row.file);
        const QString name = QFileInfo(file).fileName();
        auto* item =
            new QTreeWidgetItem(branch, {row.path.empty() ? name : QString::fromStdString(row.path), name});
        item->setToolTip(1, plainToolTip(QDir::toNativeSeparators(file)));
    }
    list->expandAll();
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->resizeSection(1, list->fontMetrics().averageCharWidth() * 30);
    return list;
}

} // namespace

ReportDialog::ReportDialog(QWidget* parent, const QString& source, const Import& import) : QDialog(parent)
{
    setObjectName("importReport");
    setWindowTitle(tr("Import Report"));
    const QString name = QFileInfo(source).fileName();
    const std::filesystem::path& first = import.scenes.front().path;
    const bool several = import.scenes.size() > 1;
    const QString place =
        QDir::toNativeSeparators(QString::fromStdString(utf8(several ? first.parent_path() : first)));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(new ElidedLabel(several ? tr("The levels of %1 are now scenes in %2").arg(name, place)
                                              : tr("%1 is now %2").arg(name, place)));
    layout->addWidget(new QLabel(import.report.empty() ? tr("Everything was carried over.")
                                                       : tr("Everything was carried over but this:")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (!import.report.empty()) {
        layout->addWidget(listOf(import.report), 1);
        connect(buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
                [report = import.report] {
                    QString text;
                    for (const Error& row : report)
                        text += translate(row) + '\n';
                    QGuiApplication::clipboard()->setText(text);
                });
    }
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    resize(fontMetrics().averageCharWidth() * 110,
           import.report.empty() ? sizeHint().height() : fontMetrics().height() * 26);
}

} // namespace diorama
