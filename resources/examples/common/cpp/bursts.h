#pragma once

#include <diorama.h>

#include <deque>

namespace game = diorama::game;

/// Sprites that play a short motion, such as a puff of smoke, and are then removed.
class Bursts {
public:
    Bursts(game::World& world, game::Layer layer, game::Motion motion)
        : world_(world), layer_(layer), motion_(motion)
    {
    }

    void add(game::Frame frame, game::Vec2 position)
    {
        bursts_.push_back({world_.spawn(layer_, frame, position), world_.time() + 400});
        world_.playMotion(bursts_.back().sprite, motion_);
    }

    void removeSpent()
    {
        for (; !bursts_.empty() && bursts_.front().gone <= world_.time(); bursts_.pop_front())
            world_.remove(bursts_.front().sprite);
    }

private:
    struct Burst {
        game::Sprite sprite;
        double gone;
    };

    game::World& world_;
    game::Layer layer_;
    game::Motion motion_;
    std::deque<Burst> bursts_;
};
