/* The editor's tools, a button for each tile of the mechanics' table, the food to place and the
 * mirror.
 *
 * Signal: "changed", when the brush did.
 */

#pragma once

#include "app/common/sp-context.h"
#include "draft/sp-draft.h"

#define SP_TYPE_TOOL_PALETTE (sp_tool_palette_get_type ())
G_DECLARE_FINAL_TYPE (SpToolPalette, sp_tool_palette, SP, TOOL_PALETTE, GtkBox)

/* Call it once. @draft must outlive the palette. */
void sp_tool_palette_bind (SpToolPalette *self, SpContext *context, SpDraft *draft);
/* Makes the tools' keys work wherever the focus is in @widget. */
void sp_tool_palette_add_keys (SpToolPalette *self, GtkWidget *widget);
/* Leaves out the names under the icons. */
void sp_tool_palette_set_compact (SpToolPalette *self, gboolean compact);

/* Goes to the next tool or tile, or with -1 the previous. */
void sp_tool_palette_step (SpToolPalette *self, int step);
/* Takes its tool, and its food or tile. The mirror stays. */
void sp_tool_palette_take_brush (SpToolPalette *self, const SpBrush *brush);
/* Its food holds until the draft or the content changes. */
SpBrush sp_tool_palette_get_brush (SpToolPalette *self);
/* Of the present tool, translated and plain: what it places, and how it is used. */
char *sp_tool_palette_describe (SpToolPalette *self);
const char *sp_tool_palette_get_hint (SpToolPalette *self);
