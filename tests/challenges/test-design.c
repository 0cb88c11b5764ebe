/* Holds each challenge to what earns it a place on the Path: a proved par, no tile for show, and
 * stars and an order that follow its rating. */

#include "bot/sp-balance.h"
#include "bot/sp-rating.h"
#include "codec/sp-rules-build.h"
#include "content/sp-catalog.h"
#include "content/sp-world.h"
#include "engine/sp-line.h"
#include "engine/sp-map.h"
#include "support/sp-test-files.h"

#define BALANCE_GAMES 40
#define BALANCE_SEED 1
#define MAX_STATES 100000000
/* With a clock no proof is asked for, and one might never come. */
#define MAX_STATES_WITH_CLOCK 200000
/* At most one stop in this many is easier than the one before it. */
#define STOPS_A_REST 3

/* Medals and leaderboards rest on these as they are. */
static const char *const fixed_categories[] = {
  "movement", "mazes", "portals", "hazards", "speed", "survival", "puzzles", NULL,
};

static gboolean
is_fixed (const SpRules *rules)
{
  return rules->kind != SP_KIND_CHALLENGE || g_strv_contains (fixed_categories, rules->category);
}

static SpSolverBudget
get_budget (const SpRules *rules)
{
  return (SpSolverBudget){
    .states = rules->speed.on_key ? MAX_STATES : MAX_STATES_WITH_CLOCK,
    .thorough = rules->speed.on_key,
  };
}

/* From rules to their SpRating. With a clock it has only the difficulty. */
static GHashTable *ratings;

static const SpRating *
rate (const SpRules *rules)
{
  SpRating *rating = g_hash_table_lookup (ratings, rules);
  SpSolverBudget budget = get_budget (rules);

  if (rating == NULL)
    {
      rating = g_new0 (SpRating, 1);
      if (rules->speed.on_key)
        g_assert_true (sp_rate (rules, &budget, rating));
      else
        rating->difficulty = sp_rate_hands (rules, NULL);
      g_hash_table_insert (ratings, (gpointer) rules, rating);
    }
  return rating;
}

/* NULL if the map has none of that kind. */
static SpRules *
turn_to_floor (const SpRules *rules, SpMechanicId kind)
{
  g_autofree SpTile *tiles = sp_map_read (rules);
  SpRules *plain;
  guint n_turned = 0;

  for (guint cell = 0; cell < rules->width * rules->height; cell++)
    if (tiles[cell].kind == kind)
      {
        tiles[cell] = (SpTile){ .kind = SP_TILE_FLOOR };
        n_turned++;
      }
  if (n_turned == 0)
    return NULL;

  plain = sp_rules_copy (rules);
  g_assert_true (sp_map_write (plain, tiles, rules->width, rules->height));
  return plain;
}

static gboolean
can_be_played (const SpRules *rules)
{
  g_autoptr (GArray) problems = sp_rules_find_problems (rules);

  for (guint i = 0; i < problems->len; i++)
    if (g_array_index (problems, SpRulesProblem, i).unsafe)
      return FALSE;
  return TRUE;
}

static gboolean
solution_is_still_best (const SpRules *rules)
{
  guint par = sp_line_count_moves (rules->solution);
  SpSolverBudget budget = get_budget (rules);
  g_autoptr (SpGame) game = NULL;
  g_autoptr (SpSolution) best = NULL;

  if (!can_be_played (rules) || !sp_rules_solution_wins (rules))
    return FALSE;
  game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  best = sp_solve (game, &budget);
  return best->moves == NULL || sp_line_count_moves (best->moves) >= par;
}

static void
assert_tile_matters (const SpRules *rules, SpMechanicId kind)
{
  g_autoptr (SpRules) plain = turn_to_floor (rules, kind);

  if (plain != NULL && solution_is_still_best (plain))
    g_test_fail_printf ("%s plays the same with floor for each %s", rules->id,
                        kind == SP_TILE_PORTAL ? "portal" : sp_mechanics[kind]->id);
}

static void
test_challenge (gconstpointer data)
{
  const SpRules *rules = data;
  const SpRating *rating = rate (rules);

  g_test_message ("difficulty %u", rating->difficulty);
  g_assert_cmpuint (rules->stars, ==, sp_rating_get_stars (rating));
  if (rules->speed.on_key)
    {
      g_assert_true (rating->proved);
      g_assert_cmpuint (sp_line_count_moves (rules->solution), ==, rating->shortest);
    }
  else
    {
      g_autoptr (SpBalance) balance = sp_balance_new (rules, BALANCE_GAMES, BALANCE_SEED, NULL);

      g_assert_cmpuint (sp_balance_count_wins (balance, SP_SKILL_EXPERT), >=, BALANCE_GAMES / 2);
    }

  assert_tile_matters (rules, SP_TILE_PORTAL);
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    assert_tile_matters (rules, kind);
}

static void
test_world (gconstpointer data)
{
  const SpWorld *world = data;
  guint n_rated = 0, n_rests = 0, first = 0, last = 0;

  for (guint i = 0; i < world->stops->len; i++)
    if (!is_fixed (world->stops->pdata[i]))
      {
        guint difficulty = rate (world->stops->pdata[i])->difficulty;

        if (n_rated++ == 0)
          first = difficulty;
        n_rests += difficulty < last;
        last = difficulty;
      }
  g_assert_cmpuint (last, >, first);
  g_assert_cmpuint (n_rests, <=, n_rated / STOPS_A_REST);
}

static void
add_world (const SpWorld *world)
{
  g_autofree char *path = g_strdup_printf ("/design/%s/rises", world->id);
  gboolean any = FALSE;

  for (guint i = 0; i < world->stops->len; i++)
    {
      const SpRules *rules = world->stops->pdata[i];
      g_autofree char *stop_path = g_strdup_printf ("/design/%s/%s", world->id, rules->id);

      if (!is_fixed (rules))
        {
          g_test_add_data_func (stop_path, rules, test_challenge);
          any = TRUE;
        }
    }
  if (any)
    g_test_add_data_func (path, world, test_world);
}

int
main (int argc, char **argv)
{
  g_autofree char *shipped = NULL;
  g_autoptr (SpCatalog) catalog = NULL;
  const GPtrArray *worlds;
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  shipped = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  ratings = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  worlds = sp_catalog_get_worlds (catalog);
  for (guint i = 0; i < worlds->len; i++)
    add_world (worlds->pdata[i]);

  status = g_test_run ();
  g_hash_table_unref (ratings);
  return status;
}
