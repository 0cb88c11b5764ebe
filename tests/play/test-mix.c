/* Custom Game below the window: mixes of the shipped controls, and the presets saved from them. */

#include "codec/sp-rules-codec.h"
#include "content/sp-creations.h"
#include "play/sp-mix.h"
#include "play/sp-test-session.h"
#include "progress/sp-leaderboards.h"

#include <string.h>

static char *
get_player_folder (void)
{
  return g_build_filename (g_get_user_config_dir (), "serpents-path", NULL);
}

static SpCatalog *
load (void)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  g_autofree char *player = get_player_folder ();
  SpCatalog *catalog = sp_catalog_load (&(SpContentSources){ shipped, player, NULL }, NULL);
  const GPtrArray *problems = sp_catalog_get_diagnostics (catalog);

  if (problems->len > 0)
    g_error ("%s", sp_diagnostic_to_string (problems->pdata[0]));
  return catalog;
}

/* @choices are "CONTROL/CHOICE", separated by spaces. @base may be NULL. */
static SpRules *
make_mix (const SpCatalog *catalog, const SpRules *base, const char *choices, SpMechanicSet twists)
{
  const GPtrArray *controls = sp_catalog_get_controls (catalog);
  g_auto (GStrv) wanted = g_strsplit (choices, " ", -1);
  g_autoptr (SpRules) mix = base != NULL ? sp_rules_ref (base) : sp_mix_new (catalog);

  for (GStrv name = wanted; *name != NULL; name++)
    {
      g_autoptr (SpRules) before = g_steal_pointer (&mix);

      for (guint i = 0; i < controls->len; i++)
        {
          const SpControl *control = controls->pdata[i];

          for (guint j = 0; j < control->n_choices; j++)
            {
              g_autofree char *path = g_strjoin ("/", control->id, control->choices[j].id, NULL);

              if (g_str_equal (path, *name))
                mix = sp_mix_choose (before, &control->choices[j], catalog, NULL);
            }
        }
      g_assert_nonnull (mix);
    }
  return sp_mix_set_twists (mix, twists, NULL);
}

static void
assert_name (const SpCatalog *catalog, const char *preset_id, const char *choices,
             SpMechanicSet twists, const char *expected)
{
  const SpRules *preset = sp_catalog_find_rules (catalog, preset_id);
  g_autoptr (SpRules) mix = make_mix (catalog, preset, choices, twists);
  g_autoptr (SpRules) named = sp_mix_name (mix, preset, catalog);

  g_assert_cmpstr (named->name, ==, expected);
  g_assert_cmpuint (named->reward.xp_percent + named->reward.prestige, ==, 0);
}

static void
test_names (void)
{
  g_autoptr (SpCatalog) catalog = load ();
  SpMechanicSet two = SP_BIT (SP_TWIST_RUBBLE) | SP_BIT (SP_TWIST_WINGS);

  assert_name (catalog, NULL, "", 0, "Custom Game");
  assert_name (catalog, NULL, "speed/fast apples/five board/big", two,
               "Big board · 5 apples · Fast · Rubble · Wings");
  assert_name (catalog, NULL, "", two | SP_BIT (SP_TWIST_FROST) | SP_BIT (SP_TWIST_BEADS),
               "4 twists");
  assert_name (catalog, "master", "speed/slow", 0, "Master · Slow");
  assert_name (catalog, "labyrinth", "", two, "Labyrinth · Rubble · Wings");
}

/* From any preset, a choice shows as chosen and moves no other control that shows one. */
static void
test_choices (void)
{
  g_autoptr (SpCatalog) catalog = load ();
  const GPtrArray *controls = sp_catalog_get_controls (catalog);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SpRules) start = sp_mix_new (catalog);
  g_autoptr (SpRules) mix = sp_rules_ref (sp_catalog_find_rules (catalog, "labyrinth"));

  for (guint i = 0; i < 150; i++)
    {
      const SpControl *control = controls->pdata[g_rand_int (rand) % controls->len];
      const SpControl *other = controls->pdata[g_rand_int (rand) % controls->len];
      const SpControlChoice *choice = &control->choices[g_rand_int (rand) % control->n_choices];
      g_autoptr (SpRules) before = mix;

      mix = sp_mix_choose (before, choice, catalog, NULL);
      g_assert_true (sp_mix_get_choice (mix, control, catalog) == choice);
      g_assert_cmpint (mix->kind, ==, sp_rules_has_goal (mix) ? SP_KIND_TRIAL : SP_KIND_ARCADE);
      if (other != control)
        g_assert_true (sp_mix_get_choice (mix, other, catalog)
                       == sp_mix_get_choice (before, other, catalog));
    }

  /* The way there leaves no trace, so equal mixes share a leaderboard. */
  for (guint i = 0; i < controls->len; i++)
    {
      g_autoptr (SpRules) before = mix;

      mix = sp_mix_choose (before, ((SpControl *) controls->pdata[i])->start, catalog, NULL);
    }
  g_assert_true (sp_rules_play_alike (mix, start));
}

static void
test_twists (void)
{
  static const char *const ids[] = { "mirror", "gravity", "wormholes", "nonsense", NULL };
  g_autoptr (SpCatalog) catalog = load ();
  g_autoptr (SpRules) start = sp_mix_new (catalog);
  const GPtrArray *arenas = sp_catalog_get_arenas (catalog);
  SpMechanicSet refused = SP_BIT (SP_TWIST_MIRROR) | SP_BIT (SP_TWIST_WORMHOLES);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) arena = sp_arena_add_twists (arenas->pdata[0], SP_BIT (SP_TWIST_WINGS), NULL);

  for (SpMechanicSet offered = sp_mix_list_twists (); offered != 0;)
    {
      SpMechanicSet one = SP_BIT (sp_mechanic_set_pop (&offered));
      g_autoptr (SpRules) with = sp_mix_set_twists (start, one, NULL);
      g_autoptr (SpRules) without = sp_mix_set_twists (with, 0, NULL);

      g_assert_cmphex (sp_rules_get_twists (with), ==, one);
      g_assert_true (sp_rules_play_alike (without, start));
    }
  g_assert_null (sp_mix_set_twists (start, refused, &error));
  g_assert_nonnull (strstr (error->message, "wormholes"));
  g_assert_true (sp_twists_find_clash (refused, SP_TWIST_MIRROR) == &sp_mechanic_wormholes);
  g_assert_cmphex (sp_twists_from_ids (ids), ==, SP_BIT (SP_TWIST_WORMHOLES));

  /* Under the arena's own id, a restart would go back to the catalogue's rules. */
  g_assert_null (sp_catalog_find_rules (catalog, arena->id));
  g_assert_true (g_str_has_suffix (arena->name, " · Wings"));
}

static void
test_surprise (void)
{
  g_autoptr (SpCatalog) catalog = load ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (SpRules) mix = sp_mix_new_surprise (catalog, rand);
      g_autoptr (SpRules) named = sp_mix_name (mix, NULL, catalog);
      int n_twists = __builtin_popcountll (sp_rules_get_twists (mix));

      g_assert_true (n_twists >= 1 && n_twists <= 3);
      g_assert_true (g_hash_table_add (ids, g_strdup (named->id)));
    }
}

static void
assert_control_refused (const char *quoted, const char *words)
{
  g_autoptr (SpCatalog) catalog = load ();
  g_autofree char *text = g_strdelimit (g_strdup (quoted), "'", '"');
  g_autoptr (SpCatalog) modded = sp_catalog_lay_text (catalog, "mod.json", text, -1);
  const GPtrArray *problems = sp_catalog_get_diagnostics (modded);

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_nonnull (strstr (((SpDiagnostic *) problems->pdata[0])->message, words));
  g_assert_cmpuint (sp_catalog_get_controls (modded)->len, ==,
                    sp_catalog_get_controls (catalog)->len);
}

static void
test_mistakes (void)
{
  assert_control_refused ("{'custom_game': {'mine': {}}}", "nothing to choose");
  assert_control_refused ("{'custom_game': {'board': {'start': 'vast'}}}", "not one of");
  assert_control_refused (
      "{'custom_game': {'bonus': {'choices': {'a': {'foods': {'bonsu': {'chance': 0.1}}}}}}}",
      "Did you mean “bonus”");
}

static char *
save (const SpRules *rules, const char *name, const char *preset_id)
{
  g_autoptr (SpCatalog) before = load ();
  g_autofree char *folder = get_player_folder ();
  char *id = sp_save_preset (before, folder, rules, name, preset_id, NULL);
  g_autoptr (SpCatalog) after = load ();

  g_assert_true (sp_rules_play_alike (sp_catalog_find_rules (after, id), rules));
  g_assert_cmpstr (sp_catalog_find_rules (after, id)->name, ==, name);
  return id;
}

static void
test_saving (void)
{
  g_autoptr (SpCatalog) catalog = load ();
  g_autoptr (SpRules) mix =
      make_mix (catalog, NULL, "hazards/lethal goal/eat-25", SP_BIT (SP_TWIST_RUBBLE));
  g_autofree char *folder = get_player_folder ();
  g_autofree char *path = g_build_filename (folder, "my-storm.jsonc", NULL);
  g_autofree char *first = save (mix, "\"Storm\"", NULL);
  g_autofree char *again = save (sp_catalog_find_rules (catalog, "labyrinth"), "Maze", first);
  g_autofree char *of_shipped = save (sp_catalog_find_rules (catalog, "novice"), "Mine", "novice");
  g_autofree char *written = sp_test_read_file (path);
  g_autofree char *by_hand = g_strconcat ("// Mine now\n", written, NULL);
  g_autofree char *copy = NULL;
  g_autofree char *afterwards = NULL;

  g_assert_cmpstr (again, ==, "my-storm");
  g_assert_cmpstr (of_shipped, ==, "my-mine");
  g_assert_nonnull (strstr (written, "// The speed at the start."));

  g_assert_true (g_file_set_contents (path, by_hand, -1, NULL));
  copy = save (mix, "Storm", first);
  afterwards = sp_test_read_file (path);
  g_assert_cmpstr (copy, ==, "my-storm-2");
  g_assert_cmpstr (afterwards, ==, by_hand);
}

static void
test_creations (void)
{
  static const char text[] =
      "{\"foods\": {\"plum\": {\"points\": 7}}, \"difficulties\": {\"hard\": {\"stars\": 1},"
      " \"my-base\": {\"hidden\": true}, \"my-a\": {\"foods\": {\"plum\": {\"count\": 2}}}}}";
  g_autofree char *folder = get_player_folder ();
  g_autofree char *path = sp_test_write_file (folder, "Mine.JSON", text);
  g_autoptr (SpCatalog) catalog = load ();
  g_autoptr (GPtrArray) creations = sp_list_creations (catalog, folder);
  const SpCreation *creation = creations->pdata[0];
  g_autoptr (GError) error = NULL;
  g_autoptr (SpBinnedFile) binned = NULL;
  g_autofree char *in_bin =
      g_build_filename (g_get_user_data_dir (), "Trash/files/Mine.JSON", NULL);
  g_autofree char *restored = NULL;
  g_autofree char *id = NULL;

  g_assert_cmpuint (creations->len, ==, 1);
  g_assert_cmpstr (creation->rules->id, ==, "my-a");
  g_assert_cmpuint (creation->n_others, ==, 2);

  /* GIO takes a file to the player's own bin only if it is on the same disk as their home. */
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  binned = sp_bin_file (path, &error);
  g_assert_no_error (error);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (in_bin, G_FILE_TEST_EXISTS));
  /* Its food has gone with the file, so the preset must define it. */
  id = save (creation->rules, "Plums", NULL);

  g_assert_true (sp_binned_file_restore (binned, NULL));
  restored = sp_test_read_file (path);
  g_assert_cmpstr (restored, ==, text);
}

static void
play_until_over (Play *play)
{
  play_press (play, " ");
  play_wait (play, 10000 * MS);
  g_assert_cmpint (play_game (play)->status, ==, SP_STATUS_LOST);
}

/* A mix is in no file, and still is kept, ranked and replayed. */
static void
test_runs (Play *play, gconstpointer data)
{
  g_autoptr (SpCatalog) catalog = load ();
  g_autoptr (SpRules) mix = make_mix (catalog, NULL, "apples/ten", SP_BIT (SP_TWIST_MAGNET));
  g_autoptr (SpRules) named = sp_mix_name (mix, NULL, catalog);
  const SpLaunch launch = { &sp_custom_mode, named, .seed_is_fixed = TRUE, .seed = 1 };
  g_autoptr (GPtrArray) boards = NULL;
  g_autoptr (SpReplay) replay = NULL;
  const SpLeaderboard *board;

  g_assert_true (sp_session_start (play->session, &launch, NULL));
  play_until_over (play);
  sp_session_leave (play->session);
  g_assert_cmpint (sp_session_get_screen (play->session), ==, SP_SCREEN_CUSTOM_GAME);

  g_assert_true (sp_session_start (play->session, &launch, NULL));
  play_press (play, " ");
  play_wait (play, 260 * MS);
  sp_session_close (play->session, play->now);
  play_relaunch (play);
  g_assert_true (play_continue (play));
  g_assert_true (sp_rules_play_alike (play_game (play)->rules, named));
  g_assert_cmpuint (play_game (play)->tick, ==, 2);
  play_until_over (play);
  sp_session_leave (play->session);
  g_assert_cmpint (sp_session_get_screen (play->session), ==, SP_SCREEN_CUSTOM_GAME);

  boards = sp_store_list_leaderboards (play->store, named->id);
  g_assert_cmpuint (boards->len, ==, 1);
  board = boards->pdata[0];
  g_assert_cmpuint (board->scores->len, ==, 2);
  g_assert_cmpstr (board->latest->difficulty_name, ==, "10 apples · Magnet");
  replay = sp_store_load_replay (play->store, board->latest, NULL);
  g_assert_true (sp_rules_play_alike (replay->rules, named));
}

/* Races a friend's run of the mix, whose file promises a reward. */
static gboolean
race_counts (Play *play, const SpCatalog *catalog, const SpRules *named)
{
  g_autoptr (SpRules) generous = sp_rules_copy (named);
  g_autoptr (GDateTime) date = g_date_time_new_now_utc ();
  g_autoptr (SpReplay) ghost = NULL;
  g_auto (SpLaunch) race = { 0 };

  generous->reward.prestige = 5;
  ghost = sp_replay_new_from_moves (generous, 1, "R", date);
  race = sp_launch_for_race (catalog, play->store, ghost);
  if (!sp_launch_is_ranked (&race))
    return FALSE;
  g_assert_true (race.mode == &sp_custom_mode);
  g_assert_cmpstr (race.rules->id, ==, named->id);
  g_assert_cmpuint (race.rules->reward.prestige, ==, 0);
  return TRUE;
}

static void
test_racing (Play *play, gconstpointer data)
{
  g_autoptr (SpCatalog) catalog = load ();
  g_autoptr (SpRules) mix = make_mix (catalog, NULL, "apples/ten", SP_BIT (SP_TWIST_MAGNET));
  g_autoptr (SpRules) offered = sp_mix_name (mix, NULL, catalog);
  g_autoptr (SpRules) longer = NULL;

  g_assert_true (race_counts (play, catalog, offered));

  mix->start_length++;
  longer = sp_mix_name (mix, NULL, catalog);
  g_assert_false (race_counts (play, catalog, longer));
  sp_session_start (play->session,
                    &(SpLaunch){ &sp_custom_mode, longer, .seed_is_fixed = TRUE, .seed = 1 }, NULL);
  play_until_over (play);
  g_assert_true (race_counts (play, catalog, longer));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/mix/names", test_names);
  g_test_add_func ("/mix/choices", test_choices);
  g_test_add_func ("/mix/twists", test_twists);
  g_test_add_func ("/mix/surprise", test_surprise);
  g_test_add_func ("/mix/mistakes", test_mistakes);
  g_test_add_func ("/mix/saving", test_saving);
  g_test_add_func ("/mix/creations", test_creations);
  play_add ("/mix/runs", test_runs);
  play_add ("/mix/racing", test_racing);
  return g_test_run ();
}
