#include "app/custom/sp-save-dialog.h"

#include "app/common/sp-dialogs.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-creations.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

#define LONGEST_NAME 160

typedef struct
{
  GtkWidget *page;
  SpContext *context;
  SpRules *mix; /* still has the description and the reward of its preset */
  SpRules *named;
  SpRules *preset;
  SpPresetSavedFunc saved;
} Saving;

static void
free_saving (gpointer data, GClosure *closure)
{
  Saving *saving = data;

  g_clear_pointer (&saving->preset, sp_rules_unref);
  sp_rules_unref (saving->named);
  sp_rules_unref (saving->mix);
  g_free (saving);
}

static char *
name_copy (const SpRules *preset)
{
  return g_strdup_printf (_ ("%s (Copy)"), sp_translate_name (preset->name));
}

static char *
read_name (AdwMessageDialog *dialog, const Saving *saving, gboolean replaces)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  if (!replaces && saving->preset != NULL && g_str_equal (name, saving->preset->name))
    return name_copy (saving->preset);
  return g_strdup (*name != '\0' ? name : saving->named->name);
}

static void
on_response (AdwMessageDialog *dialog, const char *response, const Saving *saving)
{
  SpContentWatcher *watcher = sp_context_get_watcher (saving->context);
  gboolean replaces = g_str_equal (response, "replace");
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *id = NULL;

  if (g_str_equal (response, "cancel"))
    return;

  name = read_name (dialog, saving, replaces);
  sp_content_watcher_refresh (watcher);
  id = sp_save_preset (
      sp_content_watcher_get_catalog (watcher), sp_content_watcher_get_player_folder (watcher),
      replaces ? saving->mix : saving->named, name, replaces ? saving->preset->id : NULL, &error);
  if (id == NULL)
    {
      sp_show_failure (GTK_WINDOW (gtk_widget_get_root (saving->page)),
                       _ ("Could Not Save the Preset"), error->message);
      return;
    }

  sp_content_watcher_refresh (watcher);
  sp_context_say (saving->context, saving->preset != NULL && !g_str_equal (id, saving->preset->id)
                                       ? _ ("Saved as a copy, in Quick Play and Create")
                                       : _ ("Saved in Quick Play and Create"));
  saving->saved (saving->page, id);
}

static const char *
explain (const SpCatalog *catalog, const SpRules *preset, gboolean replaceable)
{
  if (preset == NULL || replaceable)
    return NULL;
  if (sp_catalog_get_origin (catalog, preset) == SP_ORIGIN_SHIPPED)
    return _ ("This preset comes with the game, so your changes are saved as a copy.");
  return _ ("The game never rewrites a file that someone wrote or changed, so your changes are "
            "saved as a copy.");
}

void
sp_ask_to_save_mix (GtkWidget *page, SpContext *context, const SpRules *mix, const SpRules *named,
                    const SpRules *preset, SpPresetSavedFunc saved)
{
  const SpCatalog *catalog = sp_context_get_catalog (context);
  const char *folder = sp_content_watcher_get_player_folder (sp_context_get_watcher (context));
  gboolean replaceable = preset != NULL && sp_preset_is_replaceable (catalog, folder, preset->id);
  const char *usual = replaceable ? "replace" : "new";
  g_autofree char *name = preset != NULL && !replaceable
                              ? name_copy (preset)
                              : g_strdup (replaceable ? preset->name : named->name);
  AdwMessageDialog *dialog =
      sp_dialog_new (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Save as a Preset"),
                     explain (catalog, preset, replaceable));
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "max-length", LONGEST_NAME, "activates-default", TRUE, NULL);
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){ page,
                      context,
                      sp_rules_ref (mix),
                      sp_rules_ref (named),
                      preset != NULL ? sp_rules_ref (preset) : NULL,
                      saved };
  gtk_editable_set_text (GTK_EDITABLE (entry), name);
  sp_widget_set_accessible_name (entry, _ ("Name"));
  adw_message_dialog_set_extra_child (dialog, entry);

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "new",
                                    preset != NULL ? _ ("Save a C_opy") : _ ("_Save"), NULL);
  if (replaceable)
    adw_message_dialog_add_response (dialog, "replace", _ ("_Save"));
  adw_message_dialog_set_response_appearance (dialog, usual, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, usual);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), saving, free_saving, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}
