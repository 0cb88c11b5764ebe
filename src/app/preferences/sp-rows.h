/* What Preferences and the guides share: their style, rows of plain text, and keys drawn as caps.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_PREFERENCES_RESOURCE(name) SP_RESOURCE_PATH "/preferences/" name

/* Gives a class of window its template, the style sheet, and the keys that close it. */
void sp_set_up_window_class (GtkWidgetClass *window_class, const char *template_path);

/* Neither text is markup. @subtitle may be NULL. */
AdwActionRow *sp_text_row_new (const char *title, const char *subtitle);

GtkWidget *sp_keycap_new (const char *text);
/* Fills a box with a cap for each of @keys, and returns their names for a screen reader. Keys are
 * separated by spaces; each is an accelerator, or "#" and the code of a place on the keyboard. */
char *sp_keycaps_fill (GtkBox *box, const char *keys);

/* The key that the player chose for an action of sp_list_key_actions(), in lower case; or 0. */
guint sp_get_chosen_key (GSettings *settings, const char *action);
