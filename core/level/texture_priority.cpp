#include "core/level/texture_priority.h"

#include "core/level/level.h"
#include "core/level/section.h"

namespace diorama {

void TexturePriority::add(int page)
{
    if (std::ranges::find(pages, page) == pages.end())
        pages.push_back(page);
}

std::string sectionOf(const TexturePriority& priority)
{
    return SectionWriter(SectionKind::TexturePriority).array(priority.pages).take();
}

bool adoptTexturePriority(SectionReader& reader, Level& level)
{
    std::vector<std::int32_t>& pages = level.parts.edit<TexturePriority>().pages;
    return reader.array(pages) &&
           std::ranges::all_of(pages, [&](int page) { return page >= 0 && page < std::ssize(level.pages); });
}

} // namespace diorama
