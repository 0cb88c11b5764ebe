/* The choice of GTK's renderer. */

#pragma once

#include <gtk/gtk.h>

/* Asks for Cairo where GL would only be emulated, unless the player has chosen. It sets variables
 * of the environment, so it comes before GTK and before any thread. */
void sp_choose_renderer (void);

/* For starting another program: it has the player's own environment, without those variables. */
GAppLaunchContext *sp_new_launch_context (GdkDisplay *display);

/* For a widget that is realized. */
gboolean sp_widget_has_cairo_renderer (GtkWidget *widget);
