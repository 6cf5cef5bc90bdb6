#include "app/cli/command.h"

namespace diorama {

Subcommand checkCommand();
Subcommand formatCommand();

std::vector<Subcommand> allCommands()
{
    return {
        checkCommand(),
        formatCommand(),
    };
}

} // namespace diorama
