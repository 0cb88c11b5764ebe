/* The arrow that a hint puts on the board, beside the head that is to move. */

#pragma once

#include "app/board/sp-board-view.h"

#define SP_TYPE_HINT_MARK (sp_hint_mark_get_type ())
G_DECLARE_FINAL_TYPE (SpHintMark, sp_hint_mark, SP, HINT_MARK, GtkDrawingArea)

void sp_hint_mark_point (SpHintMark *self, SpCell head, SpDirection way);
/* Where it belongs, in the view's coordinates. FALSE while the view has no board. */
gboolean sp_hint_mark_find_place (SpHintMark *self, SpBoardView *view, GdkRectangle *place);
