#include "core/support/error.h"

namespace diorama {

std::string Error::str(Text::Translator translator) const
{
    std::string result = file;
    if (!file.empty())
        result += line > 0 ? ":" + std::to_string(line) + ": " : ": ";
    if (!path.empty())
        result += path + ": ";
    return result + message.str(translator);
}

} // namespace diorama
