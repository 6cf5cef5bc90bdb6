#pragma once

#include "core/support/text.h"

#include <tl/expected.hpp>

namespace diorama {

/// What went wrong and where. Bad input returns one of these; a broken invariant asserts.
struct Error {
    std::string file;
    std::string path; ///< JSON Pointer, or whatever names a place in the file's format.
    Text message;
    int line = 0; ///< From 1; 0 if unknown.

    /// "forest.scene.json:14: /layers/0/sprites/3/alpha: expected 0 to 1, found 1.5"
    std::string str(Text::Translator translator = nullptr) const;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

} // namespace diorama
