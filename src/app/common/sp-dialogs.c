#include "app/common/sp-dialogs.h"

#include <glib/gi18n.h>

AdwMessageDialog *
sp_dialog_new (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  /* In libadwaita 1.2 a screen reader gets only the heading. */
  if (body != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    body, -1);
  return ADW_MESSAGE_DIALOG (dialog);
}

void
sp_show_failure (GtkWindow *parent, const char *heading, const char *reason)
{
  AdwMessageDialog *dialog = sp_dialog_new (parent, heading, reason);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}
