#include "app/capture/capture.h"

#include "app/headless/studio.h"
#include "core/art/png_stream.h"
#include "core/bake/baker.h"
#include "core/level/effects.h"
#include "core/level/tile_map.h"

#include <glm/common.hpp>

namespace diorama {
namespace {

constexpr int kMostTileSide = 4096;
/// Of one row of tiles, which is all of a picture that is ever held.
constexpr int kMostRowPixels = 1 << 24;

/// Tiles are all of one size, so that they share framebuffers.
glm::ivec2 tileSizeFor(glm::ivec2 pixels, int mostSide)
{
    const glm::ivec2 most(mostSide, std::min(mostSide, kMostRowPixels / pixels.x));
    const glm::ivec2 counts = (pixels + most - 1) / most;
    return (pixels + counts - 1) / counts;
}

} // namespace

Point Capture::pixels() const
{
    return glm::max(glm::round(camera.size * scale), 1.0);
}

double Capture::frameCount() const
{
    // A range that ends on a frame must not gain one by rounding.
    return until ? std::ceil((*until - time) * framesPerSecond / 1000 - 1e-6) : 1;
}

std::filesystem::path Capture::fileOf(const std::filesystem::path& path, int frame) const
{
    if (!until)
        return path;
    const std::size_t digits = frameCount() > 10'000 ? 5 : 4;
    std::string number = std::to_string(frame);
    number.insert(0, digits - std::min(digits, number.size()), '0');
    return path.parent_path() / pathFromUtf8(utf8(path.stem()) + "_" + number + utf8(path.extension()));
}

Result<> Capture::check() const
{
    const Point size = pixels();
    if (!(std::max(size.x, size.y) <= kMaxCaptureSide && size.x * size.y <= kMaxCapturePixels)) {
        return fail({.message = Text::tr("the picture would be %1 x %2 pixels, and may have %3 a side and as "
                                         "many in all as %4 x %4")
                                    .arg(size.x)
                                    .arg(size.y)
                                    .arg(kMaxCaptureSide)
                                    .arg(std::sqrt(kMaxCapturePixels))});
    }
    if (!(frameCount() >= 1))
        return fail({.message = Text::tr("the range must end after it starts")});
    if (frameCount() > kMaxCaptureFrames) {
        return fail({.message = Text::tr("the range has %1 frames, and may have %2")
                                    .arg(frameCount())
                                    .arg(std::to_string(kMaxCaptureFrames))});
    }
    return {};
}

Camera cameraOfRegion(const Box& region, Point position)
{
    return {.position = position, .size = region.size(), .pan = region.min - position};
}

Result<std::unique_ptr<Capturer>> Capturer::create(Baker& baker, Capture capture)
{
    if (const Result<> within = capture.check(); !within)
        return fail(within.error());
    Result<std::unique_ptr<HeadlessContext>> context = HeadlessContext::create();
    if (!context)
        return fail(context.error());
    if (capture.transparent) {
        Scene scene = baker.scene();
        scene.view.background = {0, 0, 0, 0};
        baker.update(scene);
        baker.finish();
    }

    // Filters pad their framebuffers on every side, and those within them pad again.
    const int gpuSide =
        std::min(gl::Device((*context)->loader()).maxTextureSize(), capture.options.limits.textureSize);
    const int side =
        std::clamp(baker.level().parts.find<Effects>() ? gpuSide / 4 : gpuSide, 1, kMostTileSide);
    const glm::ivec2 pixels = capture.pixels();
    const glm::ivec2 tile = capture.inOnePiece ? pixels : tileSizeFor(pixels, side);
    auto capturer = std::make_unique<Capturer>(std::move(*context), baker, std::move(capture), tile);
    if (!capturer->offscreen_.failure().empty())
        return fail(drawingError(capturer->offscreen_.failure()));
    return capturer;
}

Capturer::Capturer(std::unique_ptr<HeadlessContext> context, Baker& baker, Capture capture, glm::ivec2 tile)
    : context_(std::move(context)), baker_(baker), capture_(std::move(capture)), pixels_(capture_.pixels()),
      tile_(tile), offscreen_(context_->loader(), tile.x, tile.y), renderer_(context_->loader())
{
    // Keeps pixels square where the size was rounded.
    Camera& camera = capture_.camera;
    const Point size = Point(pixels_) / capture_.scale;
    camera.pan += (camera.size - size) / 2.0;
    camera.size = size;
    capture_.options.wholeView = capture_.options.wholeView.value_or(camera);
}

Result<> Capturer::draw(glm::ivec2 corner, double time, const Probe& probe)
{
    Camera camera = capture_.camera;
    if (tile_ != pixels_) {
        camera.size = Point(tile_) / capture_.scale;
        camera.pan = capture_.camera.screenToStage(Point(corner) / capture_.scale + camera.size / 2.0) -
                     camera.size / 2.0;
    }
    TileView view = tileViewOf(camera, capture_.scale);
    // How a tile layer is thinned from afar must not depend on how much of it one piece shows.
    view.budget = tile_ == pixels_ ? view.budget : 0;
    baker_.reveal(view);
    DrawOptions options = capture_.options;
    options.probe = probe;
    if (!renderer_.draw(baker_.level(), camera, time, offscreen_.target(), options))
        return fail(drawingError(renderer_.failure()));
    return {};
}

Picture Capturer::tilePicture() const
{
    Picture picture{tile_.x, tile_.y, offscreen_.pixels()};
    unpremultiply(picture);
    return picture;
}

Result<> Capturer::save(const std::filesystem::path& path, const Progress& progress)
{
    const double count = capture_.frameCount();
    for (int frame = 0; frame < count; ++frame) {
        if (!proceed(progress, frame / count))
            return fail(cancelled());
        const double time = capture_.time + frame * 1000.0 / capture_.framesPerSecond;
        const std::filesystem::path file = capture_.fileOf(path, frame);
        Result<> saved = tile_ != pixels_
                             ? saveInTiles(file, time, partOf(progress, frame / count, (frame + 1) / count))
                             : draw({0, 0}, time, capture_.options.probe).and_then([&] {
                                   return writeFileAtomically(file, encodePng(tilePicture()));
                               });
        if (!saved)
            return saved;
    }
    return {};
}

Result<> Capturer::saveInTiles(const std::filesystem::path& file, double time, const Progress& progress)
{
    PngStream png(file, pixels_.x, pixels_.y);
    Picture row = Picture::blank(pixels_.x, tile_.y);
    for (int y = 0; y < pixels_.y;) {
        // The last tile each way overlaps the one before it, rather than reach out of the view.
        const int top = std::min(y, pixels_.y - tile_.y);
        for (int x = 0; x < pixels_.x; x += tile_.x) {
            const int left = std::min(x, pixels_.x - tile_.x);
            if (!proceed(progress, 1.0 * y / pixels_.y))
                return fail(cancelled());
            if (Result<> drawn = draw({left, top}, time, capture_.options.probe); !drawn)
                return drawn;
            paste(row, tilePicture(), left, 0);
        }
        for (; y < top + tile_.y; ++y) {
            if (!proceed(progress, 1.0 * y / pixels_.y))
                return fail(cancelled());
            if (!png.write(row.at(0, y - top)))
                return png.commit();
        }
    }
    return png.commit();
}

Result<FrameStats> Capturer::inspect(const Probe& probe)
{
    return draw({0, 0}, capture_.time, probe).map([&] { return renderer_.stats(); });
}

} // namespace diorama
