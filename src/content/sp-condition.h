/* Builds the conditions of achievements and themes from their settings. */

#pragma once

#include "content/sp-loader.h"

SpCondition *sp_loader_build_condition (SpLoader *loader, const SpSetting *setting);
void sp_condition_free (SpCondition *condition);
