/* The rows of Quick Play's list, and what the preview says of those that are modes. */

#pragma once

#include "app/common/sp-choice.h"
#include "app/common/sp-rules-preview.h"

/* A mode's number is the screen that it opens. The daily challenge is a game like any other. */
#define SP_MODE_ROW_DAILY SP_SCREEN_GAME

/* Of SpChoice, for the caller to unref. */
GPtrArray *sp_list_start_choices (const SpCatalog *catalog);

/* For any mode but the daily challenge. */
void sp_preview_mode (SpRulesPreview *preview, SpContext *context, const SpChoice *choice);
