#include "app/cli/view_options.h"

#include "app/capture/capture.h"

#include <cmath>

namespace diorama {
namespace {

constexpr double kMaxTime = 1e13;
constexpr double kMaxCamera = 1e12;

std::optional<Point> parsePair(const QString& text, QChar separator, double min, double max)
{
    const QStringList parts = text.split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive);
    if (parts.size() != 2)
        return std::nullopt;
    Point pair;
    for (int axis = 0; axis < 2; ++axis) {
        bool valid = false;
        pair[axis] = parts[axis].toDouble(&valid);
        if (!valid || !(pair[axis] >= min && pair[axis] <= max))
            return std::nullopt;
    }
    return pair;
}

} // namespace

QList<QCommandLineOption> viewOptions()
{
    return {
        {"time", CommandLine::tr("The clock, in milliseconds (0)."), "MS"},
        {"camera", CommandLine::tr("How far the camera has scrolled, in pixels (0,0)."), "X,Y"},
        {"zoom", CommandLine::tr("The zoom, about the middle of the view (1)."), "Z"},
        {"size", CommandLine::tr("The size of the picture (the scene's view)."), "WxH"},
        {"texture-units", CommandLine::tr("Draw as a GPU with only so many, from 8 to 32."), "N"},
        {"texture-size", CommandLine::tr("Draw as a GPU whose textures have at most this side."), "PX"},
    };
}

tl::expected<ViewOptions, QString> parseViewOptions(const Arguments& arguments)
{
    const auto time = arguments.number("time", 0, -kMaxTime, kMaxTime);
    const auto zoom = arguments.number("zoom", 1, 1e-6, 1e6);
    if (!time || !zoom)
        return tl::unexpected(time ? zoom.error() : time.error());
    const auto units = arguments.integer("texture-units", DeviceLimits::kMostUnits, DeviceLimits::kLeastUnits,
                                         DeviceLimits::kMostUnits);
    const auto side = arguments.integer("texture-size", DeviceLimits::kMostSize, DeviceLimits::kLeastSize,
                                        DeviceLimits::kMostSize);
    if (!units || !side)
        return tl::unexpected(units ? side.error() : units.error());
    ViewOptions view{.time = *time, .zoom = *zoom, .limits = {*units, *side}};

    if (const QString text = arguments.options.value("camera"); arguments.options.isSet("camera")) {
        const std::optional<Point> camera = parsePair(text, ',', -kMaxCamera, kMaxCamera);
        if (!camera)
            return tl::unexpected(
                CommandLine::tr("--camera takes two numbers, such as -5,3, not \"%1\".").arg(text));
        view.camera = *camera;
    }
    if (const QString text = arguments.options.value("size"); arguments.options.isSet("size")) {
        const std::optional<Point> size = parsePair(text, 'x', 1, kMaxCaptureSide);
        if (!size || Point(glm::ivec2(*size)) != *size) {
            return tl::unexpected(
                CommandLine::tr("--size takes two whole numbers up to %1, such as 1280x720, not \"%2\".")
                    .arg(QString::number(kMaxCaptureSide), text));
        }
        view.size = glm::ivec2(*size);
    }
    return view;
}

tl::expected<Box, QString> parseRegion(const Arguments& arguments)
{
    const QString text = arguments.options.value("region");
    const std::optional<Point> corner = parsePair(text.section(',', 0, 1), ',', -kMaxCamera, kMaxCamera);
    const std::optional<Point> size = parsePair(text.section(',', 2), ',', 1, kMaxCamera);
    if (!corner || !size) {
        return tl::unexpected(
            CommandLine::tr(
                "--region takes a left, a top, a width and a height, such as -50,0,800,600, not \"%1\".")
                .arg(text));
    }
    return Box{*corner, *corner + *size};
}

} // namespace diorama
