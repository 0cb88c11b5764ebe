/* The achievements window, in the real program. */

#include "app/records/sp-test-records.h"
#include "content/sp-facts.h"
#include "window/sp-test-playing.h"

#include <signal.h>
#include <string.h>

static void
test_every_keyword_has_an_icon (void)
{
  g_auto (GStrv) files = g_resources_enumerate_children (
      "/org/serpentspath/SerpentsPath/icons/scalable/actions", 0, NULL);
  const char *const *keywords = sp_list_achievement_icons ();
  guint n_drawn = 0;

  for (guint i = 0; keywords[i] != NULL; i++)
    {
      g_autofree char *name = g_strdup_printf ("sp-achievement-%s-symbolic.svg", keywords[i]);

      if (!g_strv_contains ((const char *const *) files, name))
        g_test_fail_printf ("%s is missing", name);
    }
  for (guint i = 0; files[i] != NULL; i++)
    n_drawn += g_str_has_prefix (files[i], "sp-achievement-");
  /* One more is for what is still a secret. */
  g_assert_cmpuint (n_drawn, ==, g_strv_length ((char **) keywords) + 1);
}

static void
test_win_outlives_a_restart (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  /* With no clock, a busy machine cannot cost the run. */
  sp_test_app_set_setting (app, "assist-on-key", "true");
  sp_test_app_launch (app, "--play", "novice", NULL);
  sp_test_win (app);
  sp_test_app_quit (app);

  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+t");
  sp_test_wait_for_row ("Snake Novice · Won on * · Win Snake on Novice difficulty");
  sp_test_wait_for_row ("Snake Master · Not won yet · *");
  sp_test_dismiss_window ("Escape");
}

static void
open_search (const char *key)
{
  sp_test_press (key);
  sp_test_wait_until (sp_test_a11y_get_bounds (SP_TEST_ANY_ROLE, "Search achievements").height > 0);
}

static void
test_filter_search_and_keys (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_file_runs (app, &(SpTestRun){ .id = "novice", .meals = 10 }, 1);
  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+t");
  sp_test_wait_for_focused_row ("Snake Novice · Won on 1 Mar 2030 · *");
  sp_test_press ("j j k");
  sp_test_wait_for_focused_row ("Snake Apprentice · *");

  /* Its k is a letter here, and no move. */
  open_search ("slash");
  sp_test_type ("win SNAKE diff");
  sp_test_wait_for_no_row ("The Whole Path · *");
  sp_assert_usable_by_all ();
  sp_test_press ("alt+w");
  sp_test_wait_for_no_row ("* · Not won yet · *");
  sp_test_wait_for_row ("Snake Novice · *");
  sp_test_press ("alt+n");
  sp_test_wait_for_no_row ("* · Won on *");
  sp_test_wait_for_row ("Snake Apprentice · *");

  open_search ("ctrl+f");
  sp_test_type ("zzz");
  sp_test_wait_for_label ("No Results Found");

  sp_test_press ("Escape");
  sp_test_wait_for_focused_row ("Snake Apprentice · *");
  sp_test_dismiss_window ("Escape");
}

static void
test_typing_searches (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+t");
  sp_test_wait_for_focused_row ("Snake Novice · *");
  sp_test_type ("contortion");
  sp_test_wait_for_no_row ("Snake Novice · *");
  sp_test_wait_for_row ("Contortionist · Not won yet · 0% · *");

  sp_test_a11y_click (SP_TEST_ANY_ROLE, "*Not Won");
  sp_test_press ("Escape");
  sp_test_wait_for_focused_row ("Snake Novice · *");
  sp_test_dismiss_window ("Escape");
}

static void
test_emptied_while_scrolled (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+t");
  sp_test_wait_for_focused_row ("Snake Novice · *");
  sp_test_press ("End");
  sp_test_wait_for_no_row ("Snake Novice · *");
  sp_test_press ("alt+w");
  sp_test_wait_for_label ("Nothing Won Yet");
  sp_test_press ("alt+l");
  sp_test_wait_for_row ("Snake Novice · *");
  sp_test_dismiss_window ("Escape");
}

static char *
make_achievements (guint count)
{
  GString *text = g_string_new (
      "{\"achievements\": {\"my-secret\": {\"name\": \"<b>Fan</b> & co\", \"description\": "
      "\"Watch\", \"category\": \"Mine\", \"hidden\": true, \"when\": {\"replays_watched\": 1}}");

  for (guint i = 2; i <= count; i++)
    g_string_append_printf (text,
                            ",\n\"my-%u\": {\"name\": \"Veteran %u\", \"description\": \"Play "
                            "on\", \"category\": \"Mine\", \"when\": {\"runs\": %u}}",
                            i, i, i);
  return g_string_free (g_string_append (text, "}}"), FALSE);
}

static void
test_follows_content_and_progress (void)
{
  const SpTestRun run = { .id = "master" };
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (SpCatalog) catalog = sp_test_load_catalog (app);
  g_autoptr (SpReplay) replay = sp_test_record_run (catalog, &run);
  g_autofree char *path = sp_test_save_replay (app, replay);
  g_autofree char *content = make_achievements (3000);
  g_autofree char *total =
      g_strdup_printf ("* of %u", sp_catalog_get_achievements (catalog)->len + 3000);

  sp_test_file_runs (app, &run, 1);
  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+t");
  sp_test_press ("alt+w");
  open_search ("ctrl+f");
  sp_test_type ("veteran 2999");
  sp_test_wait_for_label ("No Results Found");

  sp_test_press ("alt+l");
  sp_test_write_content (app, content);
  sp_test_wait_for_row ("Veteran 2999 · Not won yet · 1 of 2999 · Play on");
  sp_test_wait_for_label (total);

  open_search ("ctrl+f");
  sp_test_press ("ctrl+a");
  sp_test_type ("mine secret");
  sp_test_wait_for_row ("Secret Achievement · Not won yet · *");
  sp_test_press ("ctrl+a");
  sp_test_type ("mine fan");
  sp_test_wait_for_label ("No Results Found");

  g_assert_cmpint (sp_test_app_run (app, NULL, path, NULL), ==, 0);
  sp_test_wait_for_label ("<b>Fan</b> & co");
  sp_test_app_send_signal (app, SIGTERM);
  sp_test_app_wait_for_exit (app);
}

static void
test_statistics (void)
{
  const SpTestRun runs[] = { { .id = "novice", .meals = 2 },
                             { .id = "novice", .meals = 10, .day = 1 },
                             { .id = "novice", .meals = 3, .day = 2 } };
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *tree = NULL;

  sp_test_file_runs (app, runs, G_N_ELEMENTS (runs));
  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+t");
  sp_test_press ("alt+s");
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "Runs · 3");
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "Novice · 3 runs, best 10, average 5");
  sp_test_a11y_wait_for (ATSPI_ROLE_IMAGE, "Scores from 1 Mar 2030 to 3 Mar 2030: 2, 10, 3");
  sp_test_wait_for_row ("* · 2 (100%)");
  sp_test_wait_for_row ("The serpent falls after 3 food. · Novice · 3 Mar 2030, 12:00");
  tree = sp_test_a11y_dump ();
  g_assert_null (strstr (tree, "Not won yet"));
  sp_assert_usable_by_all ();

  sp_test_dismiss_window ("ctrl+w");
  sp_test_app_wait_for (app, "screen", "menu");
}

static void
test_close_after_clicking_a_tab (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  SpTestBounds tab;

  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+t");
  sp_test_resize_window (400, 600);
  sp_test_wait_until (sp_test_a11y_get_bounds (ATSPI_ROLE_PAGE_TAB, "*Statistics").x < 250);
  tab = sp_test_a11y_wait_for_rest (ATSPI_ROLE_PAGE_TAB, "*Statistics");
  /* On the corner of its icon, where a badge would be. */
  sp_test_click (tab.x + tab.width / 2 + 12, tab.y + 12, 1);
  sp_test_wait_for_no_row ("Snake Novice · *");
  sp_test_dismiss_window ("Escape");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_test_add_func ("/achievements/every-keyword-has-an-icon", test_every_keyword_has_an_icon);
  g_test_add_func ("/achievements/win-outlives-a-restart", test_win_outlives_a_restart);
  g_test_add_func ("/achievements/filter-search-and-keys", test_filter_search_and_keys);
  g_test_add_func ("/achievements/emptied-while-scrolled", test_emptied_while_scrolled);
  g_test_add_func ("/achievements/follows-content-and-progress", test_follows_content_and_progress);
  g_test_add_func ("/achievements/statistics", test_statistics);
  g_test_add_func ("/achievements/close-after-clicking-a-tab", test_close_after_clicking_a_tab);
  g_test_add_func ("/achievements/typing-searches", test_typing_searches);
  return g_test_run ();
}
