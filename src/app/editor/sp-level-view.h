/* Draws a draft: its map, the cell that has a problem, its winning line, and where a brush is. */

#pragma once

#include "app/common/sp-context.h"
#include "draft/sp-draft.h"

#define SP_TYPE_LEVEL_VIEW (sp_level_view_get_type ())
G_DECLARE_FINAL_TYPE (SpLevelView, sp_level_view, SP, LEVEL_VIEW, GtkWidget)

typedef enum
{
  SP_CURSOR_HIDDEN,
  SP_CURSOR_POINTER,
  SP_CURSOR_KEYBOARD,
} SpCursorStyle;

/* @draft must outlive it. */
GtkWidget *sp_level_view_new (SpContext *context, SpDraft *draft);

/* Shows the game after so many moves of the winning line, and the way on from there. */
void sp_level_view_set_show_line (SpLevelView *self, gboolean show_line, guint n_played);
/* Zoomed, it asks for enough room to make each cell easy to hit. */
void sp_level_view_set_zoomed (SpLevelView *self, gboolean zoomed);
/* Shows the brush's mirrors, and the cells that it would paint from @spot. */
void sp_level_view_set_cursor (SpLevelView *self, const SpBrush *brush, SpSheetSpot spot,
                               SpCursorStyle style);

/* Whether the point is on a cell. If it is not, the nearest is given. */
gboolean sp_level_view_find_spot (SpLevelView *self, double x, double y, SpSheetSpot *spot);
cairo_rectangle_t sp_level_view_get_cell (SpLevelView *self, SpSheetSpot spot);
