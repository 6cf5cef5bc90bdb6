// Ear clipping, and then edge flips towards the Delaunay triangulation.

#include "core/geometry/region.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>
#include <numeric>
#include <unordered_map>

namespace diorama {
namespace {

using Index = std::uint32_t;

/// The region's edges as clockwise loops, which run out to each hole and back along a cut of no width.
class Loops {
public:
    Loops(const Region& region, std::span<const Point> vertices)
    {
        for (const std::vector<Point>& ring : region.rings) {
            const auto first = static_cast<Index>(nodes_.size());
            const auto count = static_cast<Index>(ring.size());
            for (Index at = 0; at < count; ++at)
                nodes_.push_back({vertices[first + at], first + at, first + (at + count - 1) % count,
                                  first + (at + 1) % count});
        }
        std::vector<Index> byPlace(nodes_.size());
        std::iota(byPlace.begin(), byPlace.end(), 0);
        std::ranges::stable_sort(byPlace, std::greater(),
                                 [&](Index node) { return std::pair(nodes_[node].at.x, nodes_[node].at.y); });
        for (auto first = byPlace.begin(), end = first; first != byPlace.end(); first = end) {
            end = std::find_if(first, byPlace.end(),
                               [&](Index node) { return nodes_[node].at != nodes_[*first].at; });
            if (end - first > 1)
                untangle({first, end});
        }

        // Holes are met by their rightmost vertex and from right to left, so each sees some vertex of a loop.
        std::vector<Index> holes;
        std::vector<bool> seen(nodes_.size());
        for (const Index start : byPlace) {
            if (seen[start])
                continue;
            double area = 0;
            for (const Index node : loopFrom(start)) {
                seen[node] = true;
                area += turnOf(nodes_[start].at, nodes_[node].at, after(node));
            }
            (area < 0 ? holes : starts_).push_back(start);
        }
        for (const Index hole : holes)
            cutTo(hole);
    }

    std::vector<Triangle> clipEars()
    {
        std::vector<Triangle> triangles;
        for (const Index start : starts_)
            clipEars(start, triangles);
        return triangles;
    }

private:
    struct Node {
        Point at;
        Index vertex;
        Index previous;
        Index next;
        bool clipped = false;
    };

    /// Where rings touch, joins each edge that comes in to the one that closes the same corner of the region.
    void untangle(std::span<const Index> meeting)
    {
        std::vector<Index> exits;
        for (const Index node : meeting)
            exits.push_back(nodes_[node].next);
        for (const Index node : meeting) {
            const Point at = nodes_[node].at;
            const auto exit = std::ranges::min_element(exits, {}, [&](Index next) {
                const Point to = nodes_[next].at;
                const double angle =
                    std::atan2(turnOf(at, to, before(node)), glm::dot(to - at, before(node) - at));
                return angle > 0 ? angle : angle + 2 * std::numbers::pi;
            });
            link(node, *exit);
            exits.erase(exit);
        }
    }

    void clipEars(Index start, std::vector<Triangle>& triangles)
    {
        std::vector<Index> dents = loopFrom(start);
        std::size_t left = dents.size();
        std::erase_if(dents, [&](Index node) { return turnAt(node) > 0; });
        std::ranges::sort(dents, {}, [&](Index node) { return nodes_[node].at.x; });

        for (Index node = start, tried = 0; left > 2; node = nodes_[node].next) {
            // Where rings touch, a loop can be left with no ear. Corners without area go first then.
            const bool stuck = ++tried > left;
            if (!isEar(node, dents) && !(stuck && turnAt(node) == 0) && tried <= 2 * left)
                continue;
            Node& ear = nodes_[node];
            if (turnAt(node) > 0)
                triangles.push_back({nodes_[ear.previous].vertex, ear.vertex, nodes_[ear.next].vertex});
            link(ear.previous, ear.next);
            ear.clipped = true;
            node = ear.next;
            tried = 0;
            --left;
        }
    }

    Point before(Index node) const { return nodes_[nodes_[node].previous].at; }
    Point after(Index node) const { return nodes_[nodes_[node].next].at; }
    double turnAt(Index node) const { return turnOf(before(node), nodes_[node].at, after(node)); }
    void link(Index from, Index to)
    {
        nodes_[from].next = to;
        nodes_[to].previous = from;
    }

    std::vector<Index> loopFrom(Index start) const
    {
        std::vector<Index> all{start};
        while (nodes_[all.back()].next != start)
            all.push_back(nodes_[all.back()].next);
        return all;
    }

    /// Whether the way from the node to `target` starts out inside the region.
    bool opensTo(Index node, Point target) const
    {
        const bool pastIncoming = turnOf(before(node), nodes_[node].at, target) > 0;
        const bool pastOutgoing = turnOf(nodes_[node].at, after(node), target) > 0;
        return turnAt(node) > 0 ? pastIncoming && pastOutgoing : pastIncoming || pastOutgoing;
    }

    bool blocked(Point from, Point to) const
    {
        return std::ranges::any_of(nodes_, [&](const Node& node) {
            const Point next = nodes_[node.next].at;
            const double side = turnOf(from, to, node.at);
            if (side == 0)
                return glm::dot(node.at - from, node.at - to) < 0;
            return side * turnOf(from, to, next) < 0 &&
                   turnOf(node.at, next, from) * turnOf(node.at, next, to) < 0;
        });
    }

    void cutTo(Index hole)
    {
        const Point from = nodes_[hole].at;
        std::vector<Index> ends;
        for (const Index start : starts_)
            std::ranges::copy(loopFrom(start), std::back_inserter(ends));
        std::ranges::stable_sort(ends, {}, [&](Index end) { return glm::distance(nodes_[end].at, from); });
        const auto end = std::ranges::find_if(ends, [&](Index node) {
            const Point to = nodes_[node].at;
            return opensTo(node, from) && opensTo(hole, to) && !blocked(from, to);
        });
        if (end == ends.end())
            return;
        const auto back = static_cast<Index>(nodes_.size());
        nodes_.insert(nodes_.end(), {nodes_[hole], nodes_[*end]});
        link(nodes_[hole].previous, back);
        link(back, back + 1);
        link(back + 1, nodes_[*end].next);
        link(*end, hole);
    }

    /// `dents` ascend in x, and hold every corner that is not convex.
    bool isEar(Index node, std::span<const Index> dents) const
    {
        if (turnAt(node) <= 0)
            return false;
        const std::array corners{before(node), nodes_[node].at, after(node)};
        const Box box = boxOfPoints(corners);
        auto dent = std::ranges::lower_bound(dents, box.min.x, {}, [&](Index at) { return nodes_[at].at.x; });
        for (; dent != dents.end() && nodes_[*dent].at.x <= box.max.x; ++dent) {
            const Point p = nodes_[*dent].at;
            if (!nodes_[*dent].clipped && box.contains(p) && std::ranges::count(corners, p) == 0 &&
                turnOf(corners[0], corners[1], p) >= 0 && turnOf(corners[1], corners[2], p) >= 0 &&
                turnOf(corners[2], corners[0], p) >= 0)
                return false;
        }
        return true;
    }

    std::vector<Node> nodes_;
    std::vector<Index> starts_;
};

/// Whether the angles at `c` and `d`, which face their shared edge, add up to clearly more than a half turn.
bool wantsFlip(Point a, Point b, Point c, Point d)
{
    const double sine = turnOf(c, a, b) * glm::dot(b - d, a - d) + glm::dot(a - c, b - c) * turnOf(d, b, a);
    const double lengths =
        glm::distance(a, c) * glm::distance(b, c) * glm::distance(a, d) * glm::distance(b, d);
    return sine < -1e-9 * lengths && turnOf(c, a, d) > 0 && turnOf(d, b, c) > 0;
}

void flipThinTriangles(std::vector<Triangle>& triangles, std::span<const Point> vertices)
{
    const auto edge = [](Index from, Index to) { return std::uint64_t{from} << 32 | to; };
    std::unordered_map<std::uint64_t, std::size_t> owners;
    std::vector<std::pair<Index, Index>> waiting;
    const auto put = [&](std::size_t index, Triangle triangle) {
        triangles[index] = triangle;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            owners[edge(triangle[corner], triangle[(corner + 1) % 3])] = index;
            waiting.emplace_back(triangle[corner], triangle[(corner + 1) % 3]);
        }
    };
    for (std::size_t index = 0; index < triangles.size(); ++index)
        put(index, triangles[index]);

    constexpr std::size_t kFlipsATriangle = 64;
    for (std::size_t flips = kFlipsATriangle * triangles.size(); !waiting.empty() && flips > 0;) {
        const Index a = waiting.back().first;
        const Index b = waiting.back().second;
        waiting.pop_back();
        if (!owners.contains(edge(a, b)) || !owners.contains(edge(b, a)))
            continue;
        const std::size_t near = owners[edge(a, b)];
        const std::size_t far = owners[edge(b, a)];
        const Index c = triangles[near][0] ^ triangles[near][1] ^ triangles[near][2] ^ a ^ b;
        const Index d = triangles[far][0] ^ triangles[far][1] ^ triangles[far][2] ^ a ^ b;
        if (std::max(c, d) >= vertices.size() ||
            !wantsFlip(vertices[a], vertices[b], vertices[c], vertices[d]))
            continue;
        owners.erase(edge(a, b));
        owners.erase(edge(b, a));
        put(near, {c, a, d});
        put(far, {d, b, c});
        --flips;
    }
}

} // namespace

std::vector<Triangle> triangulate(const Region& region)
{
    if (region.rings.empty() || region.rings.front().size() < 3)
        return {};
    const std::vector<Point> vertices = region.vertices();
    std::vector<Triangle> triangles = Loops(region, vertices).clipEars();
    flipThinTriangles(triangles, vertices);
    return triangles;
}

} // namespace diorama
