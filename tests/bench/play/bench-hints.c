/* The wait for a hint in every shipped puzzle, and in those of any files that are named: on the
 * solution, and after straying from it. */

#include "content/sp-catalog.h"
#include "engine/sp-line.h"
#include "play/sp-run.h"
#include "support/sp-test-files.h"

#define N_STRAY_MOVES 6
#define MAX_SECONDS 1.0

typedef struct
{
  guint n_moves, n_undos, n_missing;
  double slowest;
  const char *slowest_id;
} Tally;

static void
move (SpRun *run, guint snake, SpDirection way)
{
  sp_run_choose_snake (run, snake);
  sp_run_handle_input (run, &(SpInput){ .type = SP_INPUT_STEER, .direction = way }, 0);
  while (sp_run_get_deadline (run) != SP_NO_DEADLINE)
    sp_run_advance (run, sp_run_get_deadline (run));
}

static const SpHint *
ask (SpRun *run, Tally *tally)
{
  gint64 start = g_get_monotonic_time ();
  const SpHint *hint;
  double seconds;

  if (!sp_run_handle_input (run, &(SpInput){ .type = SP_INPUT_HINT }, 0))
    return NULL;
  while (sp_run_get_hint_state (run) == SP_HINT_SEEKING)
    g_main_context_iteration (NULL, TRUE);

  seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  if (seconds > tally->slowest)
    {
      tally->slowest = seconds;
      tally->slowest_id = sp_run_get_game (run)->rules->id;
    }
  hint = sp_run_get_hint (run);
  tally->n_missing += hint == NULL;
  tally->n_moves += hint != NULL && hint->n_undos == 0;
  tally->n_undos += hint != NULL && hint->n_undos > 0;
  return hint;
}

/* Returns whether doing as the hints say won. */
static gboolean
play (const SpRules *rules, GRand *rand, Tally *on_line, Tally *astray)
{
  g_autoptr (SpRun) run = sp_run_new (rules, rules->seed, SP_ASSIST_NONE);
  guint stray_at = sp_line_count_moves (rules->solution) / 4;
  const SpHint *hint;

  while (sp_run_get_game (run)->tick < stray_at && (hint = ask (run, on_line)) != NULL)
    move (run, hint->snake, hint->way);
  for (guint i = 0; i < N_STRAY_MOVES; i++)
    move (run, sp_run_get_chosen_snake (run), g_rand_int_range (rand, 0, SP_N_DIRECTIONS));

  for (hint = ask (run, astray); hint != NULL; hint = ask (run, on_line))
    {
      while (hint->n_undos > 0)
        sp_run_handle_input (run, &(SpInput){ .type = SP_INPUT_UNDO }, 0);
      move (run, hint->snake, hint->way);
    }
  return sp_run_get_game (run)->status == SP_STATUS_WON;
}

static void
print_tally (const char *name, const Tally *tally)
{
  g_print ("%-14s %5u moves, %3u undos, %u missing; slowest %.3f s (%s)\n", name, tally->n_moves,
           tally->n_undos, tally->n_missing, tally->slowest, tally->slowest_id);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autoptr (SpCatalog) catalog = NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const GPtrArray *challenges;
  Tally on_line = { 0 }, astray = { 0 };
  guint n_puzzles = 0, n_won = 0;

  g_test_init (&argc, &argv, NULL);
  folder = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (
      &(SpContentSources){ .shipped = folder, .extra = (const char *const *) argv + 1 }, NULL);
  challenges = sp_catalog_get_challenges (catalog);
  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];

      n_puzzles += rules->speed.on_key;
      n_won += rules->speed.on_key && play (rules, rand, &on_line, &astray);
    }

  g_print ("%u of %u puzzles won by following hints\n", n_won, n_puzzles);
  print_tally ("on a line", &on_line);
  print_tally ("after straying", &astray);
  return n_won < n_puzzles || MAX (on_line.slowest, astray.slowest) > MAX_SECONDS;
}
