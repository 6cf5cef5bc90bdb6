#include "app/assets/unused_textures_dialog.h"

#include "app/widgets/labels.h"
#include "core/scene/scene.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace diorama {

UnusedTexturesDialog::UnusedTexturesDialog(const Scene& scene, const std::vector<std::string>& unused,
                                           QWidget* parent)
    : QDialog(parent), list_(new QListWidget)
{
    setWindowTitle(tr("Unused Textures"));
    list_->setAccessibleName(windowTitle());
    for (const std::string& name : unused) {
        auto* item = new QListWidgetItem(QString::fromStdString(name), list_);
        item->setToolTip(plainToolTip(QString::fromStdString(scene.textures.at(name).path)));
        item->setCheckState(Qt::Checked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* remove = buttons->addButton(tr("Remove Ticked"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::itemChanged, this,
            [this, remove] { remove->setEnabled(!ticked().empty()); });

    auto* explanation = new QLabel(tr("Nothing in the scene draws from these. Keep any that your game's code "
                                      "uses. Removing a texture leaves its files alone."));
    explanation->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(explanation);
    layout->addWidget(list_, 1);
    layout->addWidget(buttons);
    resize(400, 340);
}

std::vector<std::string> UnusedTexturesDialog::ticked() const
{
    std::vector<std::string> names;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked)
            names.push_back(list_->item(row)->text().toStdString());
    }
    return names;
}

} // namespace diorama
