/* A scratch folder for each test. GLib's G_TEST_OPTION_ISOLATE_DIRS leaks under LeakSanitizer. */

#pragma once

#include <glib.h>

/* The path of this name in the running test's own folder, which is empty at first and goes when
 * the program ends. The string is interned. */
const char *sp_test_scratch (const char *name);

/* Removes a file, or a folder and all that is in it. Follows no links. */
void sp_test_remove_tree (const char *path);
