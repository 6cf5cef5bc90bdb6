#pragma once

#include "bursts.h"
#include "input.h"

#include <box2d/box2d.h>
#include <levels/catapult.h>

#include <algorithm>
#include <cmath>

namespace types = levels::catapult_types;

/// Knock every imp out before the stones are gone. A motor swings the arm, but the stone leaves as it was
/// aimed.
class Game {
public:
    using Level = levels::Catapult;
    static constexpr const char* kTitle = "Imp Keep";

    explicit Game(Level& level) : level_(level)
    {
        for (game::Sprite& dot : dots_)
            dot = world_.spawn(level.layers.things, level.frames.props.dot, release_);
    }

    void update(Input input, double seconds)
    {
        world_.setTime(world_.time() + seconds * 1000);
        angle_ = std::clamp(angle_ - input.down * 0.6 * seconds, 0.0, 1.3);
        power_ = std::clamp(power_ + input.right * 0.3 * seconds, 0.3, 1.0);
        workArm(input.action);
        physics_.update(seconds * 1000);
        for (const game::Contact& contact : physics_.contacts()) {
            strike(contact.a, contact.speed);
            strike(contact.b, contact.speed);
        }
        bursts_.removeSpent();
        showAim();
        world_.setText(level_.objects.score, std::to_string(score_));
        world_.setText(level_.objects.tries, std::to_string(stones_));
        if (won())
            world_.setText(level_.objects.title, "The keep is yours!");
        else if (stones_ == 0 && world_.time() > thrownAt_ + 4000)
            world_.setText(level_.objects.title, "Press R to try again");
    }

    int score() const { return score_; }
    int triesLeft() const { return stones_; }
    bool won() const { return targetsLeft_ == 0; }

private:
    enum class Arm { Ready, Throwing, Following, Winding };

    game::Vec2 aim() const
    {
        const double speed = power_ * catapult_.topSpeed;
        return {speed * std::cos(angle_), -speed * std::sin(angle_)};
    }

    void workArm(bool fire)
    {
        auto* winch = static_cast<b2RevoluteJoint*>(physics_.native(level_.joints.winch));
        const float turned = winch->GetJointAngle() / winch->GetUpperLimit();
        if (state_ == Arm::Ready && fire && !won()) {
            winch->SetMotorSpeed(10);
            state_ = Arm::Throwing;
        } else if (state_ == Arm::Throwing && turned > 0.5F) {
            physics_.setVelocity(physics_.bodyOf(level_.spawnStone(level_.layers.things, release_)), aim());
            world_.setVisible(load_, false);
            --stones_;
            thrownAt_ = world_.time();
            state_ = Arm::Following;
        } else if (state_ == Arm::Following && turned > 0.95F) {
            winch->SetMotorSpeed(-1.5F);
            state_ = Arm::Winding;
        } else if (state_ == Arm::Winding && turned < 0.05F && stones_ > 0) {
            world_.setVisible(load_, true);
            state_ = Arm::Ready;
        }
    }

    void strike(const game::Touch& side, double speed)
    {
        const auto target = game::as<types::Target>(game::entityOf(world_, physics_.groupOf(side.body)));
        if (!target || speed < target->fields.toughness)
            return;
        const game::Vec2 at = physics_.position(side.body);
        bursts_.add(level_.frames.props.puff, {at.x, at.y - 20});
        physics_.remove(side.body);
        score_ += target->fields.points;
        --targetsLeft_;
    }

    /// Dots along the start of the stone's flight.
    void showAim()
    {
        const double gravity = physics_.native().GetGravity().y * physics_.pixelsPerMetre();
        const game::Vec2 velocity = aim();
        double time = 0;
        for (const game::Sprite dot : dots_) {
            world_.setPosition(
                dot, {release_.x + velocity.x * time, release_.y + (velocity.y + gravity * time / 2) * time});
            world_.setVisible(dot, state_ == Arm::Ready && !won());
            time += 0.04;
        }
    }

    Level& level_;
    game::World& world_ = level_.world;
    game::Physics& physics_ = world_.physics();
    Bursts bursts_{world_, level_.layers.things, level_.motions.burst};
    const types::Catapult catapult_ = game::entities<types::Catapult>(world_).front().fields;
    const game::Sprite load_ = game::findMember(world_, level_.objects.catapult, "load");
    const game::Vec2 release_ =
        *world_.groupPosition(game::findMemberGroup(world_, level_.objects.catapult, "release"));
    std::array<game::Sprite, 12> dots_;
    Arm state_ = Arm::Ready;
    double angle_ = 0.7; ///< Radians above the level.
    double power_ = 0.6;
    double thrownAt_ = 0;
    int score_ = 0;
    int stones_ = catapult_.stones;
    std::size_t targetsLeft_ = game::entities<types::Target>(world_).size();
};
