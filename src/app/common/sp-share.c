#include "app/common/sp-share.h"

#include "app/common/sp-dialogs.h"
#include "content/sp-authoring.h"
#include "content/sp-share-code.h"

#include <glib/gi18n.h>
#include <string.h>

/* The desktop opens such a file with the game. */
#define SHARED_SUFFIX ".serpent.json"
#define CHOOSER_KEY "sp-export-chooser"
#define TEXT_KEY "sp-text"

void
sp_share_rules (SpContext *context, const SpRules *rules)
{
  g_autofree char *code = sp_rules_to_share_code (rules);

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), code);
  sp_context_say (context, _ ("Code copied. A friend pastes it into their game."));
}

static void
on_export_response (GtkNativeDialog *dialog, int response, SpContext *context)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);
  g_autoptr (GObject) chooser = g_object_steal_data (G_OBJECT (parent), CHOOSER_KEY);
  const char *text = g_object_get_data (chooser, TEXT_KEY);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  if (g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                               NULL, &error))
    sp_context_say (context, _ ("Exported. A friend can drop the file on their game."));
  else
    sp_show_failure (parent, _ ("Level Not Exported"), error->message);
}

void
sp_export_rules (SpContext *context, GtkWindow *parent, const SpRules *rules)
{
  const SpCatalog *shipped = sp_catalog_get_shipped (sp_context_get_catalog (context));
  g_autofree char *name = g_strconcat (rules->id, SHARED_SUFFIX, NULL);
  GtkFileChooserNative *chooser;

  if (g_object_get_data (G_OBJECT (parent), CHOOSER_KEY) != NULL)
    return;

  chooser = gtk_file_chooser_native_new (_ ("Export Level"), parent, GTK_FILE_CHOOSER_ACTION_SAVE,
                                         _ ("_Export"), NULL);
  g_object_set_data_full (G_OBJECT (parent), CHOOSER_KEY, chooser, g_object_unref);
  g_object_set_data_full (G_OBJECT (chooser), TEXT_KEY, sp_rules_to_file_text (rules, shipped),
                          g_free);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_export_response), context);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
