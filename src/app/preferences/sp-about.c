#include "app/preferences/sp-help.h"

#include "config.h"

#include <glib/gi18n.h>

/* What a report of a fault should say about the program. It is for developers, so stays English. */
static char *
describe_build (void)
{
  return g_strdup_printf (
      "%s %s\nEngine %d\nGTK %u.%u.%u\nlibadwaita %u.%u.%u\nDisplay: %s\nSound: %s\nGamepads: %s\n",
      SP_PROGRAM_NAME, SP_VERSION, SP_ENGINE_VERSION, gtk_get_major_version (),
      gtk_get_minor_version (), gtk_get_micro_version (), adw_get_major_version (),
      adw_get_minor_version (), adw_get_micro_version (),
      G_OBJECT_TYPE_NAME (gdk_display_get_default ()), SP_HAVE_SOUND ? "yes" : "no",
      SP_HAVE_GAMEPAD ? "yes" : "no");
}

GtkWindow *
sp_about_window_new (SpContext *context)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());
  g_autofree char *build = describe_build ();

  adw_about_window_set_application_name (about, _ ("Serpent's Path"));
  adw_about_window_set_application_icon (about, SP_APPLICATION_ID);
  adw_about_window_set_version (about, SP_VERSION);
  adw_about_window_set_comments (about,
                                 _ ("Feed the serpent, and beware its trail. A game of Snake with "
                                    "trials, arcade runs, challenges, versus and a level editor, "
                                    "whose every rule is in a file that you can change."));
  /* Translators: say who or what made this translation, one to a line. While a machine did, write
   * "Machine-translated" in your language. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  adw_about_window_set_debug_info (about, build);
  adw_about_window_set_debug_info_filename (about, SP_PROGRAM_NAME ".txt");
  return GTK_WINDOW (about);
}
