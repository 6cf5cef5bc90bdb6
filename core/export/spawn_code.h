#pragma once

// The spawn functions of a scene's generated struct or module.

#include "core/export/type_code.h"

namespace diorama {

struct SpawnCode {
    std::string functions;
    std::string classes; ///< Lua: annotations of the tables of arguments.
    std::string fields;  ///< Lua: annotations of the functions.
};

/// Adds a note for each binding that a spawn cannot apply.
SpawnCode spawnCodeOf(const ExportJob& job, const TypeCode& types);

} // namespace diorama
