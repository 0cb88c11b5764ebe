/* What stands beside a board: the name and task, the score, the meters, the figures, the legend. */

#pragma once

#include "app/common/sp-context.h"
#include "app/run/sp-split-list.h"

#define SP_TYPE_RUN_PANEL (sp_run_panel_get_type ())
G_DECLARE_FINAL_TYPE (SpRunPanel, sp_run_panel, SP, RUN_PANEL, AdwBin)

/* From then on it follows the session by itself. */
void sp_run_panel_set_context (SpRunPanel *self, SpContext *context);
/* Lies flat, to go above the board. */
void sp_run_panel_set_compact (SpRunPanel *self, gboolean compact);
SpSplitList *sp_run_panel_get_splits (SpRunPanel *self);
