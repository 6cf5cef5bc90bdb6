#pragma once

#include "core/art/picture.h"
#include "core/support/files.h"

struct png_struct_def;
struct png_info_def;

namespace diorama {

/// Writes a PNG that is too large to hold, some rows at a time. The file appears whole or not at all.
class PngStream {
public:
    PngStream(const std::filesystem::path& path, int width, int height);
    PngStream(const PngStream&) = delete;
    PngStream& operator=(const PngStream&) = delete;
    ~PngStream();

    /// The next row: RGBA with straight alpha. False once anything has failed; `commit` says why.
    bool write(const std::uint8_t* row);
    /// Call it after the last row.
    [[nodiscard]] Result<> commit();

private:
    template <class Step>
    bool attempt(Step step);

    std::filesystem::path path_;
    AtomicFile file_;
    png_struct_def* png_ = nullptr;
    png_info_def* info_ = nullptr;
    bool encodes_ = true;
    bool writes_ = true;
};

} // namespace diorama
