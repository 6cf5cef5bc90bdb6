#pragma once

#include "core/scene/property.h"

#include <QString>

namespace diorama {

/// What becomes of a number: `old * scale + offset`. A scale of 0 replaces it.
struct NumberChange {
    double scale = 0;
    double offset = 0;

    double applyTo(double old) const { return old * scale + offset; }
};

/// What a user sees for one of `unit`: radians are shown as degrees.
double displayFactor(Unit unit);

/// Reads what was typed into a field: + - * / ^, brackets, "pi", a decimal point or comma, and the unit's own
/// suffixes ("1.5s", "50%", "2rad"). "+=", "-=", "*=" or "/=" in front changes each old value instead.
/// The result is in `unit`, not as displayed. Nothing if it is not finite arithmetic.
std::optional<NumberChange> parseNumberChange(QString text, Unit unit);

} // namespace diorama
