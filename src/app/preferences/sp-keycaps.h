/* Keys drawn as caps: the standard ones, and those that the player chose. */

#pragma once

#include <gtk/gtk.h>

GtkWidget *sp_keycap_new (const char *text);
/* Fills a box with a cap for each of @keys, and returns their names for a screen reader. Keys are
 * separated by spaces; each is an accelerator, or "#" and the code of a place on the keyboard. */
char *sp_keycaps_fill (GtkBox *box, const char *keys);

/* The key that the player chose for an action of sp_list_key_actions(), in lower case; or 0. */
guint sp_get_chosen_key (GSettings *settings, const char *action);
