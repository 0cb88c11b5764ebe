#include "app/records/sp-unsaved-dialog.h"

#include "app/common/sp-dialogs.h"
#include "config.h"
#include "content/sp-locations.h"

#include <glib/gi18n.h>

/* Kept on the window, from the first question until the player stays or quits. */
#define QUITTING_KEY "sp-quitting"

typedef struct
{
  SpStore *store;
  GtkWindow *window;
  void (*quit) (GtkWindow *window);
  GtkFileChooserNative *chooser;
} Quitting;

static void ask (Quitting *quitting, const char *reason);
static void choose_folder (Quitting *quitting);

static void
free_quitting (gpointer data)
{
  g_clear_object (&((Quitting *) data)->chooser);
  g_free (data);
}

static void
stay (Quitting *quitting)
{
  g_object_set_data (G_OBJECT (quitting->window), QUITTING_KEY, NULL);
}

static void
leave (Quitting *quitting)
{
  const Quitting last = *quitting;

  stay (quitting);
  last.quit (last.window);
}

static void
try_saving (Quitting *quitting)
{
  if (sp_store_has_unsaved_changes (quitting->store))
    sp_store_sync (quitting->store);
  if (sp_store_get_saving_fault (quitting->store) != NULL)
    ask (quitting, sp_store_get_saving_fault (quitting->store));
  else
    leave (quitting);
}

static void
on_response (Quitting *quitting, const char *response, GtkWindow *dialog)
{
  /* The window may close now, and libadwaita 1.2 would use it afterwards. */
  gtk_window_set_transient_for (dialog, NULL);
  if (g_str_equal (response, "retry"))
    try_saving (quitting);
  else if (g_str_equal (response, "elsewhere"))
    choose_folder (quitting);
  else if (g_str_equal (response, "quit"))
    leave (quitting);
  else
    stay (quitting);
}

static void
present (Quitting *quitting, AdwMessageDialog *dialog, const char *default_response)
{
  adw_message_dialog_set_default_response (dialog, default_response);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), quitting);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
ask (Quitting *quitting, const char *reason)
{
  g_autofree char *body = g_strdup_printf (
      "%s\n\n%s", _ ("Your latest results and any unfinished run will be lost if you quit now."),
      reason);
  AdwMessageDialog *dialog = sp_dialog_new (quitting->window, _ ("Progress Not Saved"), body);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "quit", _ ("_Quit Anyway"),
                                    "elsewhere", _ ("_Save Elsewhere…"), "retry", _ ("_Try Again"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "quit", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "retry", ADW_RESPONSE_SUGGESTED);
  present (quitting, dialog, "retry");
}

static void
tell_of_copy (Quitting *quitting, const char *path)
{
  g_autofree char *home = sp_locate_player_data ();
  g_autofree char *shown_home = g_filename_display_name (home);
  g_autofree char *shown_copy = g_filename_display_name (path);
  g_autofree char *body = g_strdup_printf (
      /* Translators: both %s are folders. */
      _ ("All your progress is in “%s”. Before you next play, put that folder in the place of "
         "“%s”."),
      shown_copy, shown_home);
  AdwMessageDialog *dialog = sp_dialog_new (quitting->window, _ ("Progress Saved Elsewhere"), body);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "quit", _ ("_Quit"), NULL);
  present (quitting, dialog, "quit");
}

static char *
find_free_name (const char *folder)
{
  char *path = g_build_filename (folder, SP_PROGRAM_NAME, NULL);

  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s-%u", folder, SP_PROGRAM_NAME, number);
    }
  return path;
}

static void
on_folder_chosen (Quitting *quitting, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) folder =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autofree char *path = folder != NULL && g_file_peek_path (folder) != NULL
                              ? find_free_name (g_file_peek_path (folder))
                              : NULL;
  g_autoptr (GError) error = NULL;

  if (folder == NULL)
    try_saving (quitting);
  else if (path == NULL)
    ask (quitting, _ ("Choose a folder on this computer."));
  else if (sp_store_save_copy (quitting->store, path, &error))
    tell_of_copy (quitting, path);
  else
    ask (quitting, error->message);
}

static void
choose_folder (Quitting *quitting)
{
  g_clear_object (&quitting->chooser);
  quitting->chooser =
      gtk_file_chooser_native_new (_ ("Save Progress Elsewhere"), quitting->window,
                                   GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Save"), NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (quitting->chooser), TRUE);
  g_signal_connect_swapped (quitting->chooser, "response", G_CALLBACK (on_folder_chosen), quitting);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (quitting->chooser));
}

void
sp_quit_once_saved (SpStore *store, GtkWindow *window, void (*quit) (GtkWindow *window))
{
  Quitting *quitting;

  if (g_object_get_data (G_OBJECT (window), QUITTING_KEY) != NULL)
    return;

  quitting = g_new (Quitting, 1);
  *quitting = (Quitting){ store, window, quit, NULL };
  g_object_set_data_full (G_OBJECT (window), QUITTING_KEY, quitting, free_quitting);
  try_saving (quitting);
}
