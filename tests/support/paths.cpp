#include "tests/support/paths.h"

namespace diorama::test {

std::filesystem::path sourcePath(const std::filesystem::path& relative)
{
    return SOURCE_DIR / relative;
}

std::filesystem::path dataPath(const std::filesystem::path& relative)
{
    return sourcePath("tests/data") / relative;
}

std::filesystem::path corpusPath(const std::filesystem::path& relative)
{
    return (CORPUS_DIR / relative).lexically_normal();
}

std::filesystem::path programPath()
{
    return std::filesystem::path(BINARY_DIR) / "diorama";
}

} // namespace diorama::test
