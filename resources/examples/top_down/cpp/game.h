#pragma once

#include "input.h"

#include <levels/woods.h>

#include <algorithm>
#include <cmath>
#include <deque>

namespace game = diorama::game;

/// A stag and a herd of deer among the trees. It knows nothing of windows or keys.
class Game {
public:
    using Level = levels::Woods;
    static constexpr const char* kTitle = "Woods: arrows walk, Space cuts grass";

    explicit Game(Level& level) : level_(level), world_(level.world)
    {
        for (int index = 0; index < 100; ++index) {
            const double heading = index * 2.4;
            const double distance = 60 * std::sqrt(index + 1);
            const game::Sprite deer = world_.spawn(level.layers.ground, level.frames.art.doe,
                                                   {distance * std::cos(heading), distance * std::sin(heading)});
            game::Properties looks = *world_.get(deer);
            looks.scaleX = looks.scaleY = 0.3F;
            looks.originY = 1;
            world_.set(deer, looks);
            world_.playMotion(deer, level.motions.trot);
            herd_.push_back({deer, heading});
        }
    }

    void update(Input input, double seconds)
    {
        world_.setTime(world_.time() + seconds * 1000);
        const game::Vec2 player = movePlayer(input, seconds);
        moveHerd(player, seconds);
        if (input.action)
            cutGrassAround(player);
        for (; !falling_.empty() && falling_.front().gone <= world_.time(); falling_.pop_front())
            world_.remove(falling_.front().sprite);
        world_.setCamera({player.x - world_.viewport().width / 2, player.y - world_.viewport().height / 2});
    }

    int tuftsCut() const { return tuftsCut_; }

private:
    struct Deer {
        game::Sprite sprite;
        double heading;
    };

    struct Tuft {
        game::Sprite sprite;
        double gone;
    };

    bool isTreeAt(game::Vec2 place)
    {
        world_.standingIn({place.x - 12, place.y - 6, 24, 12}, found_, level_.layers.ground);
        return std::any_of(found_.begin(), found_.end(),
                           [&](game::Sprite sprite) { return world_.contains(level_.objects.trees, sprite); });
    }

    /// Also turns it to face the way that it goes; the art faces left.
    void walk(game::Sprite sprite, game::Vec2 step)
    {
        game::Properties walker = *world_.get(sprite);
        walker.x += step.x;
        walker.y += step.y;
        if (step.x != 0)
            walker.scaleX = step.x > 0 ? -walker.scaleY : walker.scaleY;
        world_.set(sprite, walker);
    }

    game::Vec2 movePlayer(Input input, double seconds)
    {
        const game::Sprite player = level_.objects.player;
        const game::Vec2 step{input.right * 220 * seconds, input.down * 220 * seconds};
        const game::Vec2 from = *world_.position(player);
        const bool walking = (step.x != 0 || step.y != 0) && (!isTreeAt({from.x + step.x, from.y + step.y}) || isTreeAt(from));
        if (walking)
            walk(player, step);
        if (walking && !walking_)
            world_.playMotion(player, level_.motions.trot);
        else if (!walking && walking_)
            world_.stopMotion(player);
        walking_ = walking;
        return *world_.position(player);
    }

    void moveHerd(game::Vec2 player, double seconds)
    {
        // A few deer look ahead in each frame, which is often enough at their pace.
        for (int turn = 0; turn < 10; ++turn) {
            Deer& deer = herd_[nextToLook_++ % herd_.size()];
            const game::Vec2 at = *world_.position(deer.sprite);
            if (isTreeAt({at.x + 20 * std::cos(deer.heading), at.y + 20 * std::sin(deer.heading)}))
                deer.heading += 1.3;
            else if (std::hypot(player.x - at.x, player.y - at.y) > 700)
                deer.heading = std::atan2(player.y - at.y, player.x - at.x);
        }
        for (const Deer& deer : herd_)
            walk(deer.sprite, {std::cos(deer.heading) * 70 * seconds, std::sin(deer.heading) * 70 * seconds});
    }

    void cutGrassAround(game::Vec2 place)
    {
        world_.standingIn({place.x - 50, place.y - 35, 100, 70}, found_, level_.layers.ground);
        for (const game::Sprite sprite : found_) {
            const auto isThis = [&](const Tuft& tuft) { return tuft.sprite == sprite; };
            if (!world_.contains(level_.objects.grass, sprite) || std::any_of(falling_.begin(), falling_.end(), isThis))
                continue;
            world_.playMotion(sprite, level_.motions.cut);
            falling_.push_back({sprite, world_.time() + 400});
            ++tuftsCut_;
        }
    }

    Level& level_;
    game::World& world_;
    std::vector<Deer> herd_;
    std::deque<Tuft> falling_;
    std::vector<game::Sprite> found_;
    std::size_t nextToLook_ = 0;
    bool walking_ = false;
    int tuftsCut_ = 0;
};
