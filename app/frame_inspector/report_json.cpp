#include "app/frame_inspector/report_json.h"

#include <QJsonArray>

namespace diorama {
namespace {

constexpr std::array kNodeKinds{"camera",  "gpuLayer", "batch",   "drawCall",
                                "filters", "pass",     "picture", "texture"};
constexpr std::array kEnds{"spritesEnd", "blend",    "alpha",  "gpuLayer",
                           "unitsFull",  "frameEnd", "filter", "callFull"};
constexpr std::array kAdviceKinds{"packAtlas", "packExports", "trim", "cut", "batchLayers", "shrink"};

QJsonValue whole(std::uint64_t number)
{
    return static_cast<qint64>(number);
}

double rounded(double number)
{
    return std::round(number * 1e4) / 1e4;
}

QJsonObject treeOf(const FrameReport& report, int index)
{
    const RenderNode& node = report.stats.nodes[index];
    const FrameReport::Row& row = report.rows[index];
    QJsonObject json{{"node", index},
                     {"kind", kNodeKinds[static_cast<int>(node.kind)]},
                     {"sprites", whole(node.sprites)},
                     {"drawCalls", row.drawCalls},
                     {"binds", row.binds},
                     {"pixels", whole(row.pixels)},
                     {"gpuMs", rounded(row.milliseconds)}};
    if (!row.name.isEmpty())
        json["name"] = row.name;
    if (node.width > 0)
        json["size"] = QJsonArray{node.width, node.height};
    if (node.kind == RenderNode::Kind::DrawCall || node.kind == RenderNode::Kind::Batch)
        json["end"] = kEnds[static_cast<int>(node.end)];
    if (node.kind == RenderNode::Kind::DrawCall)
        json["textures"] = QJsonArray::fromStringList(report.textureNamesOf(report.stats.calls[row.call]));
    QJsonArray children;
    for (const int child : row.children)
        children.append(treeOf(report, child));
    if (!children.isEmpty())
        json["children"] = children;
    return json;
}

QJsonObject adviceJson(const Advice& advice)
{
    QJsonArray textures;
    for (const std::string& name : advice.textures)
        textures.append(QString::fromStdString(name));
    return {{"kind", kAdviceKinds[static_cast<int>(advice.kind)]},
            {"text", advice.text},
            {"gain", advice.gain},
            {"textures", textures},
            {"drawCallsSaved", advice.drawCallsSaved},
            {"pixelsSaved", advice.pixelsSaved}};
}

} // namespace

QJsonObject jsonOf(const FrameReport& report, const std::vector<Advice>& advice)
{
    QJsonArray layers, textures, hints;
    for (const FrameReport::Layer& layer : report.layers) {
        layers.append(QJsonObject{{"name", layer.name},
                                  {"visible", whole(layer.visible)},
                                  {"drawn", whole(layer.drawn)},
                                  {"total", whole(layer.total)},
                                  {"gpuMs", rounded(layer.milliseconds)}});
    }
    for (const FrameReport::Texture& texture : report.textures) {
        textures.append(QJsonObject{{"name", QString::fromStdString(texture.name)},
                                    {"pages", whole(texture.pages.size())},
                                    {"size", QJsonArray{texture.size.x, texture.size.y}},
                                    {"bytes", whole(texture.bytes)},
                                    {"drawCalls", texture.drawCalls}});
    }
    for (const Advice& one : advice)
        hints.append(adviceJson(one));
    return {{"tree", report.rows.empty() ? QJsonObject() : treeOf(report, 0)},
            {"layers", layers},
            {"textures", textures},
            {"advice", hints},
            {"overdraw", rounded(report.overdraw)},
            {"textureBytes", whole(report.textureBytes)},
            {"framebufferBytes", whole(report.stats.framebufferBytes)},
            {"textureUnits", report.stats.limits.textureUnits},
            {"textureSize", report.stats.limits.textureSize}};
}

} // namespace diorama
