#pragma once

#include "bursts.h"
#include "input.h"

#include <levels/platformer.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace types = levels::platformer_types;

/// A fox runs and jumps to the flag. The scene says what each thing is, by its shape's name and its fields.
class Game {
public:
    using Level = levels::Platformer;
    static constexpr const char* kTitle = "Fox Isles";

    explicit Game(Level& level) : level_(level) {}

    void update(Input input, double seconds)
    {
        world_.setTime(world_.time() + seconds * 1000);
        physics_.update(seconds * 1000, [&] {
            steer(won_ ? Input{} : input);
            patrol();
        });
        for (const game::Contact& any : physics_.contacts()) {
            const std::optional<game::Contact> contact = any.from(hero_);
            if (contact && contact->began && !contact->a.sensor)
                meet(contact->b);
        }
        if (physics_.position(hero_).y > limits_[2].y)
            loseLife();
        bursts_.removeSpent();
        showHero();
        world_.setText(level_.objects.score, std::to_string(score_));
        world_.setText(level_.objects.tries, std::to_string(lives_));
    }

    int score() const { return score_; }
    int triesLeft() const { return lives_; }
    bool won() const { return won_; }

private:
    template <class Type>
    Type fieldsOf(game::Body body) const
    {
        return game::as<Type>(game::entityOf(world_, physics_.groupOf(body)))->fields;
    }

    bool isOnGround() const
    {
        const std::vector<game::Contact> touches = physics_.touching(hero_);
        return std::any_of(touches.begin(), touches.end(), [](const game::Contact& touch) {
            return touch.a.shape == "feet" && !touch.b.sensor;
        });
    }

    void steer(Input input)
    {
        double fall = physics_.velocity(hero_).y;
        if (input.action && fall > -1 && isOnGround()) {
            fall = -skills_.jump;
            jumping_ = true;
        } else if (jumping_ && !input.action) {
            fall = std::max(fall, fall / 2); // Letting go early makes a lower jump.
            jumping_ = false;
        }
        physics_.setVelocity(hero_, {input.right * skills_.speed, fall});
    }

    void patrol()
    {
        for (const auto& beetle : beetles_) {
            const game::Body body = physics_.bodyOf(beetle);
            const double x = physics_.position(body).x;
            if (physics_.exists(body) && (x <= beetle.position.x + 1 || x >= beetle.fields.turn.x)) {
                const double way = x < beetle.fields.turn.x ? 1 : -1;
                physics_.setVelocity(body, {way * beetle.fields.speed, 0});
                face(physics_.spriteOf(body), way);
            }
        }
    }

    void meet(const game::Touch& other)
    {
        if (!physics_.exists(other.body))
            return;
        const game::Vec2 at = physics_.position(other.body);
        const bool falling = physics_.velocity(hero_).y > 100;
        if (other.shape == "treasure") {
            score_ += fieldsOf<types::Treasure>(other.body).points;
            bursts_.add(level_.frames.props.sparkle, at);
            physics_.remove(other.body);
        } else if (other.shape == "beetle" && falling) {
            score_ += fieldsOf<types::Beetle>(other.body).points;
            bursts_.add(level_.frames.props.puff, {at.x, at.y - 20});
            physics_.remove(other.body);
            bounce(skills_.jump * 0.6);
        } else if (other.shape == "beetle" || other.shape == "spikes") {
            loseLife();
        } else if (other.shape == "spring" && falling) {
            world_.playMotion(physics_.spriteOf(other.body), level_.motions.boing);
            bounce(fieldsOf<types::Spring>(other.body).speed);
        } else if (other.shape == "checkpoint") {
            checkpoint_ = {at.x, at.y - 1};
        } else if (other.shape == "flag") {
            won_ = true;
            world_.setText(level_.objects.title, "You made it!");
        }
    }

    void bounce(double speed)
    {
        physics_.setVelocity(hero_, {0, -speed});
        jumping_ = false;
    }

    void loseLife()
    {
        const game::Vec2 at = physics_.position(hero_);
        bursts_.add(level_.frames.props.puff, {at.x, at.y - 30});
        physics_.place(hero_, checkpoint_);
        physics_.setVelocity(hero_, {});
        if (--lives_ == 0) {
            physics_.setEnabled(hero_, false);
            world_.setVisible(level_.objects.hero, false);
            world_.setText(level_.objects.title, "Press R to try again");
        }
    }

    void face(game::Sprite sprite, double way)
    {
        game::Properties looks = *world_.get(sprite);
        looks.scaleX = way < 0 ? -1.0F : 1.0F;
        world_.set(sprite, looks);
    }

    void showHero()
    {
        const auto& poses = level_.animations.props;
        const double speed = physics_.velocity(hero_).x;
        const bool running = std::abs(speed) > 1;
        const game::Animation pose = !isOnGround() ? poses.jump : running ? poses.run : poses.idle;
        if (std::exchange(pose_, pose) != pose)
            world_.play(level_.objects.hero, pose);
        if (running)
            face(level_.objects.hero, speed);
        const double width = world_.view().width;
        world_.setCamera(
            {std::clamp(physics_.shownPosition(hero_).x - width / 2, limits_[0].x, limits_[2].x - width), 0});
    }

    Level& level_;
    game::World& world_ = level_.world;
    game::Physics& physics_ = world_.physics();
    Bursts bursts_{world_, level_.layers.things, level_.motions.burst};
    const game::Body hero_ = level_.bodies.hero;
    const types::Hero skills_ = game::entities<types::Hero>(world_).front().fields;
    const std::vector<game::Typed<types::Beetle>> beetles_ = game::entities<types::Beetle>(world_);
    const std::vector<game::Vec2> limits_ =
        world_.shapeOf(level_.objects.limits)->points; ///< From the top left round.
    game::Vec2 checkpoint_ = physics_.position(hero_);
    game::Animation pose_;
    int score_ = 0;
    int lives_ = skills_.lives;
    bool jumping_ = false;
    bool won_ = false;
};
