/* A scrolling list of rows under headings, which has widgets only for the rows near the view.
 *
 * It is filled by sp_grouped_list_begin(), any number of groups and items, and
 * sp_grouped_list_end(). Filling it again keeps the rows, the scroll position and the focus. Items
 * are borrowed until it is next filled.
 *
 * Signal: "activated" (guint position), from Enter or a double click.
 */

#pragma once

#include <adwaita.h>

#define SP_TYPE_GROUPED_LIST (sp_grouped_list_get_type ())
G_DECLARE_FINAL_TYPE (SpGroupedList, sp_grouped_list, SP, GROUPED_LIST, AdwBin)

/* Shows @item in @row, and returns what a screen reader should call it. */
typedef char *(*SpRowShowFunc) (GtkWidget *row, gconstpointer item, gpointer data);

/* Once, before it is filled. @name is for a screen reader, and @type is that of the rows. */
void sp_grouped_list_set_up (SpGroupedList *self, const char *name, GType type, SpRowShowFunc show,
                             gpointer data);
/* Makes it a full-width menu with one selected row, instead of cards. The list owns the result. */
GtkSingleSelection *sp_grouped_list_make_menu (SpGroupedList *self);
/* For costly rows, of which GTK would build 200 at once: the view gets them as it nears them. */
void sp_grouped_list_grow_on_scrolling (SpGroupedList *self);
/* What cards are replaced by while there are none. The description is markup. */
void sp_grouped_list_set_placeholder (SpGroupedList *self, const char *icon, const char *title,
                                      const char *description);

void sp_grouped_list_begin (SpGroupedList *self);
/* A group shows only if items follow. @note stands beside the title, and may be NULL. */
void sp_grouped_list_add_group (SpGroupedList *self, const char *title, const char *note);
void sp_grouped_list_add (SpGroupedList *self, gconstpointer item);
void sp_grouped_list_end (SpGroupedList *self);
/* Shows the same items again. */
void sp_grouped_list_refresh (SpGroupedList *self);

/* NULL past the end. */
gconstpointer sp_grouped_list_get_item (SpGroupedList *self, guint position);

/* Call it before filling: GTK cannot scroll among rows that it has not laid out, or among none. */
void sp_grouped_list_scroll_to_top (SpGroupedList *self);
void sp_grouped_list_scroll_to (SpGroupedList *self, guint position);
/* Scrolls to a row and gives it the focus. FALSE past the end. */
gboolean sp_grouped_list_focus_row (SpGroupedList *self, guint position);
/* The same once the list is laid out, with the rest of the row's group in view too. */
void sp_grouped_list_open_at (SpGroupedList *self, guint position);
/* A GtkShortcutFunc that moves the focus by an int32 number of rows. */
gboolean sp_grouped_list_move_focus (GtkWidget *widget, GVariant *step, gpointer data);
