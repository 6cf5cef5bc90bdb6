#pragma once

// Small files of the formats that no library here writes.

#include "tests/support/art.h"

namespace diorama::test {

inline constexpr Color kRed{255, 0, 0};
inline constexpr Color kBlue{0, 0, 255};
inline constexpr std::uint32_t kBc1 = 0x83F1;

std::string jpegOf(const Picture& picture, int orientation = 1);
/// 4 by 8 in BC1: a red block, then a blue one.
std::string redThenBlue();
std::string ktx2File(std::uint32_t vulkanFormat, const std::string& level, std::uint32_t transfer = 2,
                     const std::string& orientation = {}, std::uint32_t scheme = 0,
                     std::uint32_t plainSize = 0);
std::string pvrFile(std::uint32_t format, const std::string& blocks, std::optional<bool> upward = {},
                    std::uint32_t width = 4);
/// A block of one colour.
std::string astcBlock(Color color);
std::string astcFile();
std::string zstdStored(const std::string& bytes);
std::map<std::string, std::string> oneOfEachFormat();

} // namespace diorama::test
