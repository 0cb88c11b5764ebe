/* The Path: what is open, what follows a result, and what a mod can do to it. */

#include "sp-test-session.h"

#include "play/sp-demo.h"
#include "play/sp-rank-words.h"
#include "play/sp-stop-words.h"

/* Every stop is won by going straight on. "a1" is a trial. */
static void
lay_worlds (Play *play, const char *changes)
{
  static const char *const ids[] = { "a2", "a3", "a4", "a5", "b1", "b2", "c1", "c2", "c3", "d1" };
  g_autoptr (GString) text = g_string_new ("{'difficulties': {'a1': {'extends': 'dash'}},");

  g_string_append (text, "'worlds': {'a': {'stops': ['a1', 'a2', 'a3', 'a4', 'a5']},"
                         " 'b': {'stops': ['b1', 'b2']}, 'c': {'stops': ['c1', 'c2', 'c3']},"
                         " 'd': {'stops': ['d1']}}, 'challenges': {");
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    g_string_append_printf (text, "%s'%s': {'extends': 'dash'}", i > 0 ? "," : "", ids[i]);
  g_strdelimit (g_string_append (text, "}}")->str, "'", '"');
  g_free (sp_test_write_file (play->content, "worlds.json", text->str));
  play_edit (play, changes);
}

static void
start (Play *play, const char *id)
{
  const SpRules *rules = sp_catalog_find_rules (sp_session_get_catalog (play->session), id);

  g_assert_true (
      sp_session_start (play->session, &(SpLaunch){ .mode = &sp_path_mode, .rules = rules }, NULL));
}

/* Returns the id of what is offered next, or NULL. */
static const char *
finish (Play *play, const char *id, const char *keys)
{
  const SpRules *next;

  start (play, id);
  play_press (play, keys);
  play_wait (play, 2000 * MS);
  next = sp_session_get_report (play->session)->next;
  return next != NULL ? next->id : NULL;
}

static const char *
win (Play *play, const char *id)
{
  return finish (play, id, " ");
}

/* A stop is "#" locked, "o" open or "W" won, and then comes the current one. */
static void
assert_path (Play *play, const char *expected)
{
  g_autoptr (SpJourney) path = sp_journey_new (sp_session_get_catalog (play->session), play->store);
  g_autoptr (GString) text = g_string_new (NULL);
  const SpStop *current = sp_journey_find_current (path);

  for (const SpStop *stop = path->stops; stop < path->stops + path->n_stops; stop++)
    g_string_append_printf (text, "%c%s", "#oW"[stop->state],
                            stop -> number == stop -> world -> n_stops ? " " : "");
  g_string_append (text, current != NULL ? current->rules->id : "-");
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_opening (Play *play, gconstpointer data)
{
  assert_path (play, "-");
  lay_worlds (play, "{}");
  assert_path (play, "ooo## ## ### # a1");
  g_assert_cmpstr (win (play, "a1"), ==, "a2");
  assert_path (play, "Wooo# ## ### # a2");
  g_assert_cmpstr (win (play, "a3"), ==, "a4");
  assert_path (play, "WoWoo ## ### # a4");
  g_assert_cmpstr (win (play, "a5"), ==, "b1");
  assert_path (play, "WoWoW oo ### # b1");
  win (play, "b1");
  assert_path (play, "WoWoW Wo ooo # b2");
}

static void
test_wins_from_elsewhere (Play *play, gconstpointer data)
{
  lay_worlds (play, "{}");
  win (play, "c2");
  assert_path (play, "ooo## ## #W# # a1");
  win (play, "c1");
  assert_path (play, "ooo## oo WWo o c3");
  g_assert_null (win (play, "d1"));
  g_assert_cmpstr (win (play, "c3"), ==, "a1");
}

static void
test_loss_stays (Play *play, gconstpointer data)
{
  lay_worlds (play, "{}");
  win (play, "a1");
  g_assert_null (finish (play, "a1", " U"));
  play_press (play, "r");
  assert_at (play, "game ready a1");
  g_assert_true (sp_session_get_status (play->session).mode == &sp_path_mode);
  play_press (play, "e");
  g_assert_cmpint (sp_session_get_screen (play->session), ==, SP_SCREEN_MENU);
}

static void
test_next_crosses_the_map (Play *play, gconstpointer data)
{
  lay_worlds (play, "{'worlds': {'b': {'name': 'Bog'}}}");
  win (play, "a1");
  g_assert_true (sp_session_play_next (play->session, NULL));
  assert_at (play, "game ready a2");
  play_press (play, "e");
  win (play, "a3");
  win (play, "a5");
  g_assert_cmpstr (sp_session_get_report (play->session)->next_world, ==, "Bog");
  g_assert_true (sp_session_play_next (play->session, NULL));
  g_assert_cmpint (sp_session_get_screen (play->session), ==, SP_SCREEN_MENU);
}

static void
test_suspended (Play *play, gconstpointer data)
{
  lay_worlds (play, "{}");
  start (play, "a2");
  play_press (play, " ");
  play_wait (play, 100 * MS);
  sp_session_close (play->session, play->now);
  play_relaunch (play);
  g_assert_true (play_continue (play));
  g_assert_true (sp_session_get_status (play->session).mode == &sp_path_mode);
}

static void
test_mods_never_block (Play *play, gconstpointer data)
{
  lay_worlds (play, "{'difficulties': {'a1': {'goal': null}},"
                    " 'challenges': {'a2': null, 'a3': {'hidden': true}, 'b1': null, 'b2': null}}");
  assert_path (play, "oo ### # a4");
  g_assert_cmpstr (win (play, "a5"), ==, "c1");
}

static void
test_own_world (Play *play, gconstpointer data)
{
  lay_worlds (play, "{'worlds': {'mine': {'open': true, 'stops': ['first', 'second']},"
                    " 'more': {'stops': 'third'}}}");
  assert_path (play, "ooo## ## ### # oo # a1");
  win (play, "first");
  assert_path (play, "ooo## ## ### # Wo o second");
}

static void
test_words (Play *play, gconstpointer data)
{
  g_autoptr (SpJourney) journey = NULL;
  g_autofree char *stop_lock = NULL;
  g_autofree char *world_lock = NULL;

  lay_worlds (
      play,
      "{'challenges': {'a3': {'twists': {'lantern': {}}}, 'b1': {'twists': {'lantern': {}}}}}");
  win (play, "a1");
  journey = sp_journey_new (sp_session_get_catalog (play->session), play->store);
  stop_lock = sp_describe_lock (journey, sp_journey_find_stop (journey, "a5"));
  world_lock = sp_describe_lock (journey, sp_journey_find_stop (journey, "b1"));

  g_assert_cmpstr (stop_lock, ==, "Win 1 more stop here to open this one.");
  g_assert_cmpstr (world_lock, ==, "Win 2 more stops in a to open this world.");
  for (const SpStop *stop = journey->stops; stop < journey->stops + journey->n_stops; stop++)
    g_assert_cmpstr (sp_journey_find_lesson (journey, stop).name, ==,
                     g_str_equal (stop->rules->id, "a3") ? "Lantern" : NULL);
}

static void
test_ending (Play *play, gconstpointer data)
{
  lay_worlds (play, "{'worlds': {'b': {'ending': 'The end.'}}}");
  g_assert_cmpstr (win (play, "b1"), ==, "b2");
  g_assert_null (win (play, "b2"));
}

static void
test_released_profile (void)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  g_autofree char *released = sp_test_source_path ("tests/released/player/data/profile.json");
  g_autofree char *text = NULL;
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  g_autoptr (SpStore) store = NULL;
  g_autoptr (SpJourney) journey = NULL;

  g_assert_true (g_file_get_contents (released, &text, NULL, NULL));
  g_free (sp_test_write_file (g_get_user_data_dir (), "profile.json", text));
  store = sp_store_new (g_get_user_data_dir ());
  journey = sp_journey_new (catalog, store);

  g_assert_cmpuint (journey->n_won, ==, 2);
  g_assert_cmpint (sp_journey_find_stop (journey, "round-the-block")->medal, ==, SP_MEDAL_GOLD);
  g_assert_cmpint (sp_journey_find_stop (journey, "journeyman")->state, ==, SP_STOP_WON);
}

static void
test_snake_styles (Play *play, gconstpointer data)
{
  const SpCatalog *catalog;
  const SpOutcome *outcome;

  lay_worlds (play,
              "{'snake_colors': {'far': {'body': '#08f', 'unlock': {'world_won': {'c': 50}}}},"
              " 'snake_patterns': {'near': {'unlock': {'world_won': {'a': 40}}}}}");
  catalog = sp_session_get_catalog (play->session);
  g_assert_cmpstr (sp_find_next_snake_style (play->store, catalog)->id, ==, "near");
  win (play, "a1");
  win (play, "a2");
  outcome = sp_session_get_report (play->session)->outcome;
  g_assert_cmpuint (outcome->snake_styles->len, ==, 1);
  g_assert_cmpstr (sp_find_next_snake_style (play->store, catalog)->id, ==, "far");
  win (play, "c1");
  win (play, "c2");
  g_assert_null (sp_find_next_snake_style (play->store, catalog));
}

static guint
count_lesson_moves (Play *play, const char *speed)
{
  g_autofree char *cells = g_strnfill (60, '.');
  g_autofree char *line = g_strnfill (61, 'R');
  g_autofree char *map = g_strdup_printf ("'..>%sa'", cells);
  g_autofree char *more = g_strdup_printf ("'solution': '%s', 'speed': {%s}", line, speed);
  g_autoptr (SpDemo) demo = NULL;

  play_start_puzzle (play, map, more);
  demo = sp_demo_new (play_game (play)->rules, SP_DEMO_LESSON);
  while (sp_demo_step (demo))
    g_assert_cmpint (demo->game->status, ==, SP_STATUS_PLAYING);
  return demo->game->tick;
}

static void
test_lesson_is_short (Play *play, gconstpointer data)
{
  g_assert_cmpuint (count_lesson_moves (play, "'on_key': true"), ==, 16);
  g_assert_cmpuint (count_lesson_moves (play, "'on_key': false, 'interval_ms': 200"), ==, 25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  play_add ("/path/opening", test_opening);
  play_add ("/path/wins-from-elsewhere", test_wins_from_elsewhere);
  play_add ("/path/loss-stays", test_loss_stays);
  play_add ("/path/next-crosses-the-map", test_next_crosses_the_map);
  play_add ("/path/suspended", test_suspended);
  play_add ("/path/mods-never-block", test_mods_never_block);
  play_add ("/path/own-world", test_own_world);
  play_add ("/path/words", test_words);
  play_add ("/path/ending", test_ending);
  play_add ("/path/snake-styles", test_snake_styles);
  g_test_add_func ("/path/released-profile", test_released_profile);
  play_add ("/path/lesson-is-short", test_lesson_is_short);
  return g_test_run ();
}
