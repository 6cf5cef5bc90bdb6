#include "render/runtime/box2d/contact_log.h"

namespace diorama::game {

Touch ContactLog::touchOf(const b2Fixture* fixture) const
{
    const auto found = named_.find(fixture);
    Touch touch = found == named_.end() ? Touch{} : found->second.touch;
    touch.sensor = fixture->IsSensor();
    return touch;
}

std::pair<std::uint64_t, std::uint64_t> ContactLog::pairOf(const b2Contact& contact) const
{
    const auto shapeOf = [this](const b2Fixture* fixture) -> std::uint64_t {
        const auto found = named_.find(fixture);
        return found == named_.end() ? ~std::uint64_t{reinterpret_cast<std::uintptr_t>(fixture)}
                                     : found->second.shape;
    };
    const std::uint64_t first = shapeOf(contact.GetFixtureA());
    const std::uint64_t second = shapeOf(contact.GetFixtureB());
    return {std::min(first, second), std::max(first, second)};
}

Contact ContactLog::describe(b2Contact& contact) const
{
    Contact described{touchOf(contact.GetFixtureA()), touchOf(contact.GetFixtureB())};
    const int count = contact.GetManifold()->pointCount;
    if (count == 0)
        return described;
    b2WorldManifold where;
    contact.GetWorldManifold(&where);
    const b2Vec2 point = 0.5F * (where.points[0] + where.points[count - 1]);
    const b2Vec2 closing = contact.GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(point) -
                           contact.GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(point);
    described.point = {solver_.toPixels(point).x, solver_.toPixels(point).y};
    described.normal = {where.normal.x, where.normal.y};
    described.speed = std::max(b2Dot(closing, where.normal), 0.0F) * solver_.settings().pixelsPerMetre;
    return described;
}

void ContactLog::BeginContact(b2Contact* contact)
{
    const auto [entry, added] = meetings_.try_emplace(pairOf(*contact));
    ++entry->second.pieces;
    if (!added)
        return;
    const Contact& began = fresh_.emplace_back(describe(*contact));
    entry->second.a = began.a;
    entry->second.b = began.b;
}

void ContactLog::EndContact(b2Contact* contact)
{
    if (const auto entry = meetings_.find(pairOf(*contact));
        entry != meetings_.end() && --entry->second.pieces == 0)
        parting_.push_back(entry->first);
}

void ContactLog::PreSolve(b2Contact* contact, const b2Manifold*)
{
    if (filter_)
        contact->SetEnabled(filter_(describe(*contact)));
}

void ContactLog::settle()
{
    for (const auto& pair : parting_) {
        if (const auto entry = meetings_.find(pair); entry != meetings_.end() && entry->second.pieces == 0) {
            fresh_.push_back({entry->second.a, entry->second.b, false});
            meetings_.erase(entry);
        }
    }
    parting_.clear();
}

} // namespace diorama::game
