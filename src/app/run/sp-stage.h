/* The board of the session's run, with the prompt that its phase calls for, clear of the snake. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_STAGE (sp_stage_get_type ())
G_DECLARE_FINAL_TYPE (SpStage, sp_stage, SP, STAGE, AdwBin)

/* From then on it follows the session by itself. */
void sp_stage_set_context (SpStage *self, SpContext *context);

/* Draws a line of moves ahead of the present run's snake. */
void sp_stage_show_path (SpStage *self, const char *moves);
/* To a screen reader, until the board next has something to say. */
void sp_stage_say (SpStage *self, const char *text);
