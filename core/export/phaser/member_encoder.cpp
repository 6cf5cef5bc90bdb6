#include "core/export/phaser/member_encoder.h"

#include "core/level/blocks.h"
#include "core/level/layout.h"
#include "core/level/pose.h"

#include <glm/glm.hpp>

namespace diorama::phaser {
namespace {

/// Phaser's number for each `TintMode`.
constexpr std::array kTintModes{0, 1, 2, 4, 5, 6};
/// By a move's channel.
constexpr std::array kWords{kX, kY, kRotation, kScaleX, kScaleY, kAlpha, kBlend, kBlend, kCell};
/// Keeps a change of frame that falls exactly on a millisecond from depending on how a GPU rounds.
constexpr double kStepBias = 1.00001;

glm::dmat2 turn(double angle)
{
    return {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
}

bool isAskew(double angle)
{
    return std::abs(std::sin(2 * angle)) > 1e-3;
}

bool stretches(const Table& table, Address group)
{
    const Texel rest = table[group + 1];
    return std::ranges::any_of(std::array{0, 61, 283, 1117, 4703, 19753}, [&](int time) {
        const auto moves = motionAt(table, unpackBits(rest.w), time);
        const float x = std::abs(rest.x + moves[static_cast<int>(Channel::ScaleX)]);
        const float y = std::abs(rest.y + moves[static_cast<int>(Channel::ScaleY)]);
        return std::abs(x - y) > 1e-3F * x;
    });
}

/// Whether alpha goes past 1, which thickens soft edges. A game object's stops there.
bool passesOpaque(const Table& table, double alpha, Address motion, double strength, Address group)
{
    std::vector<Move> moves;
    appendMotion(moves, table, motion, {.strength = strength});
    for (const Move& move : moves) {
        if (move.is(Channel::Alpha))
            alpha += move.offset + std::max(move.amplitude * move.range.x, move.amplitude * move.range.y);
    }
    return alpha > 1.02 || (group != 0 && passesOpaque(table, table[group].w, unpackBits(table[group + 1].w),
                                                       1, unpackBits(table[group + 1].z)));
}

Timing timingOf(const SpriteState& sprite, const Member& member)
{
    return {static_cast<double>(sprite.start) - member.number(kCreationTime), 1.0 * sprite.stretch,
            sprite.strength};
}

} // namespace

const MemberEncoder::Lineage& MemberEncoder::lineageOf(Address group)
{
    if (const auto known = lineages_.find(group); known != lineages_.end())
        return known->second;
    const Texel pose = table_[group];
    const Texel rest = table_[group + 1];
    const std::vector<Move> moves = movesOfGroup(table_, group);
    const bool turns = isAskew(pose.z) || std::ranges::any_of(moves, [](const Move& move) {
                           return move.is(Channel::Rotation);
                       });
    const Lineage outer = lineageOf(unpackBits(rest.z));
    return lineages_[group] = {outer.axes * turn(pose.z) * glm::dmat2(rest.x, 0, 0, rest.y),
                               outer.alpha * pose.w, outer.moves || !moves.empty(),
                               outer.stretches || stretches(table_, group),
                               outer.skews || (outer.stretches && turns)};
}

bool MemberEncoder::hasMove(Channel channel) const
{
    return std::ranges::any_of(moves_, [&](const Move& move) { return move.is(channel); });
}

void MemberEncoder::multiply(Channel channel, double factor)
{
    for (Move& move : moves_) {
        if (move.is(channel))
            move.multiply(factor);
    }
}

/// Takes the sprite out of groups that stand still.
void MemberEncoder::foldIn(const Lineage& lineage, SpriteState& sprite)
{
    const glm::dmat2 axes = lineage.axes * turn(sprite.rotation);
    const double along = glm::length(axes[0]);
    const double across = along > 0 ? glm::determinant(axes) / along : 0;
    const float side = across < 0 ? -1 : 1;
    sprite.rotation = static_cast<float>(std::atan2(axes[0].y, axes[0].x));
    sprite.scale *= glm::vec2(along, across);
    sprite.alpha *= static_cast<float>(lineage.alpha);
    sprite.bend *= side;
    sprite.group = 0;
    multiply(Channel::X, lineage.axes[0].x);
    multiply(Channel::Y, lineage.axes[1].y);
    multiply(Channel::Rotation, side);
    multiply(Channel::Bend, side);
    multiply(Channel::ScaleX, along);
    multiply(Channel::ScaleY, across);
    multiply(Channel::Alpha, lineage.alpha);
}

void MemberEncoder::setPicture(Member& member, SpriteState& sprite, const LayerFacts& layer, Losses& losses)
{
    const Address art = sprite.playsClip ? clipOfTrack(table_, sprite.picture) : sprite.picture;
    member.page = layer.pages.at(art);
    PackedPage& page = pages_[member.page];
    const int cutIndex = page.cutOfFrame.at(sprite.playsClip ? clipFrameAt(table_, art, 0) : art);
    const Cut& cut = page.cuts[cutIndex];
    const glm::bvec2 followsPivot(!sprite.originX, !sprite.originY);
    Point origin = Point(sprite.originX.value_or(0), sprite.originY.value_or(0)) * cut.coverage;

    if (sprite.playsClip) {
        const auto [entry, added] = reels_.try_emplace({member.page, art, followsPivot.x, followsPivot.y});
        const Reel& reel = added ? entry->second = addReel(page, table_, art, followsPivot) : entry->second;
        origin += reel.pivot * Point(followsPivot);
        losses.pivots = !reel.exact;
        member.setNumber(kCell, reel.firstCell);
        Move move = clipMove(table_, sprite.picture, timingOf(sprite, member));
        move.amplitude = reel.cellCount * kStepBias;
        if (move.family() != EaseFamily::None)
            moves_.push_back(move);
    } else {
        origin += cut.pivot * Point(followsPivot) - cut.pivotShift() / cut.size();
        member.setNumber(kCell, cutIndex + 1);
    }
    member.setNumber(kOriginX, origin.x);
    member.setNumber(kOriginY, origin.y);
    sprite.scale /= glm::vec2(cut.density);
    multiply(Channel::ScaleX, 1 / cut.density.x);
    multiply(Channel::ScaleY, 1 / cut.density.y);
}

void MemberEncoder::setTints(Member& member, const SpriteState& sprite, double blend) const
{
    const auto byte = [](double value) {
        return static_cast<std::uint32_t>(std::clamp(value + 0.5, 0.0, 255.0));
    };
    const auto mixed = [&](int own, int corner) { return byte(255 + (own * corner / 255.0 - 255) * blend); };
    const auto tintOf = [&](Color corner, double alpha) {
        return byte(alpha * 255) << 24 | mixed(sprite.tint.r, corner.r) << 16 |
               mixed(sprite.tint.g, corner.g) << 8 | mixed(sprite.tint.b, corner.b);
    };
    if (sprite.corners == 0) {
        std::fill_n(&member.words[kTints], 4, tintOf({}, 1));
        return;
    }
    int word = kTints;
    for (const Corner corner : {Corner::BottomLeft, Corner::TopLeft, Corner::BottomRight, Corner::TopRight}) {
        const int index = static_cast<int>(corner);
        member.words[word++] =
            tintOf(unpackColor(unpackBits(table_[sprite.corners][index])), table_[sprite.corners + 1][index]);
    }
}

bool MemberEncoder::playsInLayer(Member& member, const Move& move, bool bent, double gravity) const
{
    const bool leavesReel = move.channel == kCellChannel &&
                            (move.family() == EaseFamily::Back || (move.code & layout::kLoop) == 0);
    return !leavesReel && !(bent && move.is(Channel::TintBlend)) &&
           playInLayer(member, kWords[move.channel], move, gravity);
}

Member MemberEncoder::encode(const SpriteState& original, const LayerFacts& layer, bool wanted,
                             Losses& losses)
{
    SpriteState sprite = original;
    Member member;
    member.setNumber(kCreationTime, static_cast<double>(sprite.start));
    moves_.clear();
    appendMotion(moves_, table_, sprite.motion, timingOf(sprite, member));
    const bool bent = sprite.bend != 0 || hasMove(Channel::Bend);

    if (sprite.group != 0) {
        const Lineage lineage = lineageOf(sprite.group);
        losses.skew = lineage.skews ||
                      (lineage.stretches && (bent || isAskew(sprite.rotation) || hasMove(Channel::Rotation)));
        const bool upright = std::abs(lineage.axes[0].y) + std::abs(lineage.axes[1].x) < 1e-6;
        if (!lineage.moves && (upright || !(hasMove(Channel::X) || hasMove(Channel::Y))))
            foldIn(lineage, sprite);
    }
    setPicture(member, sprite, layer, losses);

    // A game object has no tint blend, but a multiplying tint can take one in. Phaser's batch shader
    // compares the mode as a float, and on some drivers misses hard light.
    member.gameObject =
        wanted && !bent && sprite.tintMode != TintMode::HardLight && !hasMove(Channel::TintBlend) &&
        (sprite.tintBlend == 1 || sprite.tintMode == TintMode::Multiply) &&
        !passesOpaque(table_, original.alpha, original.motion, original.strength, original.group);
    setTints(member, sprite, member.gameObject ? sprite.tintBlend : 1);
    member.setNumber(kMode, kTintModes[static_cast<int>(sprite.tintMode)] +
                                (bent ? kBentMode + (sprite.tintBlend + 1.0) / 4 : 0));
    member.setNumber(kBlend, bent ? sprite.bend : sprite.tintBlend);
    member.setNumber(kX, sprite.position.x);
    member.setNumber(kY, sprite.position.y);
    member.setNumber(kRotation, sprite.rotation);
    member.setNumber(kScaleX, sprite.scale.x);
    member.setNumber(kScaleY, sprite.scale.y);
    member.setNumber(kAlpha, sprite.alpha);
    member.setNumber(kScrollX, sprite.scroll.x);
    member.setNumber(kScrollY, sprite.scroll.y);

    if (!member.gameObject && sprite.group == 0)
        std::erase_if(moves_,
                      [&](const Move& move) { return playsInLayer(member, move, bent, layer.gravity); });
    if (!moves_.empty() || sprite.group != 0)
        member.words[kScript] = scripts_.add(moves_, sprite.group, sprite.positionInGroup);
    return member;
}

} // namespace diorama::phaser
