#pragma once

#include "core/io/json_cursor.h"
#include "core/support/files.h"
#include "core/support/progress.h"

namespace diorama {

inline constexpr std::uintmax_t kMaxJsonBytes = std::uintmax_t{8} << 30;
inline constexpr int kMaxJsonDepth = 100;
/// These two count what is held at once, so not what a visitor has dropped.
inline constexpr std::size_t kMaxJsonValues = 8'000'000;
inline constexpr std::size_t kMaxJsonCharacters = std::size_t{1} << 30;

/// Bytes to parse, from memory or from a file a block at a time.
class JsonSource {
public:
    /// `text` must outlive this.
    explicit JsonSource(std::string_view text);
    static Result<JsonSource> open(const std::filesystem::path& path, Progress progress = {});

    /// Empty at the end, and after a failure.
    std::string_view nextBlock();
    /// Why it ended early, if it did.
    const std::optional<Error>& failure() const { return failure_; }

private:
    std::string_view text_;
    FileHandle file_;
    std::string name_;
    std::vector<char> block_;
    double size_ = 1;
    double done_ = 0;
    Progress progress_;
    std::optional<Error> failure_;
};

/// Sees each value of a file as it is parsed, and decides what stays in memory.
class JsonVisitor {
public:
    enum class Next { Keep, Drop, Stop };

    virtual ~JsonVisitor() = default;
    /// An array or an object has begun; its children are not there yet.
    virtual void opened(const JsonCursor&) {}
    /// Any value is complete. The root comes last.
    virtual Next finished(const JsonCursor& value) = 0;
};

/// Parses JSON, with or without a BOM and comments. Fails on broken syntax and past a limit; a duplicate key
/// goes to the tape's problems.
Result<> streamJson(JsonSource& source, JsonTape& tape, JsonVisitor& visitor);

} // namespace diorama
