/* Workarounds for GTK and libadwaita. Only this folder may rely on the insides of their widgets.
 * Each piece says which version needs it, so that it can go when the minimum version rises. */

#pragma once

#include <adwaita.h>

/* Before GTK 4.12, which has gtk_list_item_set_accessible_label() and gtk_list_view_scroll_to():
 * the widget around the item's child, which takes the focus and is what a screen reader names. */
GtkWidget *sp_list_item_get_widget (GtkListItem *item);

/* GTK 4.8 warns if a list gets shorter during an animated scroll. This ends the animation. */
void sp_scrollable_stop (GtkScrollable *scrollable);

/* GTK 4.8 gives no name to the button inside a drop-down, which takes the focus. This keeps it
 * named by the drop-down's tooltip and its chosen string. */
void sp_drop_down_keep_named (GtkDropDown *drop_down);

/* GTK 4.8 lets a screen reader read the pages that @stack does not show. This hides them. */
void sp_view_stack_hide_covered_pages (AdwViewStack *stack);

/* In GTK 4.8 a clicked widget can outlive its window, and the icon of a tab warns if it does. This
 * sends clicks to the tab itself, in every view switcher inside @widget. */
void sp_view_switchers_take_clicks (GtkWidget *widget);

/* In libadwaita 1.2 @title claims to have no room for its switcher until it is first laid out, and
 * a bar that believed it would slide away at every launch. This has the bar that @guess reveals
 * follow @title from then on. */
void sp_view_switcher_title_take_over (AdwViewSwitcherTitle *title, GBinding *guess);

/* Every version: a spin button has no setting that leaves the wheel to the list around it. */
void sp_spin_button_ignore_wheel (GtkSpinButton *spin);

/* Every version: children do not inherit a direction, so this sets it on all of them. */
void sp_widget_keep_left_to_right (GtkWidget *widget);

/* Every version: there is no call to repaint part of a drawing area. But the Cairo renderer plays
 * an area's recording back wherever it repaints, and this has it repaint @places. They show
 * anything new only if the recording shares an image that has changed. Other renderers keep a copy.
 */
void sp_snapshot_replay_places (GtkSnapshot *snapshot, const graphene_rect_t *places, guint count);

/* Has a screen reader say @text, wherever the focus is. Before GTK 4.14, which has a call for that,
 * the text becomes the name of the active window: Orca reads no other change outside the focus. */
void sp_announce (GtkWidget *widget, const char *text);

/* GTK 4.8 has a screen reader say "GtkImage" before a button with an icon, and "GtkListBox" before
 * a group of preferences. GTK 4.22 names a menu item after a label that it hides from the reader,
 * so that it has no name. This mends each as the focus comes to it in @window. */
void sp_window_mend_spoken_names (GtkWindow *window);

/* Every version: Tab enters a widget by its grab_focus(), and so skips all that comes before a
 * page's default control. As the focus() of an AdwBin, this goes through the child in order. */
gboolean sp_bin_focus_in_order (GtkWidget *bin, GtkDirectionType direction);

/* In GTK 4.8 a scrolled window with nothing to focus traps Tab, and Orca says nothing of one that
 * takes the focus itself. This gives the focus to its viewport, as a group of that name. */
void sp_scrolled_window_take_tab (GtkScrolledWindow *scroller, const char *name);
