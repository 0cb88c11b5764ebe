/* Lays its children in as many lines as they need. Unlike GtkFlowBox it wraps them in nothing, so
 * the arrows and a gamepad move straight between the buttons inside them.
 *
 * With "column-width" the children stand in equal columns at least that wide. Without it each takes
 * its natural width, and they share what is left of their line. "spacing" lies between them.
 */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_WRAP_BOX (sp_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (SpWrapBox, sp_wrap_box, SP, WRAP_BOX, GtkWidget)

void sp_wrap_box_append (SpWrapBox *self, GtkWidget *child);
void sp_wrap_box_remove_all (SpWrapBox *self);
