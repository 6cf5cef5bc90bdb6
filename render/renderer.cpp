#include "core/level/basics.h"
