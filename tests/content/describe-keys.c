/* describe-keys --check|--update SCHEMA REFERENCE: holds the JSON Schema, and the tables of the
 * reference, to the loader's own keys. `meson compile update-content-docs` rewrites both. */

#include "content/sp-describe.h"

#include <string.h>

static gboolean
hold (const char *path, const char *present, const char *expected, gboolean update)
{
  if (g_str_equal (present, expected))
    return TRUE;
  if (update)
    return g_file_set_contents (path, expected, -1, NULL);
  g_printerr ("%s is out of date. Run: meson compile -C _build update-content-docs\n", path);
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autofree char *old_schema = NULL;
  g_autofree char *old_page = NULL;
  g_autofree char *schema = NULL;
  g_autofree char *page = NULL;
  gboolean update = argc > 1 && strcmp (argv[1], "--update") == 0;
  gboolean fine;

  if (argc != 4 || !g_file_get_contents (argv[2], &old_schema, NULL, NULL)
      || !g_file_get_contents (argv[3], &old_page, NULL, NULL))
    {
      g_printerr ("Usage: describe-keys --check|--update SCHEMA REFERENCE\n");
      return 2;
    }

  schema = sp_describe_as_schema ();
  page = sp_describe_in_page (old_page);
  fine = hold (argv[2], old_schema, schema, update);
  return hold (argv[3], old_page, page, update) && fine ? 0 : 1;
}
