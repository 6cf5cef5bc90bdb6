#pragma once

#include <functional>
#include <string>
#include <unordered_map>

namespace diorama {

/// Finds names that are not taken. Each search goes on from where the last with that stem ended, so a million
/// namesakes cost a step each.
class UnusedNames {
public:
    explicit UnusedNames(std::function<bool(const std::string&)> taken) : taken_(std::move(taken)) {}

    /// `wanted`, or the first of "wanted 2", "wanted 3" and so on that is not taken.
    std::string like(const std::string& wanted);

private:
    std::function<bool(const std::string&)> taken_;
    std::unordered_map<std::string, int> lastNumbers_;
};

inline std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& taken)
{
    return UnusedNames(taken).like(wanted);
}

} // namespace diorama
