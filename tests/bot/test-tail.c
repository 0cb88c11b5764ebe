/* Positions that the solver takes as one must have the same future. So each move from two of them
 * must end the run alike, or lead to two that are again taken as one. */

#include "bot/sp-estimate.h"
#include "engine/sp-snapshot.h"
#include "support/sp-test-board.h"

#include <string.h>

#define POSITIONS_A_BOARD 1000

typedef struct
{
  SpGame *game;
  SpSnapshotFormat *format;
  SpEstimator *estimator;
  guint8 *bytes;
  GHashTable *ticks; /* for each snapshot met, its tick */
  GPtrArray *queue;  /* of those snapshots */
} Walk;

static SpRules *
draw_tight_board (SpRandom *random)
{
  static const char tiles[] = "..............................####aat";
  char map[] = "......../......../......../......../.......>";
  SpRules *rules;

  for (char *cell = map; cell < strrchr (map, '/'); cell++)
    if (*cell == '.')
      *cell = tiles[sp_random_below (random, sizeof tiles - 1)];
  rules = sp_test_rules_new (map);
  rules->edges = sp_random_below (random, 4) == 0 ? SP_EDGES_WRAP : SP_EDGES_KILL;
  rules->start_length = 5 + sp_random_below (random, 4);
  rules->special_every_ticks = 7;
  sp_test_food (rules, 'a')->grow = sp_random_below (random, 5);
  sp_test_food (rules, 'a')->count = sp_random_below (random, 2);
  sp_test_food (rules, 'a')->lifetime_ticks = 6 * sp_random_below (random, 2);
  sp_test_food (rules, 'b')->chance = sp_random_below (random, 4) == 0 ? SP_MILLION : 0;
  return rules;
}

static gsize
pack_key (Walk *walk)
{
  guint n_segments = sp_estimator_count_segments_that_matter (walk->estimator, walk->game);

  return sp_snapshot_pack_front (walk->format, walk->game, n_segments, walk->bytes);
}

static void
enqueue (Walk *walk)
{
  g_autoptr (GBytes) snapshot =
      g_bytes_new (walk->bytes, sp_snapshot_pack (walk->format, walk->game, walk->bytes));

  if (g_hash_table_contains (walk->ticks, snapshot))
    return;
  g_ptr_array_add (walk->queue, snapshot);
  g_hash_table_insert (walk->ticks, g_steal_pointer (&snapshot),
                       GUINT_TO_POINTER (walk->game->tick));
}

static void
go_to (Walk *walk, GBytes *snapshot)
{
  sp_snapshot_unpack (walk->format, g_bytes_get_data (snapshot, NULL),
                      GPOINTER_TO_UINT (g_hash_table_lookup (walk->ticks, snapshot)), walk->game);
}

/* What each key press leads to. */
static GBytes *
try_moves (Walk *walk, GBytes *snapshot)
{
  GByteArray *future = g_byte_array_new ();

  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    {
      go_to (walk, snapshot);
      sp_game_steer (walk->game, 0, way);
      sp_game_tick (walk->game);
      g_byte_array_append (future, &(guint8){ walk->game->status }, 1);
      if (walk->game->status != SP_STATUS_PLAYING)
        continue;
      g_byte_array_append (future, walk->bytes, pack_key (walk));
      enqueue (walk);
    }
  return g_byte_array_free_to_bytes (future);
}

/* Returns how many positions were taken as one with an earlier one. */
static guint
check_board (const SpRules *rules)
{
  const GDestroyNotify unref = (GDestroyNotify) g_bytes_unref;
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  g_autoptr (SpSnapshotFormat) format = sp_snapshot_format_new (game);
  g_autoptr (SpEstimator) estimator = sp_estimator_new (game);
  g_autofree guint8 *bytes = g_malloc (sp_snapshot_format_get_max_size (format));
  g_autoptr (GHashTable) ticks = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, unref, NULL);
  g_autoptr (GHashTable) futures =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, unref, unref);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  Walk walk = { game, format, estimator, bytes, ticks, queue };
  guint n_merged = 0;

  enqueue (&walk);
  for (guint i = 0; i < MIN (queue->len, POSITIONS_A_BOARD); i++)
    {
      GBytes *future = try_moves (&walk, queue->pdata[i]);
      GBytes *expected;
      GBytes *key;

      go_to (&walk, queue->pdata[i]);
      key = g_bytes_new (bytes, pack_key (&walk));
      expected = g_hash_table_lookup (futures, key);
      g_assert_true (expected == NULL || g_bytes_equal (future, expected));
      n_merged += expected != NULL;
      g_hash_table_replace (futures, key, future);
    }
  return n_merged;
}

static void
test_same_future (void)
{
  guint n_boards = g_test_slow () ? 5000 : 100;
  guint n_merged = 0;

  for (guint seed = 0; seed < n_boards; seed++)
    {
      g_autoptr (SpRules) rules = draw_tight_board (&(SpRandom){ seed });

      n_merged += check_board (rules);
    }
  g_assert_cmpuint (n_merged, >, n_boards * 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tail/same-future", test_same_future);
  return g_test_run ();
}
