/* If a run can be saved at one tick it can be at any earlier one, so the last is found by striding
 * back from the death and then halving. The solver answers for each tick. */

#include "bot/sp-rescue.h"

#include "bot/sp-solver.h"
#include "engine/sp-line.h"

#include <string.h>

#define STATES_A_TRY 30000
/* A snake is safe if it lives on past the death for its own length, within these bounds. */
#define MIN_TICKS_TO_OUTLIVE 30
#define MAX_TICKS_TO_OUTLIVE 300
/* A win that is further past the death than this is not part of the way out. */
#define NEAR_WIN_TICKS 60

typedef struct
{
  const SpRules *rules;
  SpRules *survival; /* the same, but won by outliving the death */
  guint32 seed;
  SpAssists assists;
  const char *moves;
  guint death_tick;
  const SpWatcher *watcher;
} Run;

static SpSolution *
solve_from (const Run *run, const SpRules *rules, guint tick)
{
  g_autoptr (SpGame) game = sp_game_new (rules, run->seed, run->assists);
  g_autofree char *played = sp_line_copy_start (run->moves, tick);

  sp_play_line (game, played);
  return sp_solve (
      game, &(SpSolverBudget){ .states = STATES_A_TRY, .any_line = TRUE, .watcher = run->watcher });
}

static SpRescue *
try_tick (const Run *run, guint tick)
{
  /* Under a limit, to live on is only to lose later. Under gravity it is no feat. */
  gboolean must_win = sp_rules_has_gravity (run->rules) || run->rules->limit.ticks != SP_UNLIMITED
                      || run->rules->limit.turns != SP_UNLIMITED;
  guint to_death = run->death_tick - tick;
  g_autoptr (SpSolution) win = NULL;
  g_autoptr (SpSolution) escape = NULL;
  const char *line = NULL;
  SpRescue *rescue;

  if (must_win || sp_rules_has_goal (run->rules))
    {
      win = solve_from (run, run->rules, tick);
      line = win->moves;
    }
  if (!must_win && (win == NULL || win->verdict == SP_VERDICT_UNKNOWN))
    {
      escape = solve_from (run, run->survival, tick);
      line = escape->moves;
    }
  if (line == NULL)
    return NULL;

  rescue = g_new (SpRescue, 1);
  rescue->tick = tick;
  rescue->wins = escape == NULL && (must_win || strlen (line) <= to_death + NEAR_WIN_TICKS);
  rescue->moves =
      rescue->wins ? g_strdup (line) : g_strndup (line, to_death + MIN_TICKS_TO_OUTLIVE);
  return rescue;
}

static SpRescue *
find_last (const Run *run)
{
  g_autoptr (SpRescue) rescue = NULL;
  guint too_late = run->death_tick;

  for (guint stride = 1; too_late > (rescue != NULL ? rescue->tick + 1 : 0); stride *= 2)
    {
      guint tick =
          rescue != NULL ? (rescue->tick + too_late) / 2 : too_late - MIN (stride, too_late);
      SpRescue *found = try_tick (run, tick);

      if (found == NULL)
        too_late = tick;
      else
        {
          g_clear_pointer (&rescue, sp_rescue_free);
          rescue = found;
        }
      if (sp_watcher_is_cancelled (run->watcher))
        return NULL;
    }
  return g_steal_pointer (&rescue);
}

SpRescue *
sp_rescue_find (const SpRules *rules, guint32 seed, SpAssists assists, const char *moves,
                const SpWatcher *watcher)
{
  g_autoptr (SpGame) game = sp_game_new (rules, seed, assists);
  g_autoptr (SpRules) survival = sp_rules_copy (rules);

  sp_play_line (game, moves);
  if (game->status != SP_STATUS_LOST)
    return NULL;

  survival->goal = (SpGoal){ .survive_ticks = game->tick
                                              + CLAMP (game->snakes[0].length, MIN_TICKS_TO_OUTLIVE,
                                                       MAX_TICKS_TO_OUTLIVE) };
  return find_last (&(Run){ rules, survival, seed, assists, moves, game->tick, watcher });
}

void
sp_rescue_free (SpRescue *rescue)
{
  g_free (rescue->moves);
  g_free (rescue);
}
