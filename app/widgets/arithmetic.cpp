#include "app/widgets/arithmetic.h"

#include <cmath>
#include <numbers>

namespace diorama {
namespace {

constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double kDegreesPerRadian = 180 / std::numbers::pi;
/// Also bounds how deep the parser recurses.
constexpr qsizetype kLongestExpression = 256;

struct Suffix {
    Unit unit;
    QStringView text;
    double factor;
};

constexpr std::array kSuffixes{
    Suffix{Unit::Pixels, u"px", 1},       Suffix{Unit::Radians, u"°", 1},
    Suffix{Unit::Radians, u"deg", 1},     Suffix{Unit::Radians, u"rad", kDegreesPerRadian},
    Suffix{Unit::Milliseconds, u"ms", 1}, Suffix{Unit::Milliseconds, u"s", 1000},
    Suffix{Unit::Factor, u"%", 0.01},
};

/// Every fault gives NaN, which spreads to the result.
class Parser {
public:
    Parser(QStringView text, Unit unit) : rest_(text), unit_(unit) {}

    double whole()
    {
        const double value = sum();
        return rest_.trimmed().isEmpty() ? value : kNotANumber;
    }

    bool take(QStringView word)
    {
        rest_ = rest_.trimmed();
        const bool found = rest_.startsWith(word, Qt::CaseInsensitive);
        if (found)
            rest_ = rest_.sliced(word.size());
        return found;
    }

private:
    double sum()
    {
        for (double value = product();;) {
            if (take(u"+"))
                value += product();
            else if (take(u"-"))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        for (double value = power();;) {
            if (take(u"*"))
                value *= power();
            else if (take(u"/"))
                value /= power();
            else
                return value;
        }
    }

    double power()
    {
        if (take(u"-"))
            return -power();
        if (take(u"+"))
            return power();
        const double base = operand() * suffix();
        if (!take(u"^"))
            return base;
        const double exponent = power();
        return std::isnan(base + exponent) ? kNotANumber : std::pow(base, exponent);
    }

    double operand()
    {
        if (take(u"(")) {
            const double value = sum();
            return take(u")") ? value : kNotANumber;
        }
        return take(u"pi") ? std::numbers::pi : number();
    }

    double number()
    {
        for (qsizetype length = rest_.size(); length > 0; --length) {
            bool valid = false;
            const double value = rest_.first(length).toDouble(&valid);
            if (valid) {
                rest_ = rest_.sliced(length);
                return value;
            }
        }
        return kNotANumber;
    }

    double suffix()
    {
        for (const Suffix& suffix : kSuffixes) {
            if (suffix.unit == unit_ && take(suffix.text))
                return suffix.factor;
        }
        return 1;
    }

    QStringView rest_;
    Unit unit_;
};

NumberChange readChange(Parser parser, double factor)
{
    if (parser.take(u"+="))
        return {1, parser.whole() / factor};
    if (parser.take(u"-="))
        return {1, -parser.whole() / factor};
    if (parser.take(u"*="))
        return {parser.whole(), 0};
    if (parser.take(u"/="))
        return {1 / parser.whole(), 0};
    return {0, parser.whole() / factor};
}

} // namespace

double displayFactor(Unit unit)
{
    return unit == Unit::Radians ? kDegreesPerRadian : 1;
}

std::optional<NumberChange> parseNumberChange(QString text, Unit unit)
{
    if (text.size() > kLongestExpression)
        return std::nullopt;
    const NumberChange change = readChange({text.replace(',', '.'), unit}, displayFactor(unit));
    return std::isfinite(change.scale + change.offset) ? std::optional(change) : std::nullopt;
}

} // namespace diorama
