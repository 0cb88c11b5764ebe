/* The board that is painted on. It turns the pointer, the keys and a gamepad into strokes, and
 * tells screen readers what is under its cursor. */

#pragma once

#include "app/editor/sp-tool-palette.h"

#define SP_TYPE_LEVEL_CANVAS (sp_level_canvas_get_type ())
G_DECLARE_FINAL_TYPE (SpLevelCanvas, sp_level_canvas, SP, LEVEL_CANVAS, AdwBin)

/* Call it once. @draft and @palette must outlive the canvas. */
void sp_level_canvas_bind (SpLevelCanvas *self, SpContext *context, SpDraft *draft,
                           SpToolPalette *palette);

/* A zoomed board scrolls, and follows the keys. */
void sp_level_canvas_set_view (SpLevelCanvas *self, gboolean show_line, guint n_played,
                               gboolean zoomed);
