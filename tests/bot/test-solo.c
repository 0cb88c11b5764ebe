/* The bots that play alone: balance, the comparison, the pilot and the rescue. */

#include "bot/sp-balance.h"
#include "bot/sp-comparison.h"
#include "bot/sp-rescue.h"
#include "bot/sp-solver.h"
#include "content/sp-catalog.h"
#include "engine/sp-line.h"
#include "support/sp-test-board.h"
#include "support/sp-test-files.h"
#include "support/sp-test-pilot.h"

#include <string.h>

#define GAMES 100

static SpCatalog *catalog;

static const SpRules *
preset (const char *id)
{
  return sp_catalog_find_rules (catalog, id);
}

static guint
count_eaten (const SpBalance *balance, SpSkill skill)
{
  guint eaten = 0;

  for (guint i = 0; i < balance->n_games; i++)
    eaten += balance->outcomes[skill][i].eaten;
  return eaten;
}

/* Each preset is harder than the one before for every skill, and each skill better on every one. */
static void
assert_rising (const char *const *ids, guint (*measure) (const SpBalance *, SpSkill))
{
  guint before[SP_N_SKILLS] = { G_MAXUINT, G_MAXUINT, G_MAXUINT };
  guint total_before = G_MAXUINT;

  for (; *ids != NULL; ids++)
    {
      g_autoptr (SpBalance) balance = sp_balance_new (preset (*ids), GAMES, 1, NULL);
      guint total = 0;

      for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
        {
          g_assert_cmpuint (measure (balance, skill), <=, before[skill]);
          before[skill] = measure (balance, skill);
          total += before[skill];
        }
      g_assert_cmpuint (before[SP_SKILL_BEGINNER], <=, before[SP_SKILL_INTERMEDIATE]);
      g_assert_cmpuint (before[SP_SKILL_INTERMEDIATE], <=, before[SP_SKILL_EXPERT]);
      g_assert_cmpuint (total, <, total_before);
      total_before = total;
    }
  g_assert_cmpuint (before[SP_SKILL_EXPERT], >, 0);
}

static void
test_presets_in_order (void)
{
  assert_rising ((const char *[]){ "novice", "apprentice", "journeyman", "master", NULL },
                 sp_balance_count_wins);
  assert_rising ((const char *[]){ "easy", "medium", "hard", NULL }, count_eaten);
}

static void
test_repeatable (void)
{
  g_autoptr (SpBalance) first = sp_balance_new (preset ("master"), 20, 7, NULL);
  g_autoptr (SpBalance) again = sp_balance_new (preset ("master"), 20, 7, NULL);
  g_autoptr (SpBalance) other = sp_balance_new (preset ("master"), 20, 8, NULL);
  gsize size = 20 * sizeof (SpBotGame);

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    {
      g_assert_cmpmem (first->outcomes[skill], size, again->outcomes[skill], size);
      g_assert_cmpuint (count_eaten (first, skill), !=, count_eaten (other, skill));
    }
}

static void
test_no_clock (void)
{
  g_autoptr (SpRules) rules = sp_rules_copy (preset ("master"));
  g_autoptr (SpBalance) balance = NULL;

  rules->speed.on_key = TRUE;
  balance = sp_balance_new (rules, GAMES, 1, NULL);
  g_assert_cmpuint (sp_balance_count_wins (balance, SP_SKILL_BEGINNER), >, 20);
  g_assert_cmpuint (sp_balance_count_wins (balance, SP_SKILL_BEGINNER), <, 90);
  g_assert_cmpuint (sp_balance_count_wins (balance, SP_SKILL_EXPERT), >, 80);
}

static void
test_endless_is_cut_short (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>..");
  g_autoptr (SpBalance) balance = NULL;

  rules->edges = SP_EDGES_WRAP;
  balance = sp_balance_new (rules, 1, 1, NULL);
  g_assert_cmpint (balance->outcomes[SP_SKILL_EXPERT][0].status, ==, SP_STATUS_PLAYING);
  g_assert_cmpuint (balance->outcomes[SP_SKILL_EXPERT][0].ticks, ==, balance->max_ticks);
}

/* Nobody who plays by sight would think of eating the poison. */
static void
test_line_by_heart (void)
{
  g_autoptr (SpRules) rules =
      sp_test_rules_new ("######.t.###/######.#.###/X....>....../##########.a");
  g_autoptr (SpBalance) by_sight = NULL;
  g_autoptr (SpBalance) by_heart = NULL;

  rules->kind = SP_KIND_CHALLENGE;
  rules->start_length = 5;
  rules->speed.rate = 5 * SP_MILLION;
  rules->goal = (SpGoal){ .clear = TRUE, .exit = TRUE };
  sp_test_food (rules, 't')->shrink.min = 3;
  by_sight = sp_balance_new (rules, 20, 1, NULL);
  rules->solution = g_strdup ("RUURRDDRRRDLULLLLLLLLLL");
  by_heart = sp_balance_new (rules, 20, 1, NULL);
  g_assert_cmpuint (sp_balance_count_wins (by_heart, SP_SKILL_EXPERT), >=, 18);
  g_assert_cmpuint (sp_balance_count_wins (by_sight, SP_SKILL_EXPERT), <, 10);
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static const SpWatcher cancelled = { .is_cancelled = always };

/* All the games would take over a minute. Those that were finished are the usual first ones. */
static void
test_time_budget (void)
{
  const guint n_games = 100000;
  g_autoptr (SpBalance) hurried = NULL;
  g_autoptr (SpBalance) whole = NULL;

  /* A busy machine needs longer for its first games. */
  for (guint milliseconds = 20; hurried == NULL; milliseconds *= 2)
    hurried = sp_balance_new_within (preset ("hard"), n_games, 1, milliseconds, NULL);
  g_assert_cmpuint (hurried->n_games, <, n_games);
  whole = sp_balance_new (preset ("hard"), hurried->n_games, 1, NULL);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    g_assert_cmpmem (hurried->outcomes[skill], hurried->n_games * sizeof (SpBotGame),
                     whole->outcomes[skill], whole->n_games * sizeof (SpBotGame));
}

static void
assert_standing (SpScale *scale, guint interval_ms, SpStanding standing, const char *easier,
                 const char *harder)
{
  g_autoptr (SpRules) rules = sp_rules_copy (preset ("apprentice"));
  SpComparison comparison;

  rules->speed.interval_us = interval_ms * 1000;
  g_assert_true (sp_scale_place (scale, rules, 0, NULL, &comparison));
  g_assert_cmpint (comparison.standing, ==, standing);
  g_assert_cmpstr (comparison.easier != NULL ? comparison.easier->id : NULL, ==, easier);
  g_assert_cmpstr (comparison.harder != NULL ? comparison.harder->id : NULL, ==, harder);
}

static void
test_comparison (void)
{
  g_autoptr (GPtrArray) references = g_ptr_array_new ();
  g_autoptr (SpScale) scale = NULL;
  SpComparison comparison;

  g_ptr_array_add (references, (gpointer) preset ("master"));
  g_ptr_array_add (references, (gpointer) preset ("easy"));
  g_ptr_array_add (references, (gpointer) preset ("apprentice"));
  scale = sp_scale_new (references);

  g_assert_false (sp_scale_place (scale, preset ("novice"), 0, &cancelled, &comparison));
  g_assert_false (
      sp_scale_place (scale, sp_catalog_get_arenas (catalog)->pdata[0], 0, NULL, &comparison));
  assert_standing (scale, 250, SP_STANDING_EASIER, NULL, "apprentice");
  assert_standing (scale, 121, SP_STANDING_LIKE, "apprentice", "apprentice");
  assert_standing (scale, 85, SP_STANDING_BETWEEN, "apprentice", "master");
  assert_standing (scale, 30, SP_STANDING_HARDER, "master", NULL);
}

static void
fly (SpGame *game, guint ticks, GString *moves)
{
  g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);

  while (game->status == SP_STATUS_PLAYING && game->tick < ticks)
    {
      sp_game_steer (game, 0, sp_test_pilot_choose (pilot, game));
      sp_game_tick (game);
      g_string_append_c (moves, sp_direction_to_letter (game->snakes[0].direction));
    }
}

static void
test_pilot (void)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint seed = 0; seed < 4; seed++)
    {
      g_autoptr (SpGame) trial = sp_game_new (preset ("master"), seed, SP_ASSIST_NONE);
      g_autoptr (SpGame) arcade = sp_game_new (preset ("hard"), seed, SP_ASSIST_NONE);

      fly (trial, 2000, moves);
      fly (arcade, 2000, moves);
      sp_assert_ended (trial, "won", "goal");
      sp_assert_playing (arcade);
      g_assert_cmpuint (arcade->snakes[0].score, >, 700);
    }
}

static void
assert_rescue (const SpRules *rules, const char *moves, guint tick, gboolean wins)
{
  g_autoptr (SpRescue) rescue = sp_rescue_find (rules, 1, SP_ASSIST_NONE, moves, NULL);
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  g_autofree char *played = g_strndup (moves, tick);

  g_assert_nonnull (rescue);
  g_assert_cmpuint (rescue->tick, ==, tick);
  g_assert_cmpint (rescue->wins, ==, wins);
  sp_play_line (game, played);
  g_assert_cmpint (sp_play_line (game, rescue->moves), ==, wins);
  if (!wins)
    {
      sp_assert_playing (game);
      g_assert_cmpuint (game->tick, >=, strlen (moves) + 30);
    }
}

static void
test_rescue_from_dead_end (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (".....######/..>......../.....######/X....######");

  assert_rescue (rules, "RRRRRRRRR", 2, FALSE);
  g_assert_null (sp_rescue_find (rules, 1, SP_ASSIST_NONE, "RR", NULL));
  g_assert_null (sp_rescue_find (rules, 1, SP_ASSIST_NONE, "RRRRRRRRR", &cancelled));

  rules->goal.exit = TRUE;
  assert_rescue (rules, "RRRRRRRRR", 2, TRUE);
  rules->limit.ticks = 6;
  assert_rescue (rules, "RRRRRR", 1, TRUE);
  rules->limit.ticks = 3;
  g_assert_null (sp_rescue_find (rules, 1, SP_ASSIST_NONE, "RRR", NULL));
}

static void
test_rescue_late_in_a_run (void)
{
  g_autoptr (SpGame) game = sp_game_new (preset ("medium"), 1, SP_ASSIST_NONE);
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autoptr (SpRescue) rescue = NULL;

  fly (game, 1000, moves);
  while (game->status == SP_STATUS_PLAYING)
    {
      g_string_append_c (moves, moves->str[moves->len - 1]);
      sp_game_tick (game);
    }
  rescue = sp_rescue_find (game->rules, 1, SP_ASSIST_NONE, moves->str, NULL);
  g_assert_cmpuint (rescue->tick, >=, 1000);
  assert_rescue (game->rules, moves->str, rescue->tick, FALSE);
}

int
main (int argc, char **argv)
{
  g_autofree char *shipped = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  shipped = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  g_test_add_func ("/balance/presets-in-order", test_presets_in_order);
  g_test_add_func ("/balance/repeatable", test_repeatable);
  g_test_add_func ("/balance/no-clock", test_no_clock);
  g_test_add_func ("/balance/endless-is-cut-short", test_endless_is_cut_short);
  g_test_add_func ("/balance/line-by-heart", test_line_by_heart);
  g_test_add_func ("/balance/time-budget", test_time_budget);
  g_test_add_func ("/balance/comparison", test_comparison);
  g_test_add_func ("/pilot/plays-well", test_pilot);
  g_test_add_func ("/rescue/from-dead-end", test_rescue_from_dead_end);
  g_test_add_func ("/rescue/late-in-a-run", test_rescue_late_in_a_run);
  status = g_test_run ();
  sp_catalog_unref (catalog);
  return status;
}
