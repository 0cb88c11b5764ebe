#include "json/sp-test-scratch.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static char *root;

void
sp_test_remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      sp_test_remove_tree (child);
    }
  g_remove (path);
}

static void
remove_root (void)
{
  sp_test_remove_tree (root);
}

const char *
sp_test_scratch (const char *name)
{
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;

  if (root == NULL)
    {
      root = g_dir_make_tmp ("sp-test-XXXXXX", NULL);
      g_assert_nonnull (root);
      atexit (remove_root);
    }
  folder = g_build_filename (root, g_test_get_path (), NULL);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  path = g_build_filename (folder, name, NULL);
  return g_intern_string (path);
}
