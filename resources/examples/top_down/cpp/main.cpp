#include "game.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdio>

static game::Status play(GLFWwindow* window)
{
    levels::Woods level;
    game::Status status = level.load(LEVELS_FOLDER);
    if (!status)
        return status;
    level.world.useOpenGl(glfwGetProcAddress);

    Game game(level);
    const auto key = [&](int code) { return glfwGetKey(window, code) == GLFW_PRESS ? 1.0 : 0.0; };
    for (double last = glfwGetTime(); status && !glfwWindowShouldClose(window); glfwSwapBuffers(window)) {
        glfwPollEvents();
        const double now = glfwGetTime();
        game.update({key(GLFW_KEY_RIGHT) - key(GLFW_KEY_LEFT), key(GLFW_KEY_DOWN) - key(GLFW_KEY_UP), key(GLFW_KEY_SPACE) > 0},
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
    GLFWwindow* window = glfwCreateWindow(1280, 720, "Woods: arrows walk, Space cuts grass", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    const game::Status status = window ? play(window) : game::Status{false, "OpenGL 3.3 is needed"};
    glfwTerminate();
    if (!status)
        std::fprintf(stderr, "%s\n", status.reason.c_str());
    return status ? 0 : 1;
}
