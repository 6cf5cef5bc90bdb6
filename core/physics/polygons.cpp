#include "core/physics/polygons.h"

#include "core/edit/space.h"

#include <glm/geometric.hpp>

#include <map>
#include <numbers>
#include <numeric>

namespace diorama {
namespace {

/// A point that strays less than this many pixels from a line lies on it.
constexpr double kStraight = 1e-6;

/// Above zero for a clockwise turn at `b`.
double turnAt(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

bool segmentsMeet(Point a, Point b, Point c, Point d)
{
    return Box{glm::min(a, b), glm::max(a, b)}.overlaps({glm::min(c, d), glm::max(c, d)}) &&
           turnAt(a, b, c) * turnAt(a, b, d) <= 0 && turnAt(c, d, a) * turnAt(c, d, b) <= 0;
}

void keepStrays(std::span<const Point> ring, std::size_t from, std::size_t to, double tolerance,
                std::vector<bool>& kept)
{
    for (std::vector<std::pair<std::size_t, std::size_t>> open{{from, to}}; !open.empty();) {
        const auto [first, last] = open.back();
        open.pop_back();
        std::size_t farthest = first;
        double most = tolerance;
        for (std::size_t index = first + 1; index < last; ++index) {
            if (const double stray = distanceToSegment(ring[index], ring[first], ring[last % ring.size()]);
                stray > most) {
                most = stray;
                farthest = index;
            }
        }
        if (farthest != first) {
            kept[farthest] = true;
            open.insert(open.end(), {{first, farthest}, {farthest, last}});
        }
    }
}

using Corners = std::vector<std::size_t>;

/// Cuts off ears, the one with the shortest cut first, which keeps slivers few.
std::vector<Corners> triangulate(const Ring& ring)
{
    Corners left(ring.size());
    std::iota(left.begin(), left.end(), 0);
    const auto cornersAt = [&](std::size_t at) {
        return Corners{left[(at + left.size() - 1) % left.size()], left[at], left[(at + 1) % left.size()]};
    };
    const auto cutAt = [&](std::size_t at) {
        const Corners ear = cornersAt(at);
        const Point a = ring[ear[0]], b = ring[ear[1]], c = ring[ear[2]];
        const auto blocks = [&](std::size_t index) {
            const Point p = ring[index];
            return p != a && p != b && p != c && turnAt(a, b, p) >= 0 && turnAt(b, c, p) >= 0 &&
                   turnAt(c, a, p) >= -kStraight;
        };
        return turnAt(a, b, c) <= 0 || std::ranges::any_of(left, blocks) ? kInfinity : glm::distance(a, c);
    };

    std::vector<double> cuts(left.size());
    for (std::size_t at = 0; at < left.size(); ++at)
        cuts[at] = cutAt(at);
    std::vector<Corners> triangles;
    while (left.size() > 3) {
        const auto at = static_cast<std::size_t>(std::ranges::min_element(cuts) - cuts.begin());
        triangles.push_back(cornersAt(at));
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
        cuts.erase(cuts.begin() + static_cast<std::ptrdiff_t>(at));
        for (const std::size_t neighbour : {(at + left.size() - 1) % left.size(), at % left.size()})
            cuts[neighbour] = cutAt(neighbour);
    }
    triangles.push_back(left);
    return triangles;
}

bool isConvex(const Ring& ring, const Corners& corners)
{
    for (std::size_t at = 0; at < corners.size(); ++at) {
        if (turnAt(ring[corners[at]], ring[corners[(at + 1) % corners.size()]],
                   ring[corners[(at + 2) % corners.size()]]) < -kStraight)
            return false;
    }
    return true;
}

/// Takes out each cut that leaves a convex piece with few enough corners (Hertel and Mehlhorn).
void joinPieces(const Ring& ring, std::vector<Corners>& pieces)
{
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> pieceOfEdge;
    const auto claimEdges = [&](std::size_t piece) {
        const Corners& corners = pieces[piece];
        for (std::size_t at = 0; at < corners.size(); ++at)
            pieceOfEdge[{corners[at], corners[(at + 1) % corners.size()]}] = piece;
    };
    std::vector<std::pair<std::size_t, std::size_t>> cuts;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        claimEdges(piece);
        cuts.emplace_back(pieces[piece][2], pieces[piece][0]);
    }
    cuts.pop_back();
    // The longest were made last, and are the ones that leave slivers.
    for (auto cut = cuts.rbegin(); cut != cuts.rend(); ++cut) {
        const std::size_t first = pieceOfEdge[*cut];
        const std::size_t second = pieceOfEdge[{cut->second, cut->first}];
        Corners joined = pieces[first];
        Corners other = pieces[second];
        std::ranges::rotate(joined, std::ranges::find(joined, cut->second));
        std::ranges::rotate(other, std::ranges::find(other, cut->first));
        joined.insert(joined.end(), other.begin() + 1, other.end() - 1);
        if (joined.size() <= kMaxConvexPoints && isConvex(ring, joined)) {
            pieces[first] = std::move(joined);
            pieces[second].clear();
            claimEdges(first);
        }
    }
}

} // namespace

double signedArea(std::span<const Point> ring)
{
    double twice = 0;
    for (std::size_t index = 2; index < ring.size(); ++index)
        twice += turnAt(ring[0], ring[index - 1], ring[index]);
    return twice / 2;
}

bool ringContains(std::span<const Point> ring, Point point)
{
    bool inside = false;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Point a = ring[index], b = ring[(index + 1) % ring.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

double distanceToSegment(Point point, Point from, Point to)
{
    const Point along = to - from;
    const double squared = glm::dot(along, along);
    const double share = squared > 0 ? std::clamp(glm::dot(point - from, along) / squared, 0.0, 1.0) : 0;
    return glm::distance(point, from + along * share);
}

bool isSimple(std::span<const Point> ring)
{
    const std::size_t count = ring.size();
    for (std::size_t first = 0; first + 2 < count; ++first) {
        for (std::size_t second = first + 2; second < (first == 0 ? count - 1 : count); ++second) {
            if (segmentsMeet(ring[first], ring[first + 1], ring[second], ring[(second + 1) % count]))
                return false;
        }
    }
    return true;
}

std::vector<Point> tidied(std::span<const Point> points, bool closed, double leastEdge)
{
    std::vector<Point> kept;
    for (const Point point : points) {
        if (!kept.empty() && glm::distance(point, kept.back()) < leastEdge)
            continue;
        if (kept.size() > 1 && distanceToSegment(kept.back(), kept[kept.size() - 2], point) < kStraight)
            kept.pop_back();
        kept.push_back(point);
    }
    while (closed && kept.size() > 2) {
        if (glm::distance(kept.back(), kept[0]) < leastEdge ||
            distanceToSegment(kept.back(), kept[kept.size() - 2], kept[0]) < kStraight)
            kept.pop_back();
        else if (distanceToSegment(kept[0], kept.back(), kept[1]) < kStraight)
            kept.erase(kept.begin());
        else
            break;
    }
    return kept;
}

Ring simplified(std::span<const Point> ring, double tolerance)
{
    const auto farthestFrom = [](std::span<const Point> points, Point from) {
        return std::ranges::max_element(points, {}, [&](Point point) { return glm::distance(point, from); }) -
               points.begin();
    };
    // The two ends of its longest reach are surely corners.
    Ring turned(ring.begin(), ring.end());
    std::ranges::rotate(turned, turned.begin() + farthestFrom(ring, ring[0]));
    const auto opposite = static_cast<std::size_t>(farthestFrom(turned, turned[0]));
    std::vector<bool> kept(turned.size());
    kept[0] = kept[opposite] = true;
    keepStrays(turned, 0, opposite, tolerance, kept);
    keepStrays(turned, opposite, turned.size(), tolerance, kept);
    Ring result;
    for (std::size_t index = 0; index < turned.size(); ++index) {
        if (kept[index])
            result.push_back(turned[index]);
    }
    return result;
}

std::vector<Ring> splitConvex(Ring ring)
{
    if (signedArea(ring) < 0)
        std::ranges::reverse(ring);
    Corners all(ring.size());
    std::iota(all.begin(), all.end(), 0);
    if (ring.size() <= kMaxConvexPoints && isConvex(ring, all))
        return {ring};

    std::vector<Corners> pieces = triangulate(ring);
    joinPieces(ring, pieces);
    std::vector<Ring> rings;
    for (const Corners& corners : pieces) {
        Ring piece;
        for (const std::size_t corner : corners)
            piece.push_back(ring[corner]);
        if (signedArea(piece) > 0)
            rings.push_back(std::move(piece));
    }
    return rings;
}

Ring ellipseRing(Point center, Point radii, int sides)
{
    Ring ring;
    for (int side = 0; side < sides; ++side)
        ring.push_back(center + radii * Affine::turnAndScale(2 * std::numbers::pi * side / sides).axes[0]);
    return ring;
}

} // namespace diorama
