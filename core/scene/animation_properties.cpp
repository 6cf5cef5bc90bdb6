#include "core/scene/properties.h"
#include "core/scene/property_rows.h"

namespace diorama {
namespace {

constexpr Range kDurations{0, 1e9};
constexpr Range kDelays{-2e9, 2e9};
constexpr Range kAmounts{-1e9, 1e9};

template <EaseFamily family>
bool uses(const Animation& animation)
{
    return animation.ease.family == family;
}

template <class Timed>
bool repeats(const Timed& timed)
{
    return !timed.hold;
}

PropertyInfo shapeInfo(Text help)
{
    return {.key = "ease",
            .label = Text::tr("Ease"),
            .help = std::move(help),
            .section = Text::tr("Animation"),
            .kind = Kind::Ease,
            .shapeOnly = true};
}

/// The rows that channel animations and frame animations share.
template <class Timed>
void addTimingRows(std::vector<Property<Timed>>& rows)
{
    const Text section = Text::tr("Animation");
    rows.push_back(
        fieldRow<&Timed::delay>({"delay", Text::tr("Delay"), Text::tr("Shifts the animation later in time."),
                                 section, Kind::Number, Unit::Milliseconds, kDelays}));
    rows.push_back(fieldRow<&Timed::yoyo>(
        {"yoyo", Text::tr("Yoyo"), Text::tr("Plays every other cycle backwards."), section, Kind::Flag},
        repeats<Timed>));
    rows.push_back(fieldRow<&Timed::loop>(
        {"loop", Text::tr("Loop"),
         Text::tr("Starts each cycle afresh; otherwise it goes on from where the last one ended."), section,
         Kind::Flag},
        repeats<Timed>));
    rows.push_back(fieldRow<&Timed::hold>({"hold", Text::tr("Play once"),
                                           Text::tr("Waits for the delay, plays once and stays at the end."),
                                           section, Kind::Flag}));
}

} // namespace

template <>
PropertyTable<Animation> propertiesOf()
{
    static const auto table = [] {
        const Text section = Text::tr("Animation");
        std::vector<Property<Animation>> rows{
            fieldRow<&Animation::ease>(
                {"ease", Text::tr("Ease"), Text::tr("The shape of one cycle."), section, Kind::Ease}),
            fieldRow<&Animation::amplitude>(
                {"amplitude", Text::tr("Amplitude"), Text::tr("How far it goes from the base value."),
                 section, Kind::Number, Unit::None, kAmounts},
                [](const Animation& animation) { return !uses<EaseFamily::Gravity>(animation); }),
            fieldRow<&Animation::velocity>({"velocity", Text::tr("Velocity"),
                                            Text::tr("The speed that it is thrown with, in units a second."),
                                            section, Kind::Number, Unit::None, kAmounts},
                                           uses<EaseFamily::Gravity>),
            fieldRow<&Animation::gravityFactor>({"gravityFactor", Text::tr("Gravity factor"),
                                                 Text::tr("Multiplies the layer's gravity."), section,
                                                 Kind::Number, Unit::Factor, kAmounts},
                                                uses<EaseFamily::Gravity>),
            fieldRow<&Animation::period>({"period",
                                          Text::tr("Period"),
                                          Text::tr("One swing, as a share of the duration."),
                                          section,
                                          Kind::Number,
                                          Unit::Factor,
                                          {0.01, 10}},
                                         uses<EaseFamily::Elastic>),
            fieldRow<&Animation::steps>({"steps",
                                         Text::tr("Steps"),
                                         Text::tr("How many equal steps; 0 is a single jump half way."),
                                         section,
                                         Kind::Integer,
                                         Unit::None,
                                         {0, 10000}},
                                        uses<EaseFamily::Stepped>),
            fieldRow<&Animation::duration>({"duration", Text::tr("Duration"),
                                            Text::tr("The length of one cycle; 0 stands still."), section,
                                            Kind::Number, Unit::Milliseconds, kDurations}),
        };
        addTimingRows(rows);
        return rows;
    }();
    return table;
}

template <>
PropertyTable<CurveKey> propertiesOf()
{
    static const std::vector<Property<CurveKey>> rows{
        fieldRow<&CurveKey::time>({"time",
                                   Text::tr("Time"),
                                   Text::tr("From 0 to 1 of the duration."),
                                   Text::tr("Key"),
                                   Kind::Number,
                                   Unit::Factor,
                                   {0, 1}}),
        fieldRow<&CurveKey::value>({"value", Text::tr("Value"),
                                    Text::tr("In amplitudes from the base value."), Text::tr("Key"),
                                    Kind::Number, Unit::Factor, kAmounts}),
        fieldRow<&CurveKey::ease>(shapeInfo(Text::tr("The shape from this key to the next."))),
    };
    return rows;
}

template <>
PropertyTable<Playback> propertiesOf()
{
    static const auto table = [] {
        std::vector<Property<Playback>> rows{
            fieldRow<&Playback::name>({"base",
                                       Text::tr("Animation"),
                                       Text::tr("A frame animation of the sprite's texture."),
                                       {},
                                       Kind::Name}),
            fieldRow<&Playback::ease>(shapeInfo(Text::tr("How time runs through the frames."))),
            fieldRow<&Playback::duration>({"duration",
                                           Text::tr("Duration"),
                                           Text::tr("Replaces the animation's own duration."),
                                           Text::tr("Animation"),
                                           Kind::Number,
                                           Unit::Milliseconds,
                                           kDurations,
                                           {},
                                           true}),
        };
        addTimingRows(rows);
        return rows;
    }();
    return table;
}

} // namespace diorama
