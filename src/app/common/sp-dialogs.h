/* Message dialogs. Later libadwaita deprecates their type, so they are made only here. */

#pragma once

#include <adwaita.h>

/* Over @parent, with no buttons yet and not yet presented. Both texts are plain, or NULL. */
AdwMessageDialog *sp_dialog_new (GtkWindow *parent, const char *heading, const char *body);
/* Presents one whose only button closes it. */
void sp_show_failure (GtkWindow *parent, const char *heading, const char *reason);
