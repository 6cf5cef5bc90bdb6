// The bodies and joints of a Diorama level, in a Box2D 2.4 world. Reach them with `world.physics()`.
//
// All here is in pixels, seconds for velocities, and radians clockwise. Box2D's own objects are in metres
// with y down; include <box2d/box2d.h> to use them. Their user data is the game's to set.
#ifndef DIORAMA_GAME_PHYSICS_H
#define DIORAMA_GAME_PHYSICS_H

#include "diorama.h"

class b2Body;
class b2Joint;
class b2World;

namespace diorama::game {

/// Both also go stale when what they stand for is removed.
using Body = Handle<struct BodyTag>;
using Joint = Handle<struct JointTag>;

enum class BodyType : std::uint8_t { Static, Kinematic, Dynamic };

/// One shape of one body. The texts last until the next load.
struct Touch {
    Body body;              ///< False for a body that the game made through Box2D.
    std::string_view name;  ///< Of its object, or else of the nearest named group around it.
    std::string_view shape; ///< The shape's own name.
    bool sensor = false;
};

/// Two shapes that touch. A shape counts as one, however many pieces Box2D has it in.
struct Contact {
    Touch a;
    Touch b;
    bool began = true; ///< False when they part.
    Vec2 point;        ///< These three are zero with a sensor, and when they part.
    Vec2 normal;       ///< From `a` to `b`.
    double speed = 0;  ///< How fast they were closing.

    bool sensor() const { return a.sensor || b.sensor; }
    /// The same with `body` as `a`, or nothing if it takes no part.
    std::optional<Contact> from(Body body) const
    {
        if (a.body != body && b.body == body)
            return Contact{b, a, began, point, {-normal.x, -normal.y}, speed};
        return a.body == body ? std::optional(*this) : std::nullopt;
    }
};

struct RayHit : Touch {
    Vec2 point;
    Vec2 normal;
};

struct DebugLine {
    Vec2 from;
    Vec2 to;
    Color color;
};

/// False lets the two pass through each other, as for a one-way platform. It must change nothing.
using ContactFilter = std::function<bool(const Contact&)>;

/// Lasts until its world is moved or destroyed, and starts afresh after each load.
class Physics {
public:
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;
    ~Physics();

    /// Takes the fixed steps that have come due, a quarter of a second's at most, and moves the sprites
    /// smoothly between the last two. Forces last one step, so apply them in `beforeStep`. Returns how many
    /// it took.
    int update(double milliseconds, const std::function<void()>& beforeStep = {});
    /// Takes one step, and puts the sprites exactly where their bodies are.
    void step();
    double stepMilliseconds() const;
    /// What began and ended in the last `update` or `step`, in order. Bodies may be removed while it is read.
    const std::vector<Contact>& contacts() const;
    /// What touches the body now, with the body as `a`.
    std::vector<Contact> touching(Body body) const;
    /// Asked in each step for each touch.
    void setContactFilter(ContactFilter filter) { filter_ = std::move(filter); }

    /// In the scene's order, and then as spawned.
    std::vector<Body> bodies() const;
    Body find(std::string_view name, std::size_t occurrence = 0) const;
    /// The body that carries the sprite.
    Body bodyOf(Sprite sprite) const;
    /// The object's own body, or else the first inside it.
    Body bodyOf(Group group) const;
    Body bodyOf(const b2Body* native) const;
    /// For an `Entity`.
    template <class Owner, class = decltype(Owner::sprite), class = decltype(Owner::group)>
    Body bodyOf(const Owner& entity) const
    {
        return entity.sprite ? bodyOf(entity.sprite) : bodyOf(entity.group);
    }
    std::vector<Body> bodiesIn(Group group) const;
    /// The one in the group that has this name.
    Body findIn(Group group, std::string_view name) const;

    bool exists(Body body) const;
    std::string_view nameOf(Body body) const;
    /// The first that it carries, which is its own object if that is a sprite.
    Sprite spriteOf(Body body) const;
    std::vector<Sprite> spritesOf(Body body) const;
    /// Its object if that is no plain sprite, or else the nearest group around it that a game can find.
    Group groupOf(Body body) const;

    /// These give zero for a stale handle.
    Vec2 position(Body body) const;
    /// Where its sprites are, which is what a camera should follow.
    Vec2 shownPosition(Body body) const;
    double rotation(Body body) const;
    Vec2 velocity(Body body) const;
    /// Kilograms.
    double mass(Body body) const;

    /// Takes it there at once, with its sprites. An unset rotation stays.
    bool place(Body body, Vec2 position, std::optional<double> rotation = {});
    bool setVelocity(Body body, Vec2 velocity);
    /// Kilogram pixels a second, through its centre of mass.
    bool applyImpulse(Body body, Vec2 impulse);
    bool setType(Body body, BodyType type);
    bool setEnabled(Body body, bool enabled);
    /// With its joints and its sprites. A spawned prefab of which nothing is left is despawned. Never destroy
    /// one of the level's bodies or joints through Box2D.
    bool remove(Body body);

    Joint findJoint(std::string_view name, std::size_t occurrence = 0) const;
    /// Those that hold it.
    std::vector<Joint> jointsOf(Body body) const;
    bool remove(Joint joint);

    /// The nearest shape in one of the categories of `mask`. Passes through sensors.
    std::optional<RayHit> rayCast(Vec2 from, Vec2 to, std::uint16_t mask = 0xffff) const;
    /// The frontmost body with a solid shape around the point.
    Body bodyAt(Vec2 point) const;

    /// A load replaces it. Leave its contact listener in place.
    b2World& native() const;
    /// Null for a stale handle.
    b2Body* native(Body body) const;
    b2Joint* native(Joint joint) const;
    double pixelsPerMetre() const;

    /// Draws the outlines of shapes and joints over the picture, as `World::draw` draws.
    Status drawDebug();
    /// The same for any renderer: replaces `lines` with those near the camera's view, in the world.
    void debugLines(std::vector<DebugLine>& lines) const;

private:
    friend class World;
    struct State;
    explicit Physics(World& world);
    /// That of the level that is loaded now.
    State& state() const;

    World* world_;
    ContactFilter filter_;
    mutable std::unique_ptr<State> state_;
    std::vector<std::uint32_t> debugSlots_;
    std::uint32_t debugFrame_ = 0;
};

} // namespace diorama::game

#endif
