#include "tests/support/pictures.h"

#include "core/support/files.h"
#include "tests/support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace diorama::test {

int differingPixels(const Picture& a, const Picture& b, int tolerance)
{
    if (a.width != b.width || a.height != b.height)
        return std::numeric_limits<int>::max();
    int count = 0;
    for (std::size_t at = 0; at < a.pixels.size(); at += 4) {
        int worst = 0;
        for (std::size_t channel = at; channel < at + 4; ++channel)
            worst = std::max(worst, std::abs(a.pixels[channel] - b.pixels[channel]));
        count += worst > tolerance ? 1 : 0;
    }
    return count;
}

PixelRect drawnBounds(const Picture& picture)
{
    Box box;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (picture.color(x, y) != picture.color(0, 0))
                box.add(Box{Point(x, y), Point(x + 1, y + 1)});
        }
    }
    const glm::ivec2 corner(box.empty() ? Point(0) : box.min);
    const glm::ivec2 size(box.empty() ? Point(0) : box.size());
    return {corner.x, corner.y, size.x, size.y};
}

std::vector<ReferenceCase> referenceCases()
{
    const std::filesystem::path folder = dataPath("reference");
    std::vector<ReferenceCase> cases;
    const QByteArray text = QByteArray::fromStdString(readFile(folder / "cases.json").value());
    for (const auto& entry : QJsonDocument::fromJson(text).array()) {
        const QJsonObject fields = entry.toObject();
        const std::filesystem::path expected = folder / fields["expected"].toString().toStdString();
        cases.push_back({QString::fromStdString(utf8(expected.stem())),
                         folder / fields["scene"].toString().toStdString(),
                         fields["time"].toDouble(),
                         {fields["camera"][0].toDouble(), fields["camera"][1].toDouble()},
                         fields["zoom"].toDouble(),
                         expected});
    }
    return cases;
}

} // namespace diorama::test
