#pragma once

#include "core/art/sheet.h"

namespace diorama {

/// Reads each texture's files once and keeps the result. Safe to use from several threads.
class ArtLibrary {
public:
    ArtLibrary();
    ~ArtLibrary();

    /// The same pointer until a setting that affects the art changes or its files are read again.
    Result<std::shared_ptr<const Sheet>> sheet(const Texture& texture);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace diorama
