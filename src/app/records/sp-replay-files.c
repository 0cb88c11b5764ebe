#include "app/records/sp-replay-files.h"

#include "app/common/sp-dialogs.h"
#include "app/records/sp-replay-checks.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>

/* Kept on the window, so that it ends when the window closes or another one begins. */
#define CHOOSER_KEY "sp-replay-chooser"

#define REPLAY_KEY "sp-replay-to-save"

void
sp_open_replay (SpContext *context, GtkWindow *parent, const char *path)
{
  g_autofree char *name = sp_fit_file_name (path);
  /* Translators: %s is the name of a replay file. */
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);

  sp_check_replay_file (context, parent, path, heading, sp_watch_replay);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static GtkFileChooser *
new_chooser (GtkWindow *parent, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, parent, action, NULL, NULL);

  g_object_set_data_full (G_OBJECT (parent), CHOOSER_KEY, chooser, g_object_unref);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("Replays"), "*.json");
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("All Files"), "*");
  return GTK_FILE_CHOOSER (chooser);
}

static void
save (SpContext *context, GtkWindow *parent, const SpReplay *replay, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = sp_fit_file_name (path);
  /* Translators: %s is the name of a file. */
  g_autofree char *message = g_strdup_printf (_ ("Replay saved as “%s”"), name);

  if (sp_replay_save (replay, path, &error))
    sp_context_say (context, message);
  else
    sp_show_failure (parent, _ ("Cannot Save Replay"), error->message);
}

static void
on_chosen (GtkNativeDialog *chooser, int response, SpContext *context)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (chooser);
  const SpReplay *to_save = g_object_get_data (G_OBJECT (chooser), REPLAY_KEY);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (parent == NULL)
    return;

  if (path != NULL && to_save != NULL)
    save (context, parent, to_save, path);
  else if (path != NULL)
    sp_open_replay (context, parent, path);
  else if (file != NULL)
    sp_show_failure (parent, _ ("Cannot Use That Place"), _ ("Choose a folder on this computer."));
  g_object_set_data (G_OBJECT (parent), CHOOSER_KEY, NULL);
}

static void
show_chooser (GtkFileChooser *chooser, SpContext *context)
{
  g_signal_connect (chooser, "response", G_CALLBACK (on_chosen), context);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sp_choose_replay (SpContext *context, GtkWindow *parent)
{
  show_chooser (new_chooser (parent, _ ("Open Replay"), GTK_FILE_CHOOSER_ACTION_OPEN), context);
}

/* "easy-2026-12-25-1403.serpent-replay.json", whose ending the desktop knows. The id may be
 * anyone's text, so only its plain letters are kept. */
static char *
suggest_name (const SpReplay *replay)
{
  g_autofree char *id = g_strndup (replay->rules->id, 64);
  g_autofree char *date =
      replay->date != NULL ? g_date_time_format (replay->date, "-%F-%H%M") : g_strdup ("");

  return g_strconcat (g_strcanon (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-'), date,
                      ".serpent-replay.json", NULL);
}

void
sp_save_replay_as (SpContext *context, GtkWindow *parent, const SpReplay *replay)
{
  GtkFileChooser *chooser = new_chooser (parent, _ ("Save Replay"), GTK_FILE_CHOOSER_ACTION_SAVE);
  g_autofree char *name = suggest_name (replay);

  gtk_file_chooser_set_current_name (chooser, name);
  g_object_set_data_full (G_OBJECT (chooser), REPLAY_KEY, sp_replay_ref (replay),
                          (GDestroyNotify) sp_replay_unref);
  show_chooser (chooser, context);
}
