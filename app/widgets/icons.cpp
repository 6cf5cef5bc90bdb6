#include "app/widgets/icons.h"

#include "app/widgets/labels.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolButton>

namespace diorama {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        return iconPixmap(name_, colorFor(mode, state), std::min(size.width(), size.height()), 1);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        painter->drawPixmap(
            rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2,
            iconPixmap(name_, colorFor(mode, state), side, painter->device()->devicePixelRatio()));
    }

private:
    static QColor colorFor(QIcon::Mode mode, QIcon::State state)
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        return palette.color(state == QIcon::On ? QPalette::Link : QPalette::WindowText);
    }

    QString name_;
};

} // namespace

QIcon themedIcon(const QString& name)
{
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIconEngine(name));
}

QPixmap iconPixmap(const QString& name, const QColor& color, int size, qreal pixelRatio)
{
    const QString key = QString("icon/%1/%2/%3/%4").arg(name).arg(color.rgba()).arg(size).arg(pixelRatio);
    QPixmap pixmap;
    if (size <= 0 || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(QSize(size, size) * pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), color);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

QToolButton* iconButton(const QString& name, const QString& text, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setIcon(themedIcon(name));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(plainToolTip(text));
    button->setAccessibleName(text);
    return button;
}

} // namespace diorama
