/* Small helpers for GTK that many pages use. */

#pragma once

#include <adwaita.h>

/* Shows plain text, or hides the label if that is NULL or empty. */
void sp_label_show_text (GtkLabel *label, const char *text);
/* The same, and frees the text. */
void sp_label_take_text (GtkLabel *label, char *text);

/* Makes a label that wraps and starts at the line's start, with these style classes, which are
 * separated by spaces. */
GtkWidget *sp_label_new (const char *text, const char *styles);
/* Neither text is markup. @subtitle may be NULL. */
AdwActionRow *sp_text_row_new (const char *title, const char *subtitle);

void sp_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
/* Empties a box, a flow box, or a list box that has only rows. */
void sp_widget_remove_children (GtkWidget *box);
/* Allocates a child whose own wishes do not matter. GTK insists that it is measured first. */
void sp_widget_place (GtkWidget *child, const GtkAllocation *place);

/* Makes Esc and Ctrl+W close windows of this class. */
void sp_window_class_add_closing_keys (GtkWidgetClass *window_class);
void sp_widget_set_accessible_name (GtkWidget *widget, const char *name);
void sp_row_set_accessible_description (GtkAccessible *row, const char *description);

/* The program's window that has the keys, or NULL. */
GtkWindow *sp_find_active_window (void);
/* The popover that has the focus, or NULL. */
GtkWidget *sp_find_open_popover (GtkWindow *window);
/* Closes the one that is open, if any. A popover that is destroyed while open keeps its grab. */
void sp_close_popover (GtkWindow *window);
