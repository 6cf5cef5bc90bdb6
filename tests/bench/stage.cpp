#include "tests/bench/stage.h"

#include "core/level/tile_map.h"
#include "tests/bench/bench.h"

namespace diorama::bench {

Stage::Stage(const Scene& scene, glm::ivec2 pixels) : studio_(must(Studio::create(pixels.x, pixels.y)))
{
    bake(scene);
    if (const std::vector<Problem> problems = baker.problems(); !problems.empty())
        throw std::runtime_error(problems.front().error.str());
    draw();
}

void Stage::bake(const Scene& scene)
{
    baker.update(scene);
    baker.finish();
}

void Stage::draw(const Camera& camera, double time)
{
    baker.reveal(tileViewOf(camera));
    must(studio_->draw(baker.level(), camera, time));
}

Stage::FrameTimes Stage::timeFrames(double pan)
{
    constexpr int kFewestFrames = 7;
    constexpr int kMostFrames = 120;
    constexpr double kPatienceMs = 2000;
    std::vector<double> times;
    double total = 0;
    for (int frame = 1; frame <= kMostFrames && (frame <= kFewestFrames || total < kPatienceMs); ++frame)
        total += times.emplace_back(millisecondsFor([&] { draw({{frame * pan, 0}}, frame * 16.0); }));
    return {median(times), std::ranges::max(times)};
}

} // namespace diorama::bench
