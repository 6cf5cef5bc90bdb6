#include "app/shell/help_window.h"

#include "app/shell/locations.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace diorama {
namespace {

constexpr int kPathRole = Qt::UserRole;
constexpr int kWidestPicture = 640;

QString firstHeading(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).remove('#').trimmed() : path;
}

/// The index, and then the pages in the order in which it links to them.
QStringList pagePaths()
{
    static const QRegularExpression link(R"(\]\(([\w-]+\.md)\))");
    const QDir folder(manualFolder());
    QFile index(folder.filePath("index.md"));
    if (!index.open(QIODevice::ReadOnly))
        return {};
    QStringList paths{index.fileName()};
    const QString text = QString::fromUtf8(index.readAll());
    for (const QRegularExpressionMatch& match : link.globalMatch(text))
        paths.append(folder.filePath(match.captured(1)));
    paths.removeDuplicates();
    return paths;
}

/// Qt gives headings no anchors, so a link could not lead to one.
void nameHeadings(QTextDocument& document)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        // The title needs none, and Qt stops drawing a first block that is given one.
        if (block.blockFormat().headingLevel() < 2)
            continue;
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
        QTextCursor(block).mergeBlockCharFormat(anchor);
    }
}

class PageView : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.width() > kWidestPicture
                   ? picture.scaledToWidth(kWidestPicture, Qt::SmoothTransformation)
                   : picture;
    }
};

/// Qt sets Markdown solid, with no room around headings or inside tables.
void addSpacing(QTextDocument& document)
{
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
        }
        cursor.setPosition(block.position());
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(QColor(128, 128, 128, 90));
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

class ManualWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    explicit ManualWindow(QWidget* parent) : QDialog(parent), pages_(new QListWidget), view_(new PageView)
    {
        setObjectName("manual");
        setWindowTitle(tr("Manual"));
        resize(QSize(940, 700).boundedTo(screen()->availableSize() * 0.9));
        pages_->setAccessibleName(tr("Pages"));
        pages_->setFixedWidth(210);
        pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view_->setAccessibleName(tr("Page"));
        view_->setOpenExternalLinks(true);
        view_->document()->setDocumentMargin(18);
        for (const QString& path : pagePaths()) {
            auto* item = new QListWidgetItem(firstHeading(path), pages_);
            item->setData(kPathRole, QUrl::fromLocalFile(path));
        }
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(pages_);
        layout->addWidget(view_, 1);

        connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item && item->data(kPathRole).toUrl().fileName() != view_->source().fileName())
                view_->setSource(item->data(kPathRole).toUrl());
        });
        connect(view_, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
            addSpacing(*view_->document());
            nameHeadings(*view_->document());
            view_->scrollToAnchor(source.fragment());
            for (int row = 0; row < pages_->count(); ++row) {
                if (pages_->item(row)->data(kPathRole).toUrl().fileName() == source.fileName())
                    pages_->setCurrentRow(row);
            }
        });
    }

    void showPage(const QString& page)
    {
        view_->setSource(QUrl::fromLocalFile(QDir(manualFolder()).filePath(page)));
    }

private:
    QListWidget* pages_;
    QTextBrowser* view_;
};

} // namespace

void showManual(QWidget* parent, const QString& page)
{
    auto* manual = static_cast<ManualWindow*>(parent->findChild<QDialog*>("manual"));
    if (!manual)
        manual = new ManualWindow(parent);
    manual->showPage(page);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, QCoreApplication::translate("Manual", "About Diorama"),
        QCoreApplication::translate("Manual", "<h3>Diorama %1</h3><p>A 2D scene editor for millions of "
                                              "animated sprites.</p><p>MIT licence. Built with Qt %2.</p>")
            .arg(DIORAMA_VERSION, qVersion()));
}

} // namespace diorama
