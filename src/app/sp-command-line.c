/* The command line of the window. */

#include "app/sp-application-private.h"

#include "app/common/sp-long-check.h"
#include "app/sp-appearance.h"
#include "config.h"
#include "content/sp-share-code.h"
#include "json/sp-diagnostics.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define GO_ON (-1)
#define SHARE_CODE_KEY "share-code"

static const GOptionEntry entries[] = {
  { "play", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Go straight to this difficulty or challenge"),
    N_ ("ID") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Fix the food of the run with this number"),
    N_ ("N") },
  { "challenge-mode", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Go straight to Challenge Mode"), NULL },
  { "achievements", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the achievements"), NULL },
  { "content", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL,
    N_ ("Lay this file or folder over the content"), N_ ("PATH") },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
  G_OPTION_ENTRY_NULL,
};

void
sp_application_add_options (GApplication *application, const char *command_help)
{
  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (
      application,
      _ ("Play Snake. FILE is a replay to watch, or a content file or a code to try."));
  g_application_set_option_context_description (application, command_help);
}

/* Frees the message. */
static int
refuse (int status, char *message)
{
  fprintf (stderr, "%s: %s\n", SP_PROGRAM_NAME, message);
  g_free (message);
  return status;
}

static GStrv
get_paths (GVariantDict *options, const char *name)
{
  GStrv paths = NULL;

  return g_variant_dict_lookup (options, name, "^aay", &paths) ? paths : g_new0 (char *, 1);
}

/* FALSE if there is one and it is not a seed. */
static gboolean
read_seed (GVariantDict *options, guint32 *seed)
{
  const char *text;
  guint64 number;

  if (!g_variant_dict_lookup (options, "seed", "&s", &text))
    return TRUE;
  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &number, NULL))
    return FALSE;
  *seed = (guint32) number;
  return TRUE;
}

/* Paths are made absolute, since the instance with the window may stand in another folder. Returns
 * the first that does not exist, or NULL. */
static char *
settle_paths (GVariantDict *options, const char *name)
{
  g_auto (GStrv) paths = get_paths (options, name);

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (*path);

      if (g_file_peek_path (file) == NULL || !g_file_query_exists (file, NULL))
        return g_filename_display_name (*path);
      g_free (*path);
      *path = g_file_get_path (file);
    }
  g_variant_dict_insert (options, name, "^aay", paths);
  return NULL;
}

static gboolean
is_command (SpApplication *self, const char *word)
{
  g_auto (GStrv) names = g_strsplit (self->command_names, ", ", -1);

  return g_strv_contains ((const char *const *) names, word);
}

/* Moves a code from the files to a key of its own. Its line breaks may have made several words. */
static gboolean
settle_share_code (SpApplication *self, GVariantDict *options, GError **error)
{
  g_auto (GStrv) words = get_paths (options, G_OPTION_REMAINING);
  g_autofree char *code = g_strjoinv ("", words);
  g_autoptr (SpRules) rules = NULL;

  if (!sp_is_share_code (code) || g_file_test (code, G_FILE_TEST_EXISTS)
      || is_command (self, words[0]))
    return TRUE;

  g_variant_dict_remove (options, G_OPTION_REMAINING);
  g_variant_dict_insert (options, SHARE_CODE_KEY, "^ay", code);
  rules = sp_rules_from_share_code (code, error);
  return rules != NULL;
}

int
sp_application_check_options (GApplication *application, GVariantDict *options)
{
  SpApplication *self = SP_APPLICATION (application);
  g_auto (GStrv) files = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *missing = NULL;
  guint32 seed;

  self->call_was_understood = TRUE;
  if (g_variant_dict_contains (options, "version"))
    {
      printf ("%s %s\n", SP_PROGRAM_NAME, SP_VERSION);
      return EXIT_SUCCESS;
    }
  if (!read_seed (options, &seed))
    return refuse (SP_WRONG_CALL,
                   g_strdup_printf (_ ("--seed takes a whole number from 0 to %u."), G_MAXUINT32));
  if (!settle_share_code (self, options, &error))
    return refuse (EXIT_FAILURE, sp_make_printable (error->message));

  files = get_paths (options, G_OPTION_REMAINING);
  if (g_strv_length (files) > 1 || (files[0] != NULL && is_command (self, files[0])))
    return refuse (SP_WRONG_CALL,
                   g_strdup_printf (_ ("Name one file, or begin with one of the commands: %s."),
                                    self->command_names));

  if ((missing = settle_paths (options, "content")) != NULL)
    return refuse (EXIT_FAILURE, g_strdup_printf (_ ("There is no file or folder “%s”."), missing));
  if ((missing = settle_paths (options, G_OPTION_REMAINING)) != NULL)
    return refuse (EXIT_FAILURE,
                   g_strdup_printf (_ ("“%s” is neither a file nor one of the commands: %s."),
                                    missing, self->command_names));

  /* On X11 this is the window class, by which the desktop finds the icon and the name. */
  g_set_prgname (SP_APPLICATION_ID);
  if (!sp_open_display ())
    return refuse (EXIT_FAILURE,
                   g_strdup_printf (
                       _ ("There is no display to open a window on. These commands need none: %s."),
                       self->command_names));

  self->content_paths = get_paths (options, "content");
  return GO_ON;
}

static gboolean
go_to_screen (SpSession *session, GVariantDict *options, GError **error)
{
  guint32 seed = 0;
  const guint32 *fixed_seed =
      g_variant_dict_contains (options, "seed") && read_seed (options, &seed) ? &seed : NULL;
  const char *id;

  if (g_variant_dict_lookup (options, "play", "&s", &id))
    return sp_session_play (session, id, fixed_seed, error);
  if (fixed_seed != NULL)
    sp_session_fix_seed (session, seed);
  return !g_variant_dict_contains (options, "challenge-mode")
         || sp_session_open (session, SP_SCREEN_CHALLENGE_MODE, error);
}

/* Drops @data, the command line, which a second process has been waiting for. */
static void
on_replay_checked (gpointer data, const GError *error)
{
  g_autoptr (GApplicationCommandLine) command_line = data;
  g_autofree char *message = NULL;

  if (error == NULL)
    return;

  message = sp_make_printable (error->message);
  g_application_command_line_printerr (command_line, "%s: %s\n", SP_PROGRAM_NAME, message);
  if (g_application_command_line_get_is_remote (command_line))
    g_application_command_line_set_exit_status (command_line, EXIT_FAILURE);
  else
    SP_APPLICATION (g_application_get_default ())->replay_status = EXIT_FAILURE;
}

int
sp_application_obey (GApplication *application, GApplicationCommandLine *command_line)
{
  SpApplication *self = SP_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_auto (GStrv) content_paths = get_paths (options, "content");
  g_auto (GStrv) files = get_paths (options, G_OPTION_REMAINING);
  g_autoptr (GError) error = NULL;
  const char *code;
  SpWindow *window;

  if (self->context == NULL)
    return EXIT_FAILURE;

  if (g_application_command_line_get_is_remote (command_line))
    {
      sp_content_watcher_refresh (sp_context_get_watcher (self->context));
      for (GStrv path = content_paths; *path != NULL; path++)
        sp_content_watcher_add_path (sp_context_get_watcher (self->context), *path);
    }

  if (!go_to_screen (sp_context_get_session (self->context), options, &error))
    {
      g_application_command_line_printerr (command_line, "%s: %s\n", SP_PROGRAM_NAME,
                                           error->message);
      /* Someone who chose an action in the desktop's menu sees no terminal. */
      if (g_error_matches (error, SP_SESSION_ERROR, SP_SESSION_ERROR_BUSY))
        {
          sp_application_present (self);
          sp_context_say (self->context, error->message);
        }
      return EXIT_FAILURE;
    }

  window = sp_application_present (self);
  if (files[0] != NULL && sp_window_open_file (window, files[0]))
    sp_long_check_follow (GTK_WINDOW (window), on_replay_checked, g_object_ref (command_line));
  if (g_variant_dict_lookup (options, SHARE_CODE_KEY, "^&ay", &code))
    sp_window_open_code (window, code);
  if (g_variant_dict_contains (options, "achievements"))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.achievements", NULL);
  return EXIT_SUCCESS;
}
