/* The strip under the palette: what the present tool does, and a control for each of a tile's
 * parameters. */

#pragma once

#include "app/editor/sp-tool-palette.h"

#define SP_TYPE_TOOL_OPTIONS (sp_tool_options_get_type ())
G_DECLARE_FINAL_TYPE (SpToolOptions, sp_tool_options, SP, TOOL_OPTIONS, GtkBox)

/* Call it once. @palette must outlive the strip. */
void sp_tool_options_bind (SpToolOptions *self, SpContext *context, SpToolPalette *palette);
