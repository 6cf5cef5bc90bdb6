#include "app/cli/command.h"

namespace diorama {

Subcommand benchCommand();
Subcommand checkCommand();
Subcommand renderCommand();
Subcommand exportCommand();
Subcommand formatCommand();
Subcommand importCommand();
Subcommand mergeCommand();
Subcommand packCommand();

std::vector<Subcommand> allCommands()
{
    return {
        renderCommand(), exportCommand(), importCommand(), checkCommand(),
        formatCommand(), benchCommand(),  mergeCommand(),  packCommand(),
    };
}

} // namespace diorama
