/* Holds the shipped challenges to what the library promises. */

#include "bot/sp-human.h"
#include "bot/sp-solver.h"
#include "content/sp-catalog.h"
#include "engine/sp-line.h"
#include "engine/sp-map.h"
#include "support/sp-test-files.h"

#define MAX_STARS 3
#define FEWEST_IN_CATEGORY 9
#define FEWEST_WITH_STARS 15

#define FAIRNESS_GAMES 40
/* How long a snake that is left alone must live, for the player to find their bearings. */
#define GRACE_US (700 * G_TIME_SPAN_MILLISECOND)

/* Longer than any goal asks a snake to last. */
#define MAX_TICKS 2000

/* The first in the menu. Achievements name them. */
static const char *const category_ids[] = {
  "movement", "mazes", "portals", "hazards", "speed", "survival", "puzzles",
};

static SpCatalog *catalog;
static const GPtrArray *challenges;

static SpGame *
start (const SpRules *rules)
{
  return sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
}

static void
test_loads_cleanly (void)
{
  const GPtrArray *diagnostics = sp_catalog_get_diagnostics (catalog);

  for (guint i = 0; i < diagnostics->len; i++)
    g_test_fail_printf ("%s", ((const SpDiagnostic *) diagnostics->pdata[i])->message);
}

/* Returns the index of the first challenge of the next category. */
static guint
assert_is_category (guint first)
{
  const char *id = ((const SpRules *) challenges->pdata[first])->category;
  const SpCategory *category = sp_catalog_find_category (catalog, id);
  guint next = first;
  guint stars = 1;

  g_assert_nonnull (category);
  g_assert_cmpstr (category->name, !=, category->id);
  g_assert_cmpstr (category->description, >, "");
  for (; next < challenges->len; next++)
    {
      const SpRules *rules = challenges->pdata[next];

      if (!g_str_equal (rules->category, id))
        break;
      if (rules->stars < stars)
        g_test_fail_printf ("%s has fewer stars than the one before it", rules->id);
      stars = rules->stars;
    }
  g_assert_cmpuint (next - first, >=, FEWEST_IN_CATEGORY);
  return next;
}

static void
test_categories (void)
{
  guint n_categories = 0;

  for (guint next = 0; next < challenges->len; n_categories++)
    {
      if (n_categories < G_N_ELEMENTS (category_ids))
        g_assert_cmpstr (((const SpRules *) challenges->pdata[next])->category, ==,
                         category_ids[n_categories]);
      next = assert_is_category (next);
    }
  g_assert_cmpuint (n_categories, >=, G_N_ELEMENTS (category_ids));
  g_assert_cmpstr (sp_catalog_find_category (catalog, "custom")->name, ==, "Custom");
}

static void
test_stars (void)
{
  guint counts[MAX_STARS + 1] = { 0 };

  for (guint i = 0; i < challenges->len; i++)
    counts[((const SpRules *) challenges->pdata[i])->stars]++;
  for (guint stars = 1; stars <= MAX_STARS; stars++)
    g_assert_cmpuint (counts[stars], >=, FEWEST_WITH_STARS);
}

/* The map in one of its eight orientations. Heads, foods and the exit count as floor, and all
 * tiles of a kind are alike, so that moving an apple does not make a new board. */
static char *
draw_turned (const SpRules *rules, gboolean transposed, gboolean flip_x, gboolean flip_y)
{
  GString *drawing = g_string_new (NULL);
  guint width = transposed ? rules->height : rules->width;
  guint height = transposed ? rules->width : rules->height;

  for (guint row = 0; row < height; row++)
    {
      for (guint column = 0; column < width; column++)
        {
          guint x = flip_x ? width - 1 - column : column;
          guint y = flip_y ? height - 1 - row : row;
          SpCell cell = transposed ? x * rules->width + y : y * rules->width + x;
          guint kind = sp_map_get_tile (rules, cell).kind;

          if (kind == SP_TILE_HEAD || kind == SP_TILE_FOOD || kind == SP_TILE_EXIT)
            kind = SP_TILE_FLOOR;
          g_string_append_c (drawing, (char) ('A' + kind));
        }
      g_string_append_c (drawing, '\n');
    }
  return g_string_free (drawing, FALSE);
}

static void
test_no_copies (void)
{
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];

      if (!g_hash_table_add (names, rules->name))
        g_test_fail_printf ("%s has the name of another", rules->id);

      g_assert_nonnull (rules->map);
      for (guint way = 0; way < 8; way++)
        {
          char *drawing = draw_turned (rules, way & 1, way & 2, way & 4);
          const char *owner = g_hash_table_lookup (boards, drawing);

          if (owner != NULL && owner != rules->id)
            g_test_fail_printf ("%s has the board of %s", rules->id, owner);
          g_hash_table_insert (boards, drawing, rules->id);
        }
    }
}

static void
assert_is_presentable (const SpRules *rules)
{
  g_assert_false (g_str_has_prefix (rules->id, "my-"));
  g_assert_false (g_str_has_prefix (rules->id, "daily"));
  g_assert_cmpstr (rules->name, !=, rules->id);
  g_assert_cmpstr (rules->description, >, "");
  g_assert_false (rules->hidden);
  /* A puzzle that takes an evening would hold up Challenge Mode. */
  if (!rules->speed.on_key || rules->stars < MAX_STARS)
    g_assert_cmpuint (rules->weight, >, 0);
  g_assert_cmpuint (rules->reward.xp_percent, >, 0);
  if (g_str_equal (rules->category, "puzzles"))
    g_assert_true (rules->speed.on_key);
}

/* Par is the length of the solution, so it may have no move to spare. */
static void
assert_solution_wins (const SpRules *rules)
{
  g_autoptr (SpGame) game = start (rules);

  g_assert_nonnull (rules->solution);
  g_assert_true (sp_play_line (game, rules->solution));
  g_assert_cmpuint (game->tick, ==, sp_line_count_moves (rules->solution));
}

/* The key that starts a run may also turn the snake, so each is tried. */
static void
assert_does_not_win_itself (const SpRules *rules)
{
  for (SpDirection first = 0; first < SP_N_DIRECTIONS; first++)
    {
      g_autoptr (SpGame) game = start (rules);

      sp_game_steer (game, 0, first);
      for (guint i = 0; game->status == SP_STATUS_PLAYING && i < MAX_TICKS; i++)
        sp_game_tick (game);
      g_assert_cmpint (game->status, !=, SP_STATUS_WON);
    }
}

static void
assert_gives_a_moment (const SpRules *rules)
{
  g_autoptr (SpGame) game = start (rules);

  while (game->status == SP_STATUS_PLAYING && game->elapsed_us < GRACE_US)
    sp_game_tick (game);
  g_assert_cmpuint (game->elapsed_us, >=, GRACE_US);
}

static guint
count_wins (const SpRules *rules, SpSkill skill, const char *line)
{
  guint n_wins = 0;

  for (guint32 seed = 0; seed < FAIRNESS_GAMES; seed++)
    {
      g_autoptr (SpGame) game = start (rules);
      g_autoptr (SpHuman) human = sp_human_new (game, skill, line, seed);

      while (game->status == SP_STATUS_PLAYING && game->tick < MAX_TICKS)
        sp_human_play_tick (human, game);
      n_wins += game->status == SP_STATUS_WON;
    }
  return n_wins;
}

/* The middling bot wins most games at one star, and the best bot most at two and some at three. As
 * in the balance command, a bot may learn the solution or find its own way. */
static void
assert_is_fair (const SpRules *rules)
{
  SpSkill skill = rules->stars == 1 ? SP_SKILL_INTERMEDIATE : SP_SKILL_EXPERT;
  guint too_few = rules->stars == MAX_STARS ? FAIRNESS_GAMES / 5 : FAIRNESS_GAMES / 2;

  if (count_wins (rules, skill, rules->solution) <= too_few)
    g_assert_cmpuint (count_wins (rules, skill, NULL), >, too_few);
}

static void
test_challenge (gconstpointer data)
{
  const SpRules *rules = data;

  assert_is_presentable (rules);
  assert_solution_wins (rules);
  assert_does_not_win_itself (rules);
  if (rules->speed.on_key)
    return;

  assert_gives_a_moment (rules);
  assert_is_fair (rules);
}

int
main (int argc, char **argv)
{
  g_autofree char *shipped = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  shipped = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  challenges = sp_catalog_get_challenges (catalog);

  g_test_add_func ("/library/loads-cleanly", test_loads_cleanly);
  g_test_add_func ("/library/categories", test_categories);
  g_test_add_func ("/library/stars", test_stars);
  g_test_add_func ("/library/no-copies", test_no_copies);
  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];
      g_autofree char *path = g_strdup_printf ("/library/%s/%s", rules->category, rules->id);

      g_test_add_data_func (path, rules, test_challenge);
    }

  status = g_test_run ();
  sp_catalog_unref (catalog);
  return status;
}
