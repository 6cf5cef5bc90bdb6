// `render` and `bench`.

#include "app/capture/capture.h"
#include "app/cli/baked_scene.h"
#include "app/cli/fitted_camera.h"
#include "app/cli/view_options.h"
#include "app/frame_inspector/report_json.h"
#include "app/headless/studio.h"
#include "core/level/tile_map.h"
#include "core/support/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace diorama {
namespace {

constexpr double kFrameMs = 16;

QJsonObject statsOf(const FrameStats& stats, const std::string& gpu)
{
    return {{"sprites", static_cast<qint64>(stats.sprites)},
            {"spritesDrawn", static_cast<qint64>(stats.spritesDrawn)},
            {"drawCalls", static_cast<qint64>(stats.drawCalls)},
            {"glCalls", static_cast<qint64>(stats.glCalls)},
            {"gpuBytes", static_cast<qint64>(stats.gpuBytes)},
            {"gpu", QString::fromStdString(gpu)}};
}

void print(Console& console, const QJsonObject& object)
{
    console.print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

double millisecondsOf(const QElapsedTimer& timer)
{
    return std::round(static_cast<double>(timer.nsecsElapsed()) / 1e3) / 1e3;
}

Camera cameraOf(const ViewOptions& view, const Level& level)
{
    return {view.camera, view.size.value_or(glm::ivec2(level.width, level.height)), view.zoom};
}

/// All but its camera.
tl::expected<Capture, QString> parseCapture(const Arguments& arguments, const ViewOptions& view)
{
    const QCommandLineParser& options = arguments.options;
    const auto scale = arguments.number("scale", 1, 1e-6, 1e4);
    const auto until = arguments.number("until", 0, -1e13, 1e13);
    const auto rate = arguments.number("fps", 30, 0.001, 1000);
    for (const auto& number : {scale, until, rate}) {
        if (!number)
            return tl::unexpected(number.error());
    }
    const auto step = arguments.integer("step", 0, 0, std::numeric_limits<int>::max());
    if (!step)
        return tl::unexpected(step.error());
    if (options.isSet("fit") && options.isSet("region"))
        return tl::unexpected(CommandLine::tr("Give --fit or --region, not both."));
    if (options.isSet("fps") && !options.isSet("until"))
        return tl::unexpected(CommandLine::tr("--fps needs --until."));
    if (options.isSet("until") && *until <= view.time)
        return tl::unexpected(CommandLine::tr("--until must be later than --time."));
    return Capture{.scale = *scale,
                   .time = view.time,
                   .until = options.isSet("until") ? std::optional(*until) : std::nullopt,
                   .framesPerSecond = *rate,
                   .transparent = options.isSet("transparent"),
                   .inOnePiece = options.isSet("stats") || options.isSet("step"),
                   .options = {.limits = view.limits,
                               .probe = {.lastNode = options.isSet("step") ? static_cast<std::size_t>(*step)
                                                                           : Probe().lastNode,
                                         .overdraw = options.isSet("overdraw")}}};
}

Result<> printStats(Capturer& capturer, const FrameSetting& setting, Console& console)
{
    // The first draw of each kind may upload or compile, and measuring adds OpenGL calls of its own.
    std::array<FrameStats, 2> frames;
    for (const bool measure : {false, false, true, true}) {
        Result<FrameStats> drawn = capturer.inspect({.measure = measure});
        if (!drawn)
            return fail(drawn.error());
        frames[measure ? 1 : 0] = std::move(*drawn);
    }
    const FrameReport report = reportOn(std::move(frames[1]), setting);
    QJsonObject json = jsonOf(report, Adviser().advise(report, setting));
    const QJsonObject totals = statsOf(frames[0], capturer.gpuName());
    for (const QString& key : totals.keys())
        json[key] = totals[key];
    print(console, json);
    return {};
}

ExitStatus render(const Arguments& arguments, Console& console)
{
    const QCommandLineParser& options = arguments.options;
    const auto view = parseViewOptions(arguments);
    auto capture = view.and_then([&](const ViewOptions& parsed) { return parseCapture(arguments, parsed); });
    const auto region = options.isSet("region") ? parseRegion(arguments) : Box();
    if (!capture || !region)
        return console.misuse(capture ? region.error() : capture.error());
    const std::unique_ptr<BakedScene> baked = BakedScene::load(arguments.files.front(), console);
    if (!baked)
        return ExitStatus::Failed;

    const Result<Camera> camera = options.isSet("fit") || !region->empty()
                                      ? fittedCamera(baked->baker, arguments, *view, *region)
                                      : cameraOf(*view, baked->baker.level());
    if (!camera)
        return console.fail({utf8(arguments.files.front()), {}, camera.error().message});
    capture->camera = *camera;
    const auto capturer = Capturer::create(baked->baker, *capture);
    if (!capturer)
        return console.fail(capturer.error());
    // A step is a node of the settled frame.
    Result<> result =
        options.isSet("step") ? (*capturer)->inspect({}).map([](const FrameStats&) {}) : Result<>();
    if (result)
        result = (*capturer)->save(arguments.path("output"), console.progress(CommandLine::tr("Drawing")));
    if (result && options.isSet("stats"))
        result = printStats(**capturer, {baked->baker, baked->art, *camera, capture->scale, capture->time},
                            console);
    return result ? ExitStatus::Done : console.fail(result.error());
}

ExitStatus bench(const Arguments& arguments, Console& console)
{
    const auto frames = arguments.integer("frames", 60, 1, 1'000'000);
    const auto pan = arguments.number("pan", 0, -1e9, 1e9);
    if (!frames || !pan)
        return console.misuse(frames ? pan.error() : frames.error());
    const auto view = parseViewOptions(arguments);
    if (!view)
        return console.misuse(view.error());

    QElapsedTimer timer;
    timer.start();
    const std::unique_ptr<BakedScene> baked = BakedScene::load(arguments.files.front(), console);
    if (!baked)
        return ExitStatus::Failed;
    Camera camera = cameraOf(*view, baked->baker.level());
    const auto studio = Studio::create(static_cast<int>(camera.size.x), static_cast<int>(camera.size.y));
    if (!studio)
        return console.fail(studio.error());

    // The first frame uploads the level, and one more at the end is settled.
    std::vector<double> times;
    for (int frame = 0; frame <= *frames + 1; ++frame) {
        const int moves = std::min(frame, *frames);
        camera.position.x = view->camera.x + moves * *pan;
        baked->baker.reveal(tileViewOf(camera));
        if (const Result<> drawn = (*studio)->draw(baked->baker.level(), camera,
                                                   view->time + moves * kFrameMs, {.limits = view->limits});
            !drawn)
            return console.fail(drawn.error());
        times.push_back(millisecondsOf(timer));
        timer.start();
    }
    const std::span<double> timed = std::span(times).subspan(1, *frames);
    std::ranges::sort(timed);
    QJsonObject result = statsOf((*studio)->renderer().stats(), (*studio)->offscreen().gpuName());
    result["frames"] = *frames;
    result["loadMs"] = times.front();
    result["frameMs"] = timed[timed.size() / 2];
    result["worstFrameMs"] = timed.back();
    print(console, result);
    return ExitStatus::Done;
}

} // namespace

Subcommand renderCommand()
{
    return {
        .name = "render",
        .synopsis = "SCENE -o OUT.png [VIEW] [--fit | --region X,Y,W,H] [--until MS] [--stats]",
        .summary = CommandLine::tr("Draw one frame into a picture, or a time range into many."),
        .options =
            QList<QCommandLineOption>{
                {{"o", "output"}, CommandLine::tr("The PNG file to write."), "OUT.png"},
                {"fit", CommandLine::tr("Draw the whole scene: at zoom 1, or scaled to --size.")},
                {"region", CommandLine::tr("Draw this rectangle of the world, in the same way."), "X,Y,W,H"},
                {"scale", CommandLine::tr("Draw the same view with so many times the pixels a side (1)."),
                 "S"},
                {"transparent", CommandLine::tr("Leave out the background.")},
                {"until", CommandLine::tr("Write OUT_0000.png and so on, from --time up to this."), "MS"},
                {"fps", CommandLine::tr("How many of those a second (30)."), "N"},
                {"overdraw", CommandLine::tr("Draw the overdraw heat map instead.")},
                {"step", CommandLine::tr("Stop the frame after this node of the tree that --stats prints."),
                 "NODE"},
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
