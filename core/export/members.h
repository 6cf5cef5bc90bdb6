#pragma once

#include "core/export/export_job.h"
#include "core/level/level_names.h"

namespace diorama {

/// Generated code names this many layers, objects, frames and so on at most, so that it compiles quickly and
/// fits in LuaJIT. The rest are found by name.
inline constexpr std::size_t kMaxMembers = 2000;

/// A field of a scene's generated struct or module: a handle, or a record of further members.
struct Member {
    std::string identifier;
    std::string type;                 ///< In the runtime, such as "Sprite". Empty for a record.
    std::string call;                 ///< What finds it, such as `find("bird")`.
    const NameEntry* entry = nullptr; ///< What it stands for, unless it is a record.
    std::vector<Member> members;
};

/// Layers, objects, frames, animations and motions. Adds a note for each that is cut short.
std::vector<Member> membersOf(const LevelNames& names, const ExportJob& job);

} // namespace diorama
