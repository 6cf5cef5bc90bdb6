#include "host.h"

#include <GLFW/glfw3.h>

int main(int, char** arguments)
{
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwMakeContextCurrent(glfwCreateWindow(320, 240, "GLFW host", nullptr, nullptr));
    return drawInHost(arguments, glfwGetProcAddress, clearBar);
}
