// `render` and `bench`, which differ only in what they do with a level that is ready to draw.

#include "app/cli/baked_scene.h"
#include "app/cli/fitted_camera.h"
#include "app/cli/view_options.h"
#include "app/headless/studio.h"
#include "core/level/tile_map.h"
#include "core/support/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace diorama {
namespace {

constexpr double kFrameMs = 16;

struct Shoot {
    Baker& baker;
    Studio& studio;
    Camera camera;
    double time;

    Result<> draw() const
    {
        baker.reveal(tileViewOf(camera));
        return studio.draw(baker.level(), camera, time);
    }
};

/// Draws the first frame, which uploads the level, and hands over.
ExitStatus withShoot(const Arguments& arguments, Console& console, bool fit,
                     const std::function<Result<>(Shoot&)>& use)
{
    const auto view = parseViewOptions(arguments);
    if (!view)
        return console.misuse(view.error());
    const std::unique_ptr<BakedScene> baked = BakedScene::load(arguments.files.front(), console);
    if (!baked)
        return ExitStatus::Failed;
    const Level& level = baked->baker.level();
    const glm::ivec2 size = view->size.value_or(glm::ivec2(level.width, level.height));
    const Result<Camera> camera =
        fit ? fittedCamera(baked->baker, arguments, *view) : Camera{view->camera, size, view->zoom};
    if (!camera)
        return console.fail({utf8(arguments.files.front()), {}, camera.error().message});
    const auto studio = Studio::create(static_cast<int>(camera->size.x), static_cast<int>(camera->size.y));
    if (!studio)
        return console.fail(studio.error());
    Shoot shoot{baked->baker, **studio, *camera, view->time};
    const Result<> result = shoot.draw().and_then([&] { return use(shoot); });
    return result ? ExitStatus::Done : console.fail(result.error());
}

QJsonObject statsOf(Studio& studio)
{
    const FrameStats& stats = studio.renderer().stats();
    return {{"sprites", static_cast<qint64>(stats.sprites)},
            {"spritesDrawn", static_cast<qint64>(stats.spritesDrawn)},
            {"drawCalls", static_cast<qint64>(stats.drawCalls)},
            {"glCalls", static_cast<qint64>(stats.glCalls)},
            {"gpuBytes", static_cast<qint64>(stats.gpuBytes)},
            {"gpu", QString::fromStdString(studio.offscreen().gpuName())}};
}

void print(Console& console, const QJsonObject& object)
{
    console.print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

double millisecondsOf(const QElapsedTimer& timer)
{
    return std::round(static_cast<double>(timer.nsecsElapsed()) / 1e3) / 1e3;
}

ExitStatus render(const Arguments& arguments, Console& console)
{
    return withShoot(arguments, console, arguments.options.isSet("fit"), [&](Shoot& shoot) {
        const Result<> written =
            writeFileAtomically(arguments.path("output"), encodePng(shoot.studio.picture()));
        if (!written || !arguments.options.isSet("stats"))
            return Result<>(written);
        return shoot.draw().map([&] { print(console, statsOf(shoot.studio)); });
    });
}

ExitStatus bench(const Arguments& arguments, Console& console)
{
    const auto frames = arguments.integer("frames", 60, 1, 1'000'000);
    const auto pan = arguments.number("pan", 0, -1e9, 1e9);
    if (!frames || !pan)
        return console.misuse(frames ? pan.error() : frames.error());

    QElapsedTimer timer;
    timer.start();
    return withShoot(arguments, console, false, [&](Shoot& shoot) -> Result<> {
        const double loadMs = millisecondsOf(timer);
        std::vector<double> times;
        for (int frame = 0; frame < *frames; ++frame) {
            shoot.time += kFrameMs;
            shoot.camera.position.x += *pan;
            timer.start();
            if (Result<> drawn = shoot.draw(); !drawn)
                return drawn;
            times.push_back(millisecondsOf(timer));
        }
        std::ranges::sort(times);
        return shoot.draw().map([&] {
            QJsonObject result = statsOf(shoot.studio);
            result["frames"] = *frames;
            result["loadMs"] = loadMs;
            result["frameMs"] = times[times.size() / 2];
            result["worstFrameMs"] = times.back();
            print(console, result);
        });
    });
}

} // namespace

Subcommand renderCommand()
{
    return {.name = "render",
            .synopsis = "SCENE -o OUT.png [VIEW] [--fit] [--stats]",
            .summary = CommandLine::tr("Draw one frame into a picture."),
            .options =
                QList<QCommandLineOption>{
                    {{"o", "output"}, CommandLine::tr("The PNG file to write."), "OUT.png"},
                    {"fit", CommandLine::tr("Draw the whole scene: at zoom 1, or scaled to --size.")},
                    {"stats", CommandLine::tr("Print what a settled frame costs, as JSON.")}} +
                viewOptions(),
            .required = {"output"},
            .run = render};
}

Subcommand benchCommand()
{
    return {.name = "bench",
            .synopsis = "SCENE [VIEW] [--frames N] [--pan PX]",
            .summary = CommandLine::tr("Time the load and some frames, and print the figures as JSON."),
            .options =
                QList<QCommandLineOption>{
                    {"frames", CommandLine::tr("How many frames to draw, 16 ms apart (60)."), "N"},
                    {"pan", CommandLine::tr("How far the camera moves each frame (0)."), "PX"}} +
                viewOptions(),
            .run = bench};
}

} // namespace diorama
