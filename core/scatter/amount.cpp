#include "core/scatter/amount.h"

namespace diorama {
namespace {

/// This many points tell an area's size to a few per cent.
constexpr double kSample = 2048;
/// An area in which this many points find next to no room is given up as empty.
constexpr double kFruitlessSearch = 2e6;
/// And no rule may try more than this many.
constexpr double kLongestSearch = 16.0 * kMaxLayerSprites;

Error countProblem(Text message)
{
    return {.path = "/scatter/count", .message = std::move(message)};
}

} // namespace

Error tooManySprites(double count)
{
    return {.path = "/scatter",
            .message = Text::tr("this scatter would bring its layer to about %1 sprites; the limit is %2")
                           .arg(std::to_string(static_cast<std::uint64_t>(std::min(count, 1e19))))
                           .arg(std::to_string(kMaxLayerSprites))};
}

AmountSolver::AmountSolver(ScatterField field, const Scatter& rule)
    : field_(std::move(field)), count_(rule.count),
      limit_(std::min(field_.maxDensity(), count_ ? kInfinity : rule.density / kDensityArea))
{
    const Point span = field_.bounds().size();
    if (field_.bounds().empty() || count_ == 0 || limit_ == 0)
        finish(0, 0);
    else if (count_ > kMaxLayerSprites)
        finish(0, static_cast<double>(count_.value_or(0)));
    else
        beginPass(0, 256 / std::max(span.x * span.y, 1.0));
}

std::size_t AmountSolver::guess() const
{
    const Point span = field_.bounds().size();
    const double most = done_ ? static_cast<double>(amount_.expected) : span.x * span.y * limit_;
    return std::min(count_.value_or(kMaxLayerSprites),
                    static_cast<std::size_t>(std::min<double>(most, kMaxLayerSprites)));
}

void AmountSolver::beginPass(double low, double high)
{
    high_ = std::min(high, limit_);
    low_ = std::min(low, high_);
    below_ = 0;
    ranks_.clear();
    grid_ = field_.gridFor(high_);
    tiles_ = field_.tiles(grid_);
    searchedArea_ = 0;
}

bool AmountSolver::step()
{
    if (done_)
        return false;
    if (tiles_.empty()) {
        count_ ? finishCountPass() : finishDensityPass();
        return !done_;
    }
    const Box box = grid_.boxOf(tiles_.back());
    tiles_.pop_back();
    if (const Box searched = field_.clipped(box); !searched.empty())
        searchedArea_ += searched.size().x * searched.size().y;
    field_.gather(box, high_, scratch_);
    for (const Candidate& point : scratch_) {
        if (point.rank < low_)
            ++below_;
        else
            ranks_.push_back(point.rank);
    }
    return true;
}

void AmountSolver::finishDensityPass()
{
    const auto found = static_cast<double>(ranks_.size());
    if (high_ < limit_ && found < kSample && searchedArea_ * high_ < kFruitlessSearch)
        return beginPass(0, high_ * std::min(16.0, 1.3 * kSample / (found + 1)));

    // Spacing turns away more of each further point, by about this law.
    const double room = field_.room();
    const double expected = found / high_ * limit_ * (1 + high_ * room) / (1 + limit_ * room);
    if (expected <= kMaxLayerSprites && searchedArea_ * limit_ > kLongestSearch) {
        finish(0, 0);
        amount_.problem = {.path = "/scatter/density",
                           .message = Text::tr("this density is too high for so large an area")};
    } else {
        finish(limit_, expected);
    }
}

void AmountSolver::finishCountPass()
{
    const std::size_t count = count_.value_or(0);
    const std::size_t found = below_ + ranks_.size();
    if (below_ >= count)
        return beginPass(low_ * 0.7, low_);
    if (found == count)
        return finish(high_, static_cast<double>(count));
    if (found > count) {
        const auto firstLeftOut = ranks_.begin() + static_cast<std::ptrdiff_t>(count - below_);
        std::ranges::nth_element(ranks_, firstLeftOut);
        return finish((*std::max_element(ranks_.begin(), firstLeftOut) + *firstLeftOut) / 2,
                      static_cast<double>(count));
    }

    const auto have = static_cast<double>(found);
    const bool sampled = have >= kSample;
    const double goal =
        sampled ? static_cast<double>(count) : std::min(static_cast<double>(count), 1.3 * kSample);
    const double aim = high_ * (sampled ? goal / have : std::min(16.0, goal / std::max(have, 1.0)));
    const bool fruitless = searchedArea_ * high_ > kFruitlessSearch && have * 1e4 < searchedArea_ * high_;
    if (high_ >= limit_ || fruitless || searchedArea_ * std::min(aim, limit_) > kLongestSearch)
        return finish(high_, have);
    beginPass(sampled ? std::max(high_, aim * 0.92) : high_, aim * (field_.room() > 0 ? 1.5 : 1.06));
}

void AmountSolver::finish(double density, double expected)
{
    done_ = true;
    ranks_ = {};
    if (expected > kMaxLayerSprites) {
        amount_.problem = tooManySprites(expected);
        return;
    }
    amount_ = {density, static_cast<std::size_t>(expected)};
    if (count_ > amount_.expected) {
        amount_.problem = countProblem(Text::tr("there is room for only %1 of the %2 sprites")
                                           .arg(std::to_string(amount_.expected))
                                           .arg(std::to_string(count_.value_or(0))));
    }
}

} // namespace diorama
