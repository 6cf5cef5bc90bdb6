#pragma once

#include "core/scene/properties.h"
#include "tests/support/workloads.h"

namespace diorama::test {

/// Any value that the property accepts, with every digit in use and awkward names among them. Names and paths
/// lead nowhere, so it suits tests of the model and the file, not of the picture.
Value arbitraryValue(const PropertyInfo& property, SeededRandom& random);

/// About one field in three is changed.
template <class Owner>
Owner arbitrary(SeededRandom& random)
{
    Owner owner{};
    for (const Property<Owner>& property : propertiesOf<Owner>()) {
        if (random.below(3) == 0)
            property.set(owner, arbitraryValue(property, random));
    }
    return owner;
}

/// A few layers of nested objects, with every part of the settings.
Scene arbitraryScene(std::uint64_t seed);

} // namespace diorama::test
