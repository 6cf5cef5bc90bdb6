// Usage: play_script LEVELS SCRIPT... Plays a sample's game once for each script, and prints the same lines
// as lua/play_script.lua. A script is words such as "30rs": 30 frames of Right and Space; l, u and d are the
// other arrows.
#include "game.h"

#include <iostream>
#include <sstream>

/// True if setting the text to this number changes nothing that is drawn.
static bool shows(Game::Level& level, game::Group text, int number)
{
    std::vector<game::Quad> before, after;
    level.world.visibleQuads(before, level.layers.hud);
    const bool fits = level.world.setText(text, std::to_string(number));
    level.world.visibleQuads(after, level.layers.hud);
    return fits && std::equal(before.begin(), before.end(), after.begin(), after.end(),
                              [](const auto& a, const auto& b) {
                                  return a.uv[0].x == b.uv[0].x && a.uv[0].y == b.uv[0].y;
                              });
}

int main(int count, char** arguments)
{
    for (int index = 2; index < count; ++index) {
        Game::Level level;
        if (!level.load(arguments[1]))
            return 1;
        Game game(level);
        std::istringstream script(arguments[index]);
        for (std::string word; script >> word;) {
            const auto key = [&](char letter) { return word.find(letter) == std::string::npos ? 0.0 : 1.0; };
            for (int frame = std::stoi(word); frame > 0; --frame)
                game.update({key('r') - key('l'), key('d') - key('u'), key('s') > 0}, 1.0 / 60);
        }
        if (!shows(level, level.objects.score, game.score()) ||
            !shows(level, level.objects.tries, game.triesLeft()))
            return 2;
        std::cout << (game.won() ? "won" : "not won") << ", score " << game.score() << ", tries "
                  << game.triesLeft() << ", bodies " << level.world.physics().bodies().size() << ", camera "
                  << std::lround(level.world.camera().x) << '\n';
    }
}
