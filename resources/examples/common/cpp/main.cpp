// The window and the keys of every example. The game itself is in game.h.
#include "game.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdio>

/// Plays from the start, until the window closes or R is pressed.
static game::Status play(GLFWwindow* window)
{
    Game::Level level;
    game::Status status = level.load(LEVELS_FOLDER);
    if (!status)
        return status;
    level.world.useOpenGl(glfwGetProcAddress);

    Game game(level);
    const auto key = [&](int code) { return glfwGetKey(window, code) == GLFW_PRESS ? 1.0 : 0.0; };
    for (double last = glfwGetTime(); status && !glfwWindowShouldClose(window); glfwSwapBuffers(window)) {
        const bool heldR = key(GLFW_KEY_R) > 0;
        glfwPollEvents();
        if (!heldR && key(GLFW_KEY_R) > 0)
            break;
        const double now = glfwGetTime();
        game.update({key(GLFW_KEY_RIGHT) - key(GLFW_KEY_LEFT), key(GLFW_KEY_DOWN) - key(GLFW_KEY_UP),
                     key(GLFW_KEY_SPACE) > 0},
                    std::min(now - last, 0.05));
        last = now;
        level.world.clear();
        status = level.world.draw();
    }
    return status;
}

int main()
{
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(1280, 720, Game::kTitle, nullptr, nullptr);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    game::Status status{window != nullptr, "OpenGL 3.3 is needed"};
    while (status && !glfwWindowShouldClose(window))
        status = play(window);
    glfwTerminate();
    if (!status)
        std::fprintf(stderr, "%s\n", status.reason.c_str());
    return status ? 0 : 1;
}
