/* The main window's header bar: where the player is, the way back, the menu, and in a series of
 * challenges the streak and the last result.
 *
 * Signal: "menu-toggled" (gboolean open).
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_HEADER (sp_header_get_type ())
G_DECLARE_FINAL_TYPE (SpHeader, sp_header, SP, HEADER, AdwBin)

void sp_header_open_menu (SpHeader *self);
void sp_header_set_context (SpHeader *self, SpContext *context);
