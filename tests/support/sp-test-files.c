#include "support/sp-test-files.h"

char *
sp_test_source_path (const char *relative)
{
  g_autofree char *top = g_canonicalize_filename (g_test_get_dir (G_TEST_DIST), NULL);
  g_autofree char *parent = g_path_get_dirname (top);

  return g_build_filename (parent, relative, NULL);
}

char *
sp_test_write_file (const char *folder, const char *relative, const char *text)
{
  char *path = g_build_filename (folder, relative, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error);
  g_assert_no_error (error);
  return path;
}

char *
sp_test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}
