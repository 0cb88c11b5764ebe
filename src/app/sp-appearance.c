#include "app/sp-appearance.h"

#include "app/common/sp-context.h"
#include "config.h"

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

/* The application's icon again, under a name that has no SVG for GTK to load. */
#define WINDOW_ICON "sp-window"

/* The first lookup reads the whole icon theme. */
static void
read_icon_theme (GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (icons, WINDOW_ICON));
}

static void
set_up_icon (void)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GTask) reading = g_task_new (icons, NULL, NULL, NULL);

  gtk_window_set_default_icon_name (WINDOW_ICON);
  g_task_run_in_thread (reading, read_icon_theme);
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
