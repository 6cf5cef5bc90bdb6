#include "core/support/unused_name.h"

namespace diorama {

std::string UnusedNames::like(const std::string& wanted)
{
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string::npos && space + 1 < wanted.size() && wanted[space] == ' ';
    const std::string stem = numbered ? wanted.substr(0, space) : wanted;
    int& number = lastNumbers_.try_emplace(stem, 1).first->second;
    std::string name = wanted;
    while (taken_(name))
        name = stem + ' ' + std::to_string(++number);
    return name;
}

} // namespace diorama
