#include "app/cli/command.h"

namespace diorama {

Subcommand benchCommand();
Subcommand checkCommand();
Subcommand renderCommand();
Subcommand exportCommand();
Subcommand formatCommand();
Subcommand importCommand();
Subcommand packCommand();

std::vector<Subcommand> allCommands()
{
    return {
        renderCommand(), exportCommand(), importCommand(), checkCommand(),
        formatCommand(), benchCommand(),  packCommand(),
    };
}

} // namespace diorama
