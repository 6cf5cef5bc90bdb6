#include "core/recovery/side_copy.h"

namespace diorama {

std::filesystem::path unusedSideCopy(const std::filesystem::path& file, Branch whose)
{
    for (int number = 1;; ++number) {
        std::filesystem::path copy = file;
        copy += (whose == Branch::Ours ? ".mine" : ".theirs") + (number > 1 ? std::to_string(number) : "") +
                ".bak";
        if (std::error_code unknown; !std::filesystem::exists(copy, unknown))
            return copy;
    }
}

Result<> copyWhole(const std::filesystem::path& from, const std::filesystem::path& to)
{
    return readFile(from, kMaxJsonBytes).and_then([&](const std::string& bytes) {
        return writeFileAtomically(to, bytes);
    });
}

} // namespace diorama
