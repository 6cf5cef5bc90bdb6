#include "app/widgets/search_popup.h"

#include "app/widgets/icons.h"
#include "app/widgets/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace diorama {
namespace {

constexpr int kDetailRole = Qt::UserRole;

class DetailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const bool selected = option.state & QStyle::State_Selected;
        painter->setPen(
            option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(kDetailRole).toString());
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, std::max(option.decorationSize.height() + 4, option.fontMetrics.height() + 10)};
    }
};

} // namespace

QLineEdit* searchField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setAcceptDrops(false);
    field->addAction(themedIcon("search"), QLineEdit::LeadingPosition)->setText(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

bool matchesWords(const QString& text, const QString& query)
{
    for (const QStringView word : QStringView(query).tokenize(u' ', Qt::SkipEmptyParts)) {
        if (!text.contains(word, Qt::CaseInsensitive))
            return false;
    }
    return true;
}

class SearchPopup::Model : public QAbstractListModel {
public:
    Model(std::vector<SearchItem> items, std::function<QIcon(int)> picture, QObject* parent)
        : QAbstractListModel(parent), items_(std::move(items)), picture_(std::move(picture))
    {
    }

    void narrow(const QString& query)
    {
        beginResetModel();
        shown_.clear();
        for (int item = 0; item < std::ssize(items_); ++item) {
            if (matchesWords(items_[item].text + ' ' + items_[item].detail, query))
                shown_.push_back(item);
        }
        const auto rank = [&](int item) {
            const QString& text = items_[item].text;
            const bool exact = text.section(": ", -1).compare(query, Qt::CaseInsensitive) == 0;
            return std::tuple(!items_[item].enabled, !exact, !text.contains(query, Qt::CaseInsensitive),
                              !matchesWords(text, query));
        };
        std::ranges::stable_sort(shown_, {}, rank);
        endResetModel();
    }

    int itemAt(const QModelIndex& index) const { return shown_[index.row()]; }
    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(shown_.size());
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() && items_[itemAt(index)].enabled ? QAbstractListModel::flags(index)
                                                                : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole: return items_[itemAt(index)].text;
        case kDetailRole: return items_[itemAt(index)].detail;
        case Qt::DecorationRole: return picture_ ? QVariant(picture_(itemAt(index))) : QVariant();
        default: return {};
        }
    }

private:
    std::vector<SearchItem> items_;
    std::function<QIcon(int)> picture_;
    std::vector<int> shown_;
};

SearchPopup::SearchPopup(std::vector<SearchItem> items, std::function<QIcon(int)> picture, QWidget* parent)
    : Popup(parent), model_(new Model(std::move(items), std::move(picture), this)),
      search_(searchField(tr("Search"))), list_(new QListView), empty_(new EmptyState(tr("Nothing matches.")))
{
    list_->setModel(model_);
    list_->setItemDelegate(new DetailDelegate(list_));
    list_->setUniformItemSizes(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAccessibleName(tr("Matches"));
    list_->viewport()->setBackgroundRole(QPalette::Window);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(search_);
    layout->addWidget(list_, 1);
    layout->addWidget(empty_, 1);
    setMinimumSize(260, 300);

    search_->installEventFilter(this);
    search_->setFocus();
    connect(search_, &QLineEdit::textChanged, this, &SearchPopup::narrow);
    connect(list_, &QListView::clicked, this, &SearchPopup::choose);
    narrow({});
}

void SearchPopup::setPrompt(const QString& prompt)
{
    search_->setPlaceholderText(prompt);
    search_->setAccessibleName(prompt);
}

void SearchPopup::setPictureSize(int size)
{
    list_->setIconSize({size, size});
}

void SearchPopup::setCurrentItem(int item)
{
    list_->setCurrentIndex(model_->index(item));
}

void SearchPopup::narrow(const QString& query)
{
    model_->narrow(query.trimmed());
    list_->setCurrentIndex(model_->index(0));
    list_->setVisible(model_->rowCount() > 0);
    empty_->setVisible(model_->rowCount() == 0);
}

void SearchPopup::choose(const QModelIndex& index)
{
    if (!(model_->flags(index) & Qt::ItemIsEnabled))
        return;
    close();
    emit chosen(model_->itemAt(index));
}

bool SearchPopup::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(list_, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(list_->currentIndex()); return true;
    default: return false;
    }
}

} // namespace diorama
