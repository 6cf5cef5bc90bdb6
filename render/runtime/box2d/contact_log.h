#pragma once

#include "core/level/box2d/solver.h"
#include "render/runtime/diorama_physics.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace diorama::game {

/// Turns Box2D's contacts between fixtures into contacts between whole shapes.
class ContactLog : public b2ContactListener {
public:
    /// Both must stay where they are.
    ContactLog(const Solver& solver, const ContactFilter& filter) : solver_(solver), filter_(filter) {}

    /// Fixtures of one `shape`, which is above zero, count as one.
    void name(const b2Fixture* fixture, std::uint64_t shape, const Touch& touch)
    {
        named_[fixture] = {shape, touch};
    }
    void forget(const b2Fixture* fixture) { named_.erase(fixture); }
    Touch touchOf(const b2Fixture* fixture) const;
    Contact describe(b2Contact& contact) const;
    /// The same for all the contacts between two shapes.
    std::pair<std::uint64_t, std::uint64_t> pairOf(const b2Contact& contact) const;

    /// Call after each step. Shapes that parted at one piece and met at the next have not parted.
    void settle();
    /// Makes what has happened since the last call the `published` contacts.
    void publish() { published_ = std::exchange(fresh_, {}); }
    const std::vector<Contact>& published() const { return published_; }

    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold*) override;

private:
    struct Named {
        std::uint64_t shape = 0;
        Touch touch;
    };
    struct Meeting {
        int pieces = 0;
        Touch a;
        Touch b;
    };

    const Solver& solver_;
    const ContactFilter& filter_;
    std::unordered_map<const b2Fixture*, Named> named_;
    std::map<std::pair<std::uint64_t, std::uint64_t>, Meeting> meetings_;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> parting_;
    std::vector<Contact> fresh_;
    std::vector<Contact> published_;
};

} // namespace diorama::game
