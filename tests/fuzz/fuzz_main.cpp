// Runs libFuzzer on the parser that DIORAMA_FUZZ names, or lists the parsers. `./dev fuzz` drives it.

#include "core/support/files.h"
#include "tests/support/fuzz_targets.h"

#include <cstdlib>

namespace {

const diorama::test::FuzzTarget* target = nullptr;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter): libFuzzer calls it so.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    const char* wanted = std::getenv("DIORAMA_FUZZ");
    for (const diorama::test::FuzzTarget& each : diorama::test::fuzzTargets()) {
        if (!wanted)
            std::puts(each.name.data());
        else if (each.name == wanted)
            target = &each;
    }
    if (!target)
        std::exit(wanted ? 2 : 0);
    if (const std::filesystem::path corpus = *count > 1 ? (*arguments)[1] : ""; is_directory(corpus)) {
        for (int number = 0; const std::string& seed : target->seeds()) {
            if (!diorama::writeFileAtomically(corpus / ("seed" + std::to_string(number++)), seed))
                std::exit(1);
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it so.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    target->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
