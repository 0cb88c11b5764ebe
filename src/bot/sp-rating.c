#include "bot/sp-rating.h"

#include "bot/sp-balance.h"
#include "bot/sp-census.h"
#include "engine/sp-line.h"

#include <math.h>

#define BALANCE_GAMES 200
#define BALANCE_SEED 1

#define TWO_STARS 40
#define THREE_STARS 60

static gboolean
is_goal (const SpGame *game, SpCell cell)
{
  const SpGoal *goal = &game->rules->goal;
  const SpFood *food = sp_game_get_food_at (game, cell);

  if (sp_game_exit_is_open (game, 0))
    return cell == game->board->exit;
  if (goal->plates && game->tiles[cell].kind == SP_TILE_PLATE)
    return !game->tiles[cell].active;
  return food != NULL && sp_game_food_is_meal (game, food)
         && (goal->clear || goal->eat > 0 || goal->score > 0 || goal->length > 0);
}

/* From @from to the nearest of the game's goals, whatever lies between. */
static guint
measure_to_goal (const SpGame *game, SpCell from)
{
  guint nearest = G_MAXUINT;

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    if (is_goal (game, cell))
      nearest = MIN (nearest, sp_board_get_distance (game->board, from, cell));
  return nearest;
}

static guint
count_away_moves (const SpGame *start, const char *line)
{
  g_autoptr (SpGame) before = sp_game_copy (start);
  g_autoptr (SpGame) game = sp_game_copy (start);
  SpLineReader reader = { .rest = line };
  guint n_away = 0;

  while (sp_line_play_move (&reader, game))
    {
      n_away += measure_to_goal (before, sp_snake_get_head (&game->snakes[reader.snake]))
                > measure_to_goal (before, sp_snake_get_head (&before->snakes[reader.snake]));
      sp_game_assign (before, game);
    }
  return n_away;
}

/* How far @value is from @low to @high, by ratio: 0 to 1. */
static double
scale (double value, double low, double high)
{
  return CLAMP (log (MAX (value, low) / low) / log (high / low), 0, 1);
}

static double
judge_thought (const SpRating *rating)
{
  return 0.40 * scale ((double) rating->states, 10, 1e7) + 0.25 * scale (rating->shortest, 3, 100)
         + 0.25 * scale (rating->away_moves + 1, 1, 40) + 0.10 * rating->dead_ends;
}

guint
sp_rate_hands (const SpRules *rules, const SpWatcher *watcher)
{
  g_autoptr (SpBalance) balance = sp_balance_new (rules, BALANCE_GAMES, BALANCE_SEED, watcher);
  guint n_wins = 0;

  for (SpSkill skill = 0; balance != NULL && skill < SP_N_SKILLS; skill++)
    n_wins += sp_balance_count_wins (balance, skill);
  return (guint) lround (100 * (1 - (double) n_wins / (BALANCE_GAMES * SP_N_SKILLS)));
}

static char *
find_best_line (const SpGame *start, const SpSolverBudget *budget, SpRating *rating)
{
  const char *stored = start->rules->solution;
  SpSolverBudget hasty = *budget;
  g_autoptr (SpGame) game = sp_game_copy (start);
  g_autoptr (SpSolution) solution = NULL;

  hasty.any_line = TRUE;
  solution = sp_solve (start, &hasty);
  rating->states = solution->states;
  if (solution->verdict == SP_VERDICT_SOLVED && !solution->shortest)
    {
      g_autoptr (SpSolution) better = sp_solve (start, budget);

      if (better->moves != NULL)
        {
          sp_solution_free (solution);
          solution = g_steal_pointer (&better);
        }
    }

  rating->verdict = solution->verdict;
  rating->proved = solution->shortest;
  if (stored != NULL && sp_play_line (game, stored)
      && (solution->moves == NULL || game->tick < sp_line_count_moves (solution->moves)))
    {
      rating->verdict = SP_VERDICT_SOLVED;
      return g_strdup (stored);
    }
  return g_steal_pointer (&solution->moves);
}

gboolean
sp_rate (const SpRules *rules, const SpSolverBudget *budget, SpRating *rating)
{
  g_autoptr (SpGame) game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  g_autoptr (SpGame) end = sp_game_copy (game);
  g_autofree char *line = NULL;

  *rating = (SpRating){ 0 };
  line = find_best_line (game, budget, rating);
  if (line != NULL && game->status == SP_STATUS_PLAYING)
    {
      SpCensus census;

      sp_play_line (end, line);
      census = sp_take_census (game, line, budget->watcher);
      rating->shortest = end->tick;
      rating->positions = census.n_positions;
      rating->dead_ends = census.dead_share;
      rating->away_moves = count_away_moves (game, line);
      rating->difficulty = sp_game_has_clock (game) ? sp_rate_hands (rules, budget->watcher)
                                                    : (guint) lround (100 * judge_thought (rating));
    }
  return !sp_watcher_is_cancelled (budget->watcher);
}

guint
sp_rating_get_stars (const SpRating *rating)
{
  return 1 + (rating->difficulty >= TWO_STARS) + (rating->difficulty >= THREE_STARS);
}
