/* The solver on every shipped challenge, balance on every preset, versus moves and a year of daily
 * challenges. All times are CPU time, summed over threads. */

#include "bot/sp-balance.h"
#include "bot/sp-rival.h"
#include "bot/sp-solver.h"
#include "content/sp-catalog.h"
#include "daily/sp-daily.h"
#include "engine/sp-line.h"
#include "support/sp-test-files.h"

#include <string.h>
#include <time.h>

static double
get_ms_since (clock_t start)
{
  return (double) (clock () - start) * 1000 / CLOCKS_PER_SEC;
}

static gboolean
time_solver (const GPtrArray *challenges)
{
  guint n_solved = 0;
  guint n_quick = 0;
  guint n_shortest = 0;

  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];
      g_autoptr (SpGame) game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
      clock_t start = clock ();
      g_autoptr (SpSolution) solution = sp_solve (game, &(SpSolverBudget){ .milliseconds = 10000 });
      double ms = get_ms_since (start);
      gboolean solved = solution->moves != NULL && sp_play_line (game, solution->moves);

      g_print ("solve %-24s %7.0f ms  %-10s %4u moves (par %zu)%s\n", rules->id, ms,
               sp_verdict_to_nick (solution->verdict), game->tick,
               rules->solution != NULL ? strlen (rules->solution) : 0,
               solution->shortest ? ", shortest" : "");
      n_solved += solved;
      n_quick += solved && ms < 1000;
      n_shortest += solution->shortest;
    }
  g_print ("solve: %u of %u, %u in under a second, %u proved shortest\n", n_solved, challenges->len,
           n_quick, n_shortest);
  return n_solved == challenges->len;
}

static void
time_balance (const GPtrArray *difficulties)
{
  for (guint i = 0; i < difficulties->len; i++)
    {
      const SpRules *rules = difficulties->pdata[i];
      clock_t start = clock ();

      sp_balance_free (sp_balance_new (rules, 1000, 1, NULL));
      g_print ("balance %-16s %7.0f ms for 1000 games at each skill\n", rules->id,
               get_ms_since (start));
    }
}

static void
time_rivals (const GPtrArray *arenas, SpSkill skill)
{
  double slowest = 0;
  double total = 0;
  guint n_moves = 0;

  for (guint round = 0; round < 4 * arenas->len; round++)
    {
      g_autoptr (SpGame) game =
          sp_game_new (arenas->pdata[round % arenas->len], round, SP_ASSIST_NONE);
      g_autoptr (SpRival) rival = sp_rival_new (game, skill, round);

      for (; game->status == SP_STATUS_PLAYING; sp_game_tick (game))
        for (guint i = 0; i < game->n_snakes; i++)
          if (game->snakes[i].alive)
            {
              clock_t start = clock ();
              double ms;

              sp_game_steer (game, i, sp_rival_choose (rival, game, i));
              ms = get_ms_since (start);
              slowest = MAX (slowest, ms);
              total += ms;
              n_moves++;
            }
    }
  g_print ("versus %-12s %.3f ms a move, the slowest of %u %.3f ms\n", sp_skill_to_nick (skill),
           total / MAX (n_moves, 1), n_moves, slowest);
}

static void
time_dailies (void)
{
  double slowest = 0;
  GDate date;

  for (sp_daily_parse_id ("daily-2027-01-01", &date); g_date_get_year (&date) == 2027;
       g_date_add_days (&date, 1))
    {
      clock_t start = clock ();
      g_autoptr (SpRules) rules = sp_daily_new_rules (&date);
      double ms = get_ms_since (start);

      slowest = MAX (slowest, ms);
    }
  g_print ("daily: the slowest of a year %.1f ms\n", slowest);
}

int
main (int argc, char **argv)
{
  g_autofree char *shipped = NULL;
  g_autoptr (SpCatalog) catalog = NULL;

  g_test_init (&argc, &argv, NULL);
  shipped = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  time_balance (sp_catalog_get_difficulties (catalog));
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    time_rivals (sp_catalog_get_arenas (catalog), skill);
  time_dailies ();
  return !time_solver (sp_catalog_get_challenges (catalog));
}
