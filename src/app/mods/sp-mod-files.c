#include "app/mods/sp-mod-files.h"

#include "app/common/sp-dialogs.h"
#include "app/toolkit/sp-renderer.h"
#include "content/sp-authoring.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
sp_open_in_editor (GtkWindow *parent, const char *path)
{
  /* Plain text first, since what opens JSON is often a web browser, which cannot save. */
  static const char *const types[] = { "text/plain", "application/json" };
  g_autoptr (GAppLaunchContext) context =
      sp_new_launch_context (gtk_widget_get_display (GTK_WIDGET (parent)));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *shown = g_file_get_parse_name (file);
  g_autofree char *body = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autoptr (GAppInfo) editor = g_app_info_get_default_for_type (types[i], FALSE);

      if (editor != NULL && g_app_info_launch (editor, &(GList){ .data = file }, context, NULL))
        return;
    }
  body = g_strdup_printf (
      _ ("Open this file in any text editor. The game follows each time you save.\n\n%s"), shown);
  sp_show_failure (parent, _ ("No Text Editor Found"), body);
}

/* @path is NULL after an @error. */
static void
open_new_file (GtkWindow *parent, SpContentWatcher *watcher, const char *path, const GError *error)
{
  if (path == NULL)
    {
      sp_show_failure (parent, _ ("Could Not Create the File"), error->message);
      return;
    }
  sp_content_watcher_refresh (watcher);
  sp_open_in_editor (parent, path);
}

void
sp_edit_difficulties (GtkWindow *parent, SpContentWatcher *watcher)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
      sp_ensure_starter_file (sp_content_watcher_get_player_folder (watcher), &error);

  open_new_file (parent, watcher, path, error);
}

char *
sp_copy_preset (GtkWindow *parent, SpContentWatcher *watcher, const SpRules *rules)
{
  g_autoptr (GError) error = NULL;
  char *id = NULL;
  g_autofree char *path =
      sp_copy_to_presets (sp_content_watcher_get_catalog (watcher), rules,
                          sp_content_watcher_get_player_folder (watcher), &id, &error);

  open_new_file (parent, watcher, path, error);
  return id;
}
