#include "app/common/sp-settings.h"

#include "config.h"
#include "content/sp-locations.h"
#include "replay/sp-replay.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

/* Without a session bus, dconf accepts every write and keeps none. */
static GSettingsBackend *
new_settings_backend (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autofree char *keyfile =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);

  if (bus != NULL || g_getenv ("GSETTINGS_BACKEND") != NULL)
    return g_settings_backend_get_default ();
  return g_keyfile_settings_backend_new (keyfile, "/", NULL);
}

/* The program has its own copy of its schema, since GSettings aborts over a missing one. */
GSettings *
sp_settings_open (GError **error)
{
  g_autofree char *folder = sp_locate_built (NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, SP_APPLICATION_ID, FALSE) : NULL;
  GSettingsBackend *backend;
  GSettings *settings;

  if (schema == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The game’s files are missing from “%s”. Install it again."), folder);
      return NULL;
    }

  backend = new_settings_backend ();
  settings = g_settings_new_full (schema, backend, NULL);
  g_object_unref (backend);
  return settings;
}

static const char *
get_account_name (void)
{
  const char *name = g_get_real_name ();

  /* GLib's word for an account that has no full name. */
  return *name == '\0' || g_str_equal (name, "Unknown") ? g_get_user_name () : name;
}

char *
sp_settings_get_player_name (GSettings *settings)
{
  g_autofree char *name = g_strstrip (g_settings_get_string (settings, "player-name"));

  return sp_clean_player_name (*name != '\0' ? name : get_account_name ());
}

SpAssists
sp_settings_get_assists (GSettings *settings)
{
  static const struct
  {
    const char *key;
    SpAssists assist;
  } assists[] = {
    { "assist-half-speed", SP_ASSIST_HALF_SPEED },
    { "assist-long-timers", SP_ASSIST_LONG_TIMERS },
    { "assist-two-keys", SP_ASSIST_TWO_KEYS },
    { "assist-on-key", SP_ASSIST_ON_KEY },
  };
  SpAssists chosen = SP_ASSIST_NONE;

  for (gsize i = 0; i < G_N_ELEMENTS (assists); i++)
    if (g_settings_get_boolean (settings, assists[i].key))
      chosen |= assists[i].assist;
  return chosen;
}

AdwColorScheme
sp_settings_get_color_scheme (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");

  if (g_str_equal (style, "light"))
    return ADW_COLOR_SCHEME_FORCE_LIGHT;
  return g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_DEFAULT;
}

gboolean
sp_settings_want_animations (GSettings *settings)
{
  gboolean system_animates;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &system_animates, NULL);
  return system_animates && g_settings_get_boolean (settings, "animations");
}
