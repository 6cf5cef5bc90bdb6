#include "app/frame_inspector/frame_tree.h"

#include "app/frame_inspector/frame_words.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"

#include <QHeaderView>

namespace diorama {
namespace {

/// Parts the reason from the figure that is aligned against it.
constexpr QChar kGap(0x2003);

} // namespace

class FrameTree::Model : public QAbstractItemModel {
public:
    enum Column { Title, Sprites, Textures, Pixels, Time, Reason, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// False if the rows are others than before.
    bool setReport(std::shared_ptr<const FrameReport> next)
    {
        const bool alike = std::ranges::equal(report_->rows, next->rows, {}, &FrameReport::Row::parent,
                                              &FrameReport::Row::parent);
        if (!alike)
            beginResetModel();
        report_ = std::move(next);
        if (!alike)
            endResetModel();
        else if (!report_->rows.empty())
            emit dataChanged(indexOf(0), index(0, Reason, {}));
        return alike;
    }

    QModelIndex indexOf(int row) const
    {
        if (row < 0 || row >= std::ssize(report_->rows))
            return {};
        if (row == 0)
            return createIndex(0, 0, quintptr{0});
        const std::vector<int>& siblings = report_->rows[report_->rows[row].parent].children;
        return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, row) - siblings.begin()), 0,
                           static_cast<quintptr>(row));
    }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override
    {
        if (!hasIndex(row, column, parent))
            return {};
        return createIndex(row, column,
                           static_cast<quintptr>(parent.isValid() ? rowAt(parent).children[row] : 0));
    }
    QModelIndex parent(const QModelIndex& child) const override
    {
        return child.isValid() ? indexOf(rowAt(child).parent) : child;
    }
    int rowCount(const QModelIndex& parent) const override
    {
        if (!parent.isValid())
            return report_->rows.empty() ? 0 : 1;
        return parent.column() == 0 ? static_cast<int>(rowAt(parent).children.size()) : 0;
    }
    int columnCount(const QModelIndex&) const override { return ColumnCount; }

    QVariant headerData(int column, Qt::Orientation, int role) const override
    {
        if (role == Qt::DisplayRole) {
            return QStringList{FrameTree::tr("Node"),     FrameTree::tr("Sprites"),
                               FrameTree::tr("Textures"), FrameTree::tr("Pixels"),
                               FrameTree::tr("GPU time"), kGap + FrameTree::tr("Ends because")}[column];
        }
        return role == Qt::TextAlignmentRole ? alignmentOf(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const RenderNode& node = report_->stats.nodes[index.internalId()];
        const FrameReport::Row& row = rowAt(index);
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(index.column());
        if (role == Qt::DecorationRole && index.column() == Title) {
            static constexpr std::array kIcons{"camera", "layer",  "layer",   "sprite",
                                               "group",  "filter", "visible", "scene"};
            return themedIcon(kIcons[static_cast<int>(node.kind)]);
        }
        if (role == Qt::ToolTipRole)
            return plainToolTip(detailsOf(node, row));
        if (role != Qt::DisplayRole)
            return {};
        const bool call = node.kind == RenderNode::Kind::DrawCall;
        switch (index.column()) {
        case Title: return FrameWords::title(node, row.name, row.call + 1);
        case Sprites:
            return node.kind == RenderNode::Kind::Pass ? QString() : FrameWords::count(node.sprites);
        case Textures: return row.call >= 0 ? FrameWords::count(node.textures) : QString();
        case Pixels: return FrameWords::count(row.pixels);
        case Time: return FrameWords::milliseconds(row.milliseconds);
        default: return call ? kGap + FrameWords::reason(node.end) : QString();
        }
    }

private:
    const FrameReport::Row& rowAt(const QModelIndex& index) const
    {
        return report_->rows[index.internalId()];
    }

    static QVariant alignmentOf(int column)
    {
        return (Qt::AlignVCenter | (column == Title || column == Reason ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
    }

    QString detailsOf(const RenderNode& node, const FrameReport::Row& row) const
    {
        QStringList lines{FrameWords::title(node, row.name, row.call + 1)};
        if (node.kind == RenderNode::Kind::DrawCall)
            lines.append(FrameTree::tr("Textures: %1")
                             .arg(report_->textureNamesOf(report_->stats.calls[row.call]).join(", ")));
        if (node.width > 0)
            lines.append(FrameTree::tr("Size: %1").arg(FrameWords::size({node.width, node.height})));
        if (row.call < 0)
            lines.append(FrameTree::tr("Draw calls: %L1").arg(row.drawCalls));
        lines.append(FrameTree::tr("Textures bound anew: %L1").arg(row.binds));
        return lines.join('\n');
    }

    std::shared_ptr<const FrameReport> report_ = std::make_shared<FrameReport>();
};

void arrangeColumns(QTreeView& view, const QStringList& samples)
{
    view.setUniformRowHeights(true);
    view.setAllColumnsShowFocus(true);
    view.setFrameShape(QFrame::NoFrame);
    QHeaderView& header = *view.header();
    header.setStretchLastSection(false);
    header.setSectionsMovable(false);
    for (int column = 1; column <= samples.size(); ++column) {
        const QString title = view.model()->headerData(column, Qt::Horizontal).toString();
        const QFontMetrics metrics = view.fontMetrics();
        header.resizeSection(
            column,
            std::max(metrics.horizontalAdvance(title), metrics.horizontalAdvance(samples[column - 1])) + 14);
    }
    // A stretched section would shrink to nothing in a narrow dock.
    QObject::connect(&header, &QHeaderView::geometriesChanged, &view, [&view, &header] {
        const int others = header.length() - header.sectionSize(0);
        header.resizeSection(0,
                             std::max(view.viewport()->width() - others,
                                      view.fontMetrics().averageCharWidth() * 14 + 5 * view.indentation()));
    });
}

FrameTree::FrameTree() : model_(new Model(this))
{
    setObjectName("frameTree");
    setAccessibleName(tr("Render nodes"));
    setModel(model_);
    setIndentation(12);
    setRootIsDecorated(false);
    setExpandsOnDoubleClick(false);
    arrangeColumns(*this, {"0,000,000", "00", "00,000,000", "000.00 ms",
                           kGap + FrameWords::reason(BatchEnd::UnitsFull)});
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &FrameTree::currentRowChanged);
    connect(this, &QTreeView::clicked, this, &FrameTree::rowChosen);
    connect(this, &QTreeView::activated, this, &FrameTree::rowChosen);
}

void FrameTree::setReport(std::shared_ptr<const FrameReport> report)
{
    const int row = std::min(currentRow(), static_cast<int>(report->rows.size()) - 1);
    if (model_->setReport(std::move(report)))
        return viewport()->update();
    expandAll();
    setCurrentRow(row);
}

int FrameTree::currentRow() const
{
    return currentIndex().isValid() ? static_cast<int>(currentIndex().internalId()) : -1;
}

void FrameTree::setCurrentRow(int row)
{
    setCurrentIndex(model_->indexOf(row));
}

} // namespace diorama
