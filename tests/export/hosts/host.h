// Usage of each host: PROGRAM LEVEL OUT. It draws a red bar, the level's first layer, a green bar, the other
// layers and a blue bar in its own way, and writes the window's 320x240 pixels, bottom row first.
#pragma once

#include <diorama.h>

#include <GL/gl.h>

#include <cstdio>
#include <fstream>

template <class GetProcAddress, class DrawBar>
int drawInHost(char** arguments, GetProcAddress getProcAddress, DrawBar drawBar)
{
    diorama::game::World world;
    diorama::game::Status status = world.load(arguments[1]);
    world.useOpenGl(getProcAddress);
    for (int frame = 0; status && frame < 2; ++frame) {
        world.clear();
        drawBar(0);
        for (const diorama::game::Layer layer : world.layers()) {
            status = status ? world.drawLayer(layer) : status;
            if (layer == world.layers().front())
                drawBar(1);
        }
        drawBar(2);
    }
    std::vector<char> pixels(std::size_t{320} * 240 * 4);
    glReadPixels(0, 0, 320, 240, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    std::ofstream(arguments[2], std::ios::binary)
        .write(pixels.data(), static_cast<std::streamsize>(pixels.size()));
    std::puts(status.reason.c_str());
    return status && glGetError() == GL_NO_ERROR ? 0 : 1;
}

/// Bars are ten pixels wide and as high as the window.
inline constexpr std::array kBarLefts{28, 38, 48};

/// Leaves the scissor test on, as a careless host would.
inline void clearBar(int bar)
{
    glEnable(GL_SCISSOR_TEST);
    glScissor(kBarLefts[bar], 0, 10, 240);
    glClearColor(bar == 0, bar == 1, bar == 2, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}
