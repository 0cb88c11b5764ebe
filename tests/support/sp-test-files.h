/* Files for tests. Every path returned is newly allocated. */

#pragma once

#include <glib.h>

/* A path below the top of the source tree, such as "data/content". */
char *sp_test_source_path (const char *relative);

/* Writes a file, making its folders, and returns its path. With G_TEST_OPTION_ISOLATE_DIRS, GLib
 * removes everything below g_get_user_config_dir() and its kin after each test. */
char *sp_test_write_file (const char *folder, const char *relative, const char *text);
char *sp_test_read_file (const char *path);
