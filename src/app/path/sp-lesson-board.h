/* A small board on which the engine plays a challenge's solution, over and over.
 *
 * It plays only while it is shown, and comes to rest after a few rounds so that the process can.
 */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-rules.h"

#include <adwaita.h>

#define SP_TYPE_LESSON_BOARD (sp_lesson_board_get_type ())
G_DECLARE_FINAL_TYPE (SpLessonBoard, sp_lesson_board, SP, LESSON_BOARD, AdwBin)

/* Starts afresh. @rules have a solution, and it keeps nothing of either but copies. */
void sp_lesson_board_play (SpLessonBoard *self, const SpRules *rules, const SpTheme *theme);
