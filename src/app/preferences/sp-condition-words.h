/* What unlocks a theme or a look for the snake, in words. */

#pragma once

#include "progress/sp-standing.h"

/* A line for each thing that it asks, for the caller to free. */
char *sp_describe_condition (const SpCondition *condition, const SpCatalog *catalog);
