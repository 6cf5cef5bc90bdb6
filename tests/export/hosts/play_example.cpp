// Usage: play_example LEVELS FRAMES. Plays the top-down example, and prints the same line as
// lua/play_example.lua.
#include "game.h"

#include <chrono>
#include <cstdio>

int main(int count, char** arguments)
{
    levels::Woods level;
    if (count != 3 || !level.load(arguments[1]))
        return 1;
    Game game(level);
    std::vector<game::Quad> quads;
    std::vector<double> times;
    for (int frame = 0; frame < std::stoi(arguments[2]); ++frame) {
        const auto start = std::chrono::steady_clock::now();
        game.update({frame % 120 < 80 ? 1.0 : 0.0, frame % 120 >= 40 ? 1.0 : 0.0, frame >= 20}, 1.0 / 60);
        // A draw's culling and sorting, and more.
        level.world.visibleQuads(quads);
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    const game::Vec2 player = *level.world.position(level.objects.player);
    std::printf("{\"x\": %.1f, \"y\": %.1f, \"cut\": %d, \"grass\": %zu, \"updateMs\": %.4f}\n", player.x,
                player.y, game.tuftsCut(), level.world.members(level.objects.grass).size(),
                times[times.size() / 2]);
}
