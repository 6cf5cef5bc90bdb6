#include "app/frame_inspector/frame_words.h"

#include <QLocale>

namespace diorama {

QString FrameWords::title(const RenderNode& node, const QString& name, int number)
{
    const auto named = [&](const QString& with, const QString& without) {
        return name.isEmpty() ? without : with.arg(name);
    };
    switch (node.kind) {
    case RenderNode::Kind::Camera: return tr("Frame");
    case RenderNode::Kind::GpuLayer: return named(tr("Layer: %1"), tr("Layer"));
    case RenderNode::Kind::Batch: return named(tr("Batch: %1"), tr("Batch"));
    case RenderNode::Kind::DrawCall: return tr("Draw call %1").arg(number);
    case RenderNode::Kind::Scope:
        return node.effect == 0 ? tr("Camera filters") : named(tr("Filters on %1"), tr("Filters"));
    case RenderNode::Kind::Pass: return named(tr("Pass: %1"), tr("Pass: copy"));
    case RenderNode::Kind::Picture: return named(tr("Read by a filter: %1"), tr("Read by a filter"));
    case RenderNode::Kind::Texture: return tr("Into texture: %1").arg(name);
    }
    return {};
}

QString FrameWords::reason(BatchEnd end)
{
    switch (end) {
    case BatchEnd::None: return tr("Its sprites end");
    case BatchEnd::Blend: return tr("The blend changes");
    case BatchEnd::Alpha: return tr("The layer opacity changes");
    case BatchEnd::GpuLayer: return tr("A GPU layer follows");
    case BatchEnd::UnitsFull: return tr("Texture units are full");
    case BatchEnd::FrameEnd: return tr("The frame ends");
    case BatchEnd::Filter: return tr("Filters follow");
    case BatchEnd::CallFull: return tr("The call is full");
    }
    return {};
}

QString FrameWords::textureName(const std::string& name)
{
    return name.empty() ? tr("(letters and shapes)") : QString::fromStdString(name);
}

QString FrameWords::count(std::size_t count)
{
    return QLocale().toString(qulonglong{count});
}

QString FrameWords::bytes(std::size_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

QString FrameWords::milliseconds(double milliseconds)
{
    return tr("%L1 ms").arg(milliseconds, 0, 'f', milliseconds < 0.1 ? 3 : 2);
}

QString FrameWords::size(glm::ivec2 size)
{
    return tr("%1 × %2").arg(size.x).arg(size.y);
}

} // namespace diorama
