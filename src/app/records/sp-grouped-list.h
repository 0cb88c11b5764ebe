/* A scrolling list of cards under headings, which has widgets only for the rows near the view.
 *
 * It is filled by sp_grouped_list_begin(), any number of groups and items, and
 * sp_grouped_list_end(). Filling it again keeps the scroll position and the focus. Items are
 * borrowed until it is next filled.
 *
 * Signal: "activated" (GtkWidget *row), from Enter or a double click.
 */

#pragma once

#include <adwaita.h>

#define SP_TYPE_GROUPED_LIST (sp_grouped_list_get_type ())
G_DECLARE_FINAL_TYPE (SpGroupedList, sp_grouped_list, SP, GROUPED_LIST, AdwBin)

/* Shows @item in @row, and returns what a screen reader should call it. */
typedef char *(*SpRowShowFunc) (GtkWidget *row, gconstpointer item);

/* Once, before it is filled. @name is for a screen reader. */
void sp_grouped_list_set_up (SpGroupedList *self, const char *name, GType type, SpRowShowFunc show);
/* What shows while there are no items. The description is markup. */
void sp_grouped_list_set_placeholder (SpGroupedList *self, const char *icon, const char *title,
                                      const char *description);

void sp_grouped_list_begin (SpGroupedList *self);
/* A group shows only if items follow. @note stands beside the title, and may be NULL. */
void sp_grouped_list_add_group (SpGroupedList *self, const char *title, const char *note);
void sp_grouped_list_add (SpGroupedList *self, gconstpointer item);
void sp_grouped_list_end (SpGroupedList *self);

guint sp_grouped_list_get_length (SpGroupedList *self);
/* Call it before filling: GTK cannot scroll among rows that it has not laid out, or among none. */
void sp_grouped_list_scroll_to_top (SpGroupedList *self);
/* Scrolls to a row and gives it the focus, as soon as the list shows. */
void sp_grouped_list_focus_row (SpGroupedList *self, guint position);
