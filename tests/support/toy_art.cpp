#include "tests/support/toy_art.h"

#include "core/scene/scatter.h"

#include <QImage>
#include <QPainter>

namespace diorama::test {

ToyArt::ToyArt()
{
    QImage page(128, 64, QImage::Format_ARGB32);
    page.fill(Qt::transparent);
    QPainter painter(&page);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(0, 0, 40, 20, Qt::red);
    painter.fillRect(44, 0, 40, 40, Qt::green);
    painter.fillRect(54, 10, 20, 20, Qt::transparent);
    painter.fillRect(0, 30, 4, 4, Qt::white);
    painter.fillRect(100, 0, 10, 20, Qt::blue);
    painter.end();
    page.save(toQString(folder_.path("toys.png")));
    folder_.write("toys.json", R"({"frames": {
        "block": {"frame": {"x": 0, "y": 0, "w": 40, "h": 20}},
        "ring": {"frame": {"x": 44, "y": 0, "w": 40, "h": 40}},
        "dot": {"frame": {"x": 0, "y": 30, "w": 4, "h": 4}},
        "flag": {"frame": {"x": 90, "y": 0, "w": 40, "h": 20}, "rotated": true}},
        "meta": {"image": "toys.png"}})");
}

Texture ToyArt::texture() const
{
    return {.path = toQString(folder_.path("toys.json")).toStdString()};
}

Scene ToyArt::scene() const
{
    Scene scene;
    scene.view = {.width = 640, .height = 400};
    scene.textures["toys"] = texture();
    scene.addLayer({.name = "main", .texture = "toys"});
    return scene;
}

ObjectKey put(Scene& scene, Object object, ObjectKey parent)
{
    return scene.add(
        {parent == kNoObject ? scene.layers().back().key : scene.placement(parent).layer, parent},
        std::move(object));
}

Object toyScatter(Point position, Point size, std::uint32_t count, const char* frame)
{
    Object object{.x = position.x, .y = position.y, .type = ObjectType::Scatter};
    Scatter& rule = object.details.edit().scatter.edit();
    rule.area.width = size.x;
    rule.area.height = size.y;
    rule.items = {{.frame = frame}};
    rule.count = count;
    return object;
}

Object animated(Object object, Channel channel, double amplitude)
{
    object.setChannel(channel, {object.base(channel), Animation{.amplitude = amplitude}});
    return object;
}

} // namespace diorama::test
