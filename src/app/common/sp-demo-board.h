/* A board that plays by itself: a bot's games for half a minute, or a lesson three times.
 *
 * It moves only while it is shown in the active window and animations are on.
 */

#pragma once

#include "app/common/sp-context.h"
#include "play/sp-demo.h"

#define SP_TYPE_DEMO_BOARD (sp_demo_board_get_type ())
G_DECLARE_FINAL_TYPE (SpDemoBoard, sp_demo_board, SP, DEMO_BOARD, GtkWidget)

/* Once, before anything else. */
void sp_demo_board_set_context (SpDemoBoard *self, SpContext *context);
/* Rules for one player. */
void sp_demo_board_set_rules (SpDemoBoard *self, const SpRules *rules, SpDemoKind kind);
