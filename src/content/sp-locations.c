#include "content/sp-locations.h"

#include "config.h"

#include <string.h>

typedef struct
{
  char *source; /* both NULL once installed */
  char *build;
  char *prefix;
} Roots;

static void
find_roots (Roots *roots)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *marker = g_build_filename (folder, SP_PROGRAM_NAME "-uninstalled.ini", NULL);
  g_autoptr (GKeyFile) uninstalled = g_key_file_new ();

  if (g_key_file_load_from_file (uninstalled, marker, G_KEY_FILE_NONE, NULL))
    {
      roots->source = g_key_file_get_value (uninstalled, "Uninstalled", "Source", NULL);
      roots->build = g_key_file_get_value (uninstalled, "Uninstalled", "Build", NULL);
    }
  if (g_str_has_suffix (folder, "/" SP_BINDIR))
    roots->prefix = g_strndup (folder, strlen (folder) - strlen (SP_BINDIR));
  else
    roots->prefix = g_strdup (SP_PREFIX);
}

static const Roots *
get_roots (void)
{
  static Roots roots;
  static gsize found;

  if (g_once_init_enter (&found))
    {
      find_roots (&roots);
      g_once_init_leave (&found, 1);
    }
  return &roots;
}

/* Meson's folders are relative to the prefix unless the builder made them absolute. */
static char *
locate_installed (const char *folder, const char *below, const char *name)
{
  g_autofree char *base = g_canonicalize_filename (folder, get_roots ()->prefix);

  return g_build_filename (base, below, name, NULL);
}

static char *
locate_data (const char *uninstalled_root, const char *name)
{
  if (uninstalled_root != NULL)
    return g_build_filename (uninstalled_root, "data", name, NULL);
  return locate_installed (SP_DATADIR, SP_PROGRAM_NAME, name);
}

char *
sp_locate_shipped (const char *name)
{
  return locate_data (get_roots ()->source, name);
}

char *
sp_locate_built (const char *name)
{
  return locate_data (get_roots ()->build, name);
}

char *
sp_locate_schema_uri (void)
{
  g_autofree char *path = sp_locate_shipped ("schema/content.schema.json");
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return g_filename_to_uri (absolute, NULL, NULL);
}

char *
sp_locate_translations (void)
{
  if (get_roots ()->build != NULL)
    return g_build_filename (get_roots ()->build, "po", NULL);
  return locate_installed (SP_LOCALEDIR, NULL, NULL);
}

char *
sp_locate_player_content (void)
{
  return g_build_filename (g_get_user_config_dir (), SP_PROGRAM_NAME, NULL);
}

char *
sp_locate_player_data (void)
{
  return g_build_filename (g_get_user_data_dir (), SP_PROGRAM_NAME, NULL);
}
