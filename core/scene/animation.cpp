#include "core/scene/animation.h"

#include <array>
#include <map>
#include <numeric>

namespace diorama {
namespace {

constexpr std::array<const char*, kEaseFamilyCount> kFamilyNames{
    "None",  "Linear", "Gravity", "Stepped", "Curve", "Quad",   "Cubic",      "Quart",
    "Quint", "Sine",   "Expo",    "Circ",    "Back",  "Bounce", "Smoothstep", "Elastic"};
constexpr std::array kFormNames{".easeIn", ".easeOut", ".easeInOut"};

bool hasForms(EaseFamily family)
{
    return family >= EaseFamily::Quad;
}

std::map<std::string, Ease, std::less<>> easesByName()
{
    std::map<std::string, Ease, std::less<>> eases{{"Power0", Ease{}}};
    for (const Ease ease : allEases()) {
        const int family = static_cast<int>(ease.family);
        eases[easeName(ease)] = ease;
        if (ease.form == EaseForm::Out)
            eases[kFamilyNames[family]] = ease;
        if (ease.family >= EaseFamily::Quad && ease.family <= EaseFamily::Quint) {
            const std::string power =
                "Power" + std::to_string(family - static_cast<int>(EaseFamily::Quad) + 1);
            eases[power + kFormNames[static_cast<int>(ease.form)]] = ease;
            eases[power] = {ease.family, EaseForm::Out};
        }
    }
    return eases;
}

} // namespace

const Track* Motion::find(Channel channel) const
{
    const auto found = std::ranges::find(tracks, channel, &Track::channel);
    return found == tracks.end() ? nullptr : &*found;
}

void Motion::set(Channel channel, const std::optional<Animation>& animation, double offset)
{
    std::erase_if(tracks, [&](const Track& track) { return track.channel == channel; });
    if (animation)
        tracks.insert(std::ranges::lower_bound(tracks, channel, {}, &Track::channel),
                      {channel, offset, *animation});
}

double FrameAnimation::totalDuration() const
{
    return durations.empty() ? duration : std::accumulate(durations.begin(), durations.end(), 0.0);
}

std::string easeName(Ease ease)
{
    const std::string family = kFamilyNames[static_cast<int>(ease.family)];
    return hasForms(ease.family) ? family + kFormNames[static_cast<int>(ease.form)] : family;
}

std::optional<Ease> easeNamed(std::string_view name)
{
    static const auto eases = easesByName();
    const auto found = eases.find(name);
    return found == eases.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<Ease>& allEases()
{
    static const std::vector<Ease> eases = [] {
        std::vector<Ease> list;
        for (int index = 0; index < kEaseFamilyCount; ++index) {
            const auto family = static_cast<EaseFamily>(index);
            for (int form = 0; form < (hasForms(family) ? 3 : 1); ++form)
                list.push_back({family, static_cast<EaseForm>(form)});
        }
        return list;
    }();
    return eases;
}

} // namespace diorama
