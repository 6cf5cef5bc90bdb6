#include "app/cli/command.h"

#include <cmath>

namespace diorama {

std::filesystem::path Arguments::path(const QString& option) const
{
    return options.value(option).toStdU16String();
}

tl::expected<double, QString> Arguments::number(const QString& option, double fallback, double min,
                                                double max) const
{
    if (!options.isSet(option))
        return fallback;
    bool valid = false;
    const double value = options.value(option).toDouble(&valid);
    if (valid && value >= min && value <= max)
        return value;
    return tl::unexpected(CommandLine::tr("--%1 takes a number from %2 to %3, not \"%4\".")
                              .arg(option, QString::fromStdString(formatNumber(min)),
                                   QString::fromStdString(formatNumber(max)), options.value(option)));
}

tl::expected<int, QString> Arguments::integer(const QString& option, int fallback, int min, int max) const
{
    const tl::expected<double, QString> value = number(option, fallback, min, max);
    if (!value)
        return tl::unexpected(value.error());
    if (*value != std::floor(*value))
        return tl::unexpected(
            CommandLine::tr("--%1 takes a whole number, not \"%2\".").arg(option, options.value(option)));
    return static_cast<int>(*value);
}

} // namespace diorama
