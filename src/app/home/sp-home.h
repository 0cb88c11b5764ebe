/* Home: its pages under a view switcher, the player's ranks, and a run to continue.
 *
 * A page is any widget, and one row of the table in sp-home.c. It is made when first shown.
 *   - Home calls gtk_widget_grab_focus() on it, so its grab_focus() picks what has the keys.
 *   - When it is mapped, and whenever its cursor moves while it is, it passes the id under the
 *     cursor to sp_session_set_cursor() for SP_SCREEN_MENU.
 *   - It leaves C, Q and Ctrl+V to Home.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_HOME (sp_home_get_type ())
G_DECLARE_FINAL_TYPE (SpHome, sp_home, SP, HOME, AdwBin)

GtkWidget *sp_home_new (SpContext *context);

/* Gives the pages to the header's switcher. Home shows its own, below, when that has no room. */
void sp_home_attach_switcher (SpHome *self, AdwViewSwitcherTitle *switcher);
