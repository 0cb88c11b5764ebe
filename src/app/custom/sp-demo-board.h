/* A board on which a bot plays one game after another.
 *
 * It moves only while it is shown in the active window and animations are on. Without them it is a
 * still picture from some way into a game.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_DEMO_BOARD (sp_demo_board_get_type ())
G_DECLARE_FINAL_TYPE (SpDemoBoard, sp_demo_board, SP, DEMO_BOARD, GtkWidget)

/* Once, before anything else. */
void sp_demo_board_set_context (SpDemoBoard *self, SpContext *context);
/* Rules for one player. */
void sp_demo_board_set_rules (SpDemoBoard *self, const SpRules *rules);
