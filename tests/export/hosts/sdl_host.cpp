#include "host.h"

#include <SDL2/SDL.h>

int main(int, char** arguments)
{
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_CreateContext(SDL_CreateWindow("SDL host", 0, 0, 320, 240, SDL_WINDOW_OPENGL));
    return drawInHost(arguments, SDL_GL_GetProcAddress, clearBar);
}
