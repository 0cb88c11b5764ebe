#include "content/sp-content-watcher.h"
#include "content/sp-test-content.h"
#include "support/sp-test-files.h"

#include <glib/gstdio.h>
#include <unistd.h>

typedef struct
{
  SpContentWatcher *watcher;
  char *path;
  guint n_changes;
} Fixture;

static void
count_change (Fixture *fixture)
{
  fixture->n_changes++;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autofree char *shipped = sp_test_source_path ("data/content/foods.json");

  fixture->watcher =
      sp_content_watcher_new (&(SpContentSources){ shipped, sp_test_get_player_folder (), NULL });
  fixture->path = g_build_filename (sp_test_get_player_folder (), "deep", "mod.json", NULL);
  g_signal_connect_swapped (fixture->watcher, "changed", G_CALLBACK (count_change), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->watcher);
  g_free (fixture->path);
}

static guint
get_points (const Fixture *fixture)
{
  return sp_catalog_find_food (sp_content_watcher_get_catalog (fixture->watcher), "bonus")->points;
}

static void
save (const char *path, guint points, GFileSetContentsFlags flags)
{
  g_autofree char *text = g_strdup_printf ("{\"foods\": {\"bonus\": {\"points\": %u}}}", points);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, flags, 0600, NULL));
}

static void
expect_change (Fixture *fixture, guint points)
{
  while (fixture->n_changes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (get_points (fixture), ==, points);

  /* Whatever events are still to come can only lead to this. */
  sp_content_watcher_refresh (fixture->watcher);
  g_assert_cmpuint (fixture->n_changes, ==, 1);
  fixture->n_changes = 0;
}

static void
test_ways_of_saving (Fixture *fixture, gconstpointer data)
{
  g_assert_false (g_file_test (sp_test_get_player_folder (), G_FILE_TEST_EXISTS));
  for (guint points = 1; points <= 3; points++)
    {
      save (fixture->path, points, G_FILE_SET_CONTENTS_CONSISTENT);
      expect_change (fixture, points);
    }
  save (fixture->path, 4, G_FILE_SET_CONTENTS_NONE);
  expect_change (fixture, 4);

  g_assert_no_errno (g_remove (fixture->path));
  save (fixture->path, 5, G_FILE_SET_CONTENTS_NONE);
  expect_change (fixture, 5);

  save (fixture->path, SP_MILLION + 1, G_FILE_SET_CONTENTS_NONE);
  expect_change (fixture, 5);
  g_assert_cmpuint (
      sp_catalog_get_diagnostics (sp_content_watcher_get_catalog (fixture->watcher))->len, ==, 1);

  g_assert_no_errno (g_remove (fixture->path));
  expect_change (fixture, 25);
}

static void
test_folder_replaced (Fixture *fixture, gconstpointer data)
{
  g_autofree char *aside = g_strconcat (sp_test_get_player_folder (), ".old", NULL);

  save (fixture->path, 1, G_FILE_SET_CONTENTS_NONE);
  expect_change (fixture, 1);
  g_assert_no_errno (g_rename (sp_test_get_player_folder (), aside));
  save (fixture->path, 2, G_FILE_SET_CONTENTS_NONE);
  expect_change (fixture, 2);
  save (fixture->path, 3, G_FILE_SET_CONTENTS_NONE);
  expect_change (fixture, 3);
}

static void
test_link (Fixture *fixture, gconstpointer data)
{
  g_autofree char *target = g_build_filename (g_get_user_data_dir (), "dotfiles", "snake", NULL);

  save (target, 1, G_FILE_SET_CONTENTS_NONE);
  save (fixture->path, 0, G_FILE_SET_CONTENTS_NONE);
  g_assert_no_errno (g_remove (fixture->path));
  g_assert_no_errno (symlink (target, fixture->path));
  expect_change (fixture, 1);
  save (target, 2, G_FILE_SET_CONTENTS_CONSISTENT);
  expect_change (fixture, 2);
}

static void
test_extra_path (Fixture *fixture, gconstpointer data)
{
  g_autofree char *mod = g_build_filename (g_get_user_data_dir (), "mod.json", NULL);

  save (mod, 1, G_FILE_SET_CONTENTS_NONE);
  sp_content_watcher_add_path (fixture->watcher, mod);
  g_assert_cmpuint (get_points (fixture), ==, 1);
  expect_change (fixture, 1);
  save (mod, 2, G_FILE_SET_CONTENTS_CONSISTENT);
  expect_change (fixture, 2);
  sp_content_watcher_remove_path (fixture->watcher, mod);
  expect_change (fixture, 25);
}

static void
test_idle (Fixture *fixture, gconstpointer data)
{
  GPollFD descriptors[8];
  int priority;
  int timeout;

  g_assert_true (g_main_context_acquire (NULL));
  g_main_context_prepare (NULL, &priority);
  g_main_context_query (g_main_context_default (), priority, &timeout, descriptors,
                        G_N_ELEMENTS (descriptors));
  g_main_context_release (NULL);
  g_assert_cmpint (timeout, ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/watcher/idle", Fixture, NULL, set_up, test_idle, tear_down);
  g_test_add ("/watcher/ways-of-saving", Fixture, NULL, set_up, test_ways_of_saving, tear_down);
  g_test_add ("/watcher/folder-replaced", Fixture, NULL, set_up, test_folder_replaced, tear_down);
  g_test_add ("/watcher/link", Fixture, NULL, set_up, test_link, tear_down);
  g_test_add ("/watcher/extra-path", Fixture, NULL, set_up, test_extra_path, tear_down);
  return g_test_run ();
}
