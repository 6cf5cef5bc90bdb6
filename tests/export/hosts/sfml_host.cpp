#include "host.h"

#include <SFML/Graphics.hpp>

// SFML remembers its GL state and is never told to reset it, so its bars show whether that state was kept.
int main(int, char** arguments)
{
    sf::RenderWindow window(sf::VideoMode(320, 240), "SFML host", sf::Style::None,
                            sf::ContextSettings(0, 0, 0, 3, 3));
    sf::Image white;
    white.create(10, 240, sf::Color::White);
    sf::Texture texture;
    texture.loadFromImage(white);
    return drawInHost(arguments, sf::Context::getFunction, [&](int bar) {
        sf::Sprite sprite(texture);
        sprite.setPosition(static_cast<float>(kBarLefts[bar]), 0);
        sprite.setColor(std::array{sf::Color::Red, sf::Color::Green, sf::Color::Blue}[bar]);
        window.draw(sprite);
    });
}
