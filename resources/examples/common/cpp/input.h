#pragma once

/// What the player is pressing.
struct Input {
    double right = 0; ///< -1 to 1.
    double down = 0;
    bool action = false;
};
