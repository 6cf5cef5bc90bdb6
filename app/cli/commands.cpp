#include "app/cli/command.h"

namespace diorama {

Subcommand benchCommand();
Subcommand checkCommand();
Subcommand renderCommand();
Subcommand formatCommand();

std::vector<Subcommand> allCommands()
{
    return {
        renderCommand(),
        checkCommand(),
        formatCommand(),
        benchCommand(),
    };
}

} // namespace diorama
