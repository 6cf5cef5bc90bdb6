#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace diorama {

/// A name that millions of sprites repeat, in four bytes. Equal names give equal symbols on every thread and
/// in every scene, so the text is kept for the life of the program.
class Symbol {
public:
    Symbol() = default;
    Symbol(std::string_view text);
    Symbol(const std::string& text) : Symbol(std::string_view(text)) {}
    Symbol(const char* text) : Symbol(std::string_view(text)) {}

    const std::string& str() const;
    bool empty() const { return index_ == 0; }
    /// For hashing. It differs from run to run, so never order output by it.
    std::uint32_t index() const { return index_; }
    bool operator==(const Symbol&) const = default;

private:
    std::uint32_t index_ = 0;
};

} // namespace diorama
