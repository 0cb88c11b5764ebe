/* The main window's header bar: where the player is, the way back, the menu, and in a series of
 * challenges the streak and the last result.
 *
 * Signal: "menu-toggled" (gboolean open).
 */

#pragma once

#include "app/home/sp-home.h"

#define SP_TYPE_HEADER (sp_header_get_type ())
G_DECLARE_FINAL_TYPE (SpHeader, sp_header, SP, HEADER, AdwBin)

/* Once it is made. The header then switches among its pages. */
void sp_header_set_home (SpHeader *self, SpHome *home);
void sp_header_open_menu (SpHeader *self);
void sp_header_set_context (SpHeader *self, SpContext *context);
