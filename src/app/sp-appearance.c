#include "app/sp-appearance.h"

#include "app/common/sp-context.h"
#include "config.h"
#include "content/sp-locations.h"

#define WINDOW_ICON_SIZE 48

/* GTK would spend a tenth of the launch on its own style sheet, only for libadwaita to put an empty
 * one in its place. So it gets that one at once. The variable cannot stay: libadwaita would take it
 * for the player's choice of another theme. */
gboolean
sp_open_display (void)
{
  gboolean player_chose = g_getenv ("GTK_THEME") != NULL;
  gboolean is_open;

  g_setenv ("GTK_THEME", "Adwaita-empty", FALSE);
  is_open = gtk_init_check () && gtk_settings_get_default () != NULL;
  if (!player_chose)
    g_unsetenv ("GTK_THEME");
  return is_open;
}

/* The first lookup reads the whole icon theme, and the first SVG loads a large library. */
static void
preload_icon (GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
  g_object_unref (gtk_icon_theme_lookup_icon (icons, SP_APPLICATION_ID, NULL, WINDOW_ICON_SIZE, 1,
                                              GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD));
  g_task_return_boolean (task, TRUE);
}

static void
set_up_icon (void)
{
  g_autofree char *folder = sp_locate_icons ();
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) searched = gtk_icon_theme_get_search_path (icons);
  g_autoptr (GTask) preload = g_task_new (icons, NULL, NULL, NULL);

  if (!g_strv_contains ((const char *const *) searched, folder))
    gtk_icon_theme_add_search_path (icons, folder);
  gtk_window_set_default_icon_name (SP_APPLICATION_ID);
  g_task_run_in_thread (preload, preload_icon);
}

static void
follow_dark_style (GtkCssProvider *provider)
{
  if (adw_style_manager_get_dark (adw_style_manager_get_default ()))
    gtk_css_provider_load_from_resource (provider, SP_RESOURCE_PATH "/dark.css");
  else
    gtk_css_provider_load_from_data (provider, "", 0);
}

/* GTK 4.8 has no media queries, and later libadwaita refuses to load a dark style sheet for us. */
static void
set_up_dark_style (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_dark_style), provider, G_CONNECT_SWAPPED);
  follow_dark_style (provider);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void
sp_set_up_appearance (void)
{
  set_up_icon ();
  set_up_dark_style ();
}
