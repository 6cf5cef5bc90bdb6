#include "core/level/scope_pieces.h"
#include "render/runtime/spawned_scopes.h"
#include "render/runtime/world_state.h"

#include <cmath>

namespace diorama::game {
namespace {

/// Null if the handle is stale.
const LevelFilter* filterIn(const Level& level, std::uint32_t load, Filter filter)
{
    const std::vector<LevelFilter>& filters = level.parts.get<Effects>().filters;
    return filter && filter.load == load && filter.index < filters.size() ? &filters[filter.index] : nullptr;
}

std::vector<Filter> stackOfScope(const Effects& effects, std::uint32_t load, int scope)
{
    std::vector<Filter> stack;
    if (scope >= 0) {
        for (const std::uint32_t index : sliceOf(effects.order, effects.scopes[scope].filters))
            stack.push_back({load, index});
    }
    return stack;
}

/// The floats that a key stands for.
Slice numbersNamed(const Effects& effects, const LevelFilter* filter, std::string_view key)
{
    const Slice all = filter && !key.empty() ? filter->numbers : Slice{};
    Slice found;
    for (std::uint32_t index = all.first; index < all.first + all.count; ++index) {
        const std::string_view name = effects.textOf(effects.numbers[index].name);
        if (name == key)
            found = {index, 1};
        else if (name.empty() && found.count > 0 && found.first + found.count == index)
            ++found.count;
    }
    return found;
}

bool setNumbersOf(Level& level, const LevelFilter* filter, std::string_view key,
                  std::initializer_list<double> values)
{
    const Slice numbers = numbersNamed(level.parts.get<Effects>(), filter, key);
    if (numbers.count != values.size() || !std::isfinite(*values.begin()))
        return false;
    auto& effects = level.parts.edit<Effects>();
    for (const double* value = values.begin(); FilterNumber & number : sliceOf(effects.numbers, numbers))
        number.base = static_cast<float>(std::clamp<double>(*value++, number.least, number.most));
    ++effects.revision;
    return true;
}

} // namespace

Filter World::findFilter(std::string_view name, std::size_t occurrence) const
{
    const auto& effects = state_->file.level.parts.get<Effects>();
    const std::size_t end =
        std::min(effects.filters.size(), state_->file.level.parts.get<ScopeCopies>().firstFilter);
    for (std::uint32_t index = 0; index < end; ++index) {
        if (effects.textOf(effects.filters[index].name) == name && occurrence-- == 0)
            return {state_->load, index};
    }
    return {};
}

std::vector<Filter> World::cameraFilters() const
{
    const auto& effects = state_->file.level.parts.get<Effects>();
    return stackOfScope(effects, state_->load, effects.scopes.empty() ? -1 : 0);
}

std::vector<Filter> World::filtersOf(Layer layer) const
{
    const auto& effects = state_->file.level.parts.get<Effects>();
    const bool known = state_->live(layer) && !effects.layers.empty();
    return stackOfScope(effects, state_->load, known ? effects.layers[layer.index].scope : -1);
}

std::vector<Filter> World::filtersOf(Sprite sprite) const
{
    const Level& level = state_->file.level;
    const auto* effects = level.parts.find<Effects>();
    if (!effects || !exists(sprite))
        return {};
    const int scope = scopeOfSprite(*effects, level, static_cast<int>(sprite.layer.index), sprite.slot);
    return stackOfScope(*effects, state_->load,
                        scope >= 0 && effects->scopes[scope].sprite == sprite.slot ? scope : -1);
}

std::vector<Filter> World::filtersOf(Group group) const
{
    return stackOfScope(state_->file.level.parts.get<Effects>(), state_->load, scopeOfGroup(*this, group));
}

bool World::isFilterEnabled(Filter filter) const
{
    const LevelFilter* found = filterIn(state_->file.level, state_->load, filter);
    return found && found->enabled != 0;
}

bool World::setFilterEnabled(Filter filter, bool enabled)
{
    if (!filterIn(state_->file.level, state_->load, filter))
        return false;
    auto& effects = state_->file.level.parts.edit<Effects>();
    effects.filters[filter.index].enabled = enabled ? 1 : 0;
    ++effects.revision;
    return true;
}

std::optional<double> World::filterNumber(Filter filter, std::string_view key) const
{
    const auto& effects = state_->file.level.parts.get<Effects>();
    const Slice numbers = numbersNamed(effects, filterIn(state_->file.level, state_->load, filter), key);
    return numbers.count == 1 ? std::optional<double>(effects.numbers[numbers.first].base) : std::nullopt;
}

bool World::setFilterNumber(Filter filter, std::string_view key, double value)
{
    return setNumbersOf(state_->file.level, filterIn(state_->file.level, state_->load, filter), key, {value});
}

bool World::setFilterColor(Filter filter, std::string_view key, Color color)
{
    return setNumbersOf(state_->file.level, filterIn(state_->file.level, state_->load, filter), key,
                        {color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0});
}

bool World::moveFilter(Filter filter, std::size_t position)
{
    if (!filterIn(state_->file.level, state_->load, filter))
        return false;
    auto& effects = state_->file.level.parts.edit<Effects>();
    const std::span stack =
        sliceOf(effects.order, effects.scopes[effects.filters[filter.index].scope].filters);
    const auto from = std::ranges::find(stack, filter.index);
    if (from == stack.end() || position >= stack.size())
        return false;
    const auto to = stack.begin() + static_cast<std::ptrdiff_t>(position);
    std::rotate(std::min(from, to), from < to ? from + 1 : from, std::max(from, to) + 1);
    return true;
}

bool World::redrawTexture(std::string_view name)
{
    const auto& effects = state_->file.level.parts.get<Effects>();
    for (int index = 0; index < std::ssize(effects.textures); ++index) {
        if (effects.textOf(effects.textures[index].name) == name) {
            Redraw& redraw = state_->file.level.parts.edit<Effects>().redraws[index];
            redraw = {redraw.count + 1, state_->time};
            return true;
        }
    }
    return false;
}

} // namespace diorama::game
