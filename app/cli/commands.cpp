#include "app/cli/command.h"

namespace diorama {

Command checkCommand();
Command formatCommand();

std::vector<Command> allCommands()
{
    return {
        checkCommand(),
        formatCommand(),
    };
}

} // namespace diorama
