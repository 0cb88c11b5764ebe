#include "bot/sp-estimate.h"

#include "bot/sp-food-index.h"
#include "bot/sp-hunch.h"
#include "bot/sp-tail.h"
#include "bot/sp-tour.h"

/* With more foods than this, a table of distances for each costs more than it tells. */
#define MAX_MEASURED_FOODS 128

/* These only steer the guess. */
#define LOOSE_STOP_TICKS 3
#define MAX_GUESS (1 << 26)

/* One position, and what has been worked out about it so far. */
typedef struct
{
  const SpGame *game;
  SpCell head;
  SpDirection direction;
  SpWantedFood wanted;
  SpWantedFood spare; /* how much of what is on the board it can do without */
  guint n_required;   /* stops of the tour */
  guint to_exit;
  guint64 lower_bound;
  guint64 guess;
} Position;

struct _SpEstimator
{
  gboolean has_bounds; /* the mechanics leave the distances and the count of food true */
  gboolean keeps_parity;
  gboolean ignores_tail;
  gboolean can_be_shut_in;
  SpDistances *ticks;
  SpDistances *turns; /* NULL without a limit on them, or where a turn can be free */
  SpSurvey *survey;
  SpTour *tour; /* of the food that the map placed; NULL if there is too much */
  SpCell stops[SP_MAX_STOPS];
  guint n_stops;
  SpFoodIndex *food_index;
  guint meal_ticks;  /* more than it takes to get anywhere, so that eating always looks good */
  Position position; /* the last that was admitted */
};

static void
plan_tour (SpEstimator *estimator, const SpGame *game)
{

  SpWantedFood wanted = sp_get_wanted_food (game);

  /* Food that moves, or a meal that moves the head, would make a tour mislead. */
  for (guint i = 0; i < game->n_foods && estimator->has_bounds; i++)
    {
      const SpFood *food = &game->foods[i];

      if (food->origin != SP_FOOD_PLACED
          || !sp_food_index_is_wanted (estimator->food_index, game, &wanted, food))
        continue;
      if (estimator->n_stops == SP_MAX_STOPS)
        {
          estimator->n_stops = 0;
          return;
        }
      estimator->stops[estimator->n_stops++] = food->cell;
    }
  estimator->tour = sp_tour_new (estimator->ticks, estimator->stops, estimator->n_stops,
                                 game->rules->goal.exit ? game->board->exit : SP_NO_CELL);
}

static guint
measure_meal (SpEstimator *estimator, const SpGame *game)
{
  guint farthest = 1;

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      guint distance =
          sp_distances_get_between (estimator->ticks, cell, sp_snake_get_head (&game->snakes[0]));

      if (distance != SP_UNREACHABLE)
        farthest = MAX (farthest, distance);
    }
  return 2 * farthest;
}

SpEstimator *
sp_estimator_new (const SpGame *game)
{
  SpEstimator *estimator = g_new0 (SpEstimator, 1);
  SpKeeps keeps = sp_rules_get_keeps (game->rules);

  estimator->has_bounds = (keeps & SP_KEEPS_PACE) && (keeps & SP_KEEPS_FOOD);
  estimator->can_be_shut_in = sp_can_be_shut_in (game->rules);
  estimator->ignores_tail = sp_tail_can_be_ignored (game);
  estimator->ticks = sp_distances_new (game, SP_METRIC_TICKS);
  estimator->keeps_parity = sp_distances_keep_parity (estimator->ticks);
  if (game->rules->limit.turns != SP_UNLIMITED && keeps == SP_KEEPS_ALL)
    estimator->turns = sp_distances_new (game, SP_METRIC_TURNS);
  estimator->survey = sp_survey_new (game->board);
  estimator->meal_ticks = measure_meal (estimator, game);
  estimator->food_index = sp_food_index_new (game->rules);
  plan_tour (estimator, game);
  return estimator;
}

void
sp_estimator_free (SpEstimator *estimator)
{
  g_clear_pointer (&estimator->tour, sp_tour_free);
  g_clear_pointer (&estimator->turns, sp_distances_free);
  sp_distances_free (estimator->ticks);
  sp_survey_free (estimator->survey);
  sp_food_index_free (estimator->food_index);
  g_free (estimator);
}

static gboolean
has_turns_to_reach (SpEstimator *estimator, const Position *position, SpCell cell)
{
  const SpGame *game = position->game;

  return estimator->turns == NULL
         || sp_distances_get (estimator->turns, position->head, position->direction, cell)
                <= game->rules->limit.turns - game->snakes[0].turns;
}

/* The way past every placed food that the goal cannot do without. FALSE if there is none. */
static gboolean
judge_tour (SpEstimator *estimator, Position *position)
{
  SpStops required = 0;
  guint length;

  for (guint i = 0; i < estimator->n_stops; i++)
    {
      const SpFood *food = sp_game_get_food_at (position->game, estimator->stops[i]);

      if (food == NULL || food->origin != SP_FOOD_PLACED
          || !sp_food_index_is_required (estimator->food_index, position->game, &position->spare,
                                         food))
        continue;
      if (!has_turns_to_reach (estimator, position, food->cell))
        return FALSE;
      required |= (SpStops) 1 << i;
      position->n_required++;
    }
  if (required == 0)
    return TRUE;

  length = sp_tour_get_length (estimator->tour, position->head, position->direction, required);
  position->lower_bound = MAX (position->lower_bound, length);
  position->guess =
      length + (sp_tour_is_tight (estimator->tour) ? 0 : LOOSE_STOP_TICKS * position->n_required);
  return length != G_MAXUINT;
}

static guint
search_nearest (SpEstimator *estimator, const Position *position)
{
  const SpGame *game = position->game;
  SpSurvey *survey = estimator->survey;
  guint n_found = 1;

  sp_survey_look (survey, game, 0);
  survey->queue[0] = position->head;
  for (guint i = 0, distance = 1; i < n_found; distance++)
    for (guint ring_end = n_found; i < ring_end; i++)
      for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
        {
          SpCell cell = sp_board_step (game->board, survey->queue[i], direction);

          if (cell == SP_NO_CELL || survey->marks[cell] == survey->mark)
            continue;
          if (game->cells[cell].food > 0
              && sp_food_index_is_wanted (estimator->food_index, game, &position->wanted,
                                          sp_game_get_food_at (game, cell)))
            return distance;
          survey->marks[cell] = survey->mark;
          survey->queue[n_found++] = cell;
        }
  return SP_UNREACHABLE;
}

static guint
find_nearest (SpEstimator *estimator, const Position *position)
{
  const SpGame *game = position->game;
  guint nearest = SP_UNREACHABLE;

  if (game->n_foods > MAX_MEASURED_FOODS)
    return search_nearest (estimator, position);

  for (guint i = 0; i < game->n_foods; i++)
    if (sp_food_index_is_wanted (estimator->food_index, game, &position->wanted, &game->foods[i]))
      {
        guint distance = sp_distances_get (estimator->ticks, position->head, position->direction,
                                           game->foods[i].cell);

        nearest = MIN (nearest, distance);
      }
  return nearest;
}

/* The food that the tour leaves out: one of a choice, or not yet there. */
static void
judge_meals (SpEstimator *estimator, Position *position)
{
  guint64 fewest =
      sp_count_meals (position->game, &position->wanted, &estimator->food_index->richest, 1);
  guint64 likely = sp_count_meals (position->game, &position->wanted,
                                   &estimator->food_index->plainest, estimator->meal_ticks);
  guint64 toured = (guint64) position->n_required * estimator->meal_ticks;
  guint nearest;
  guint soonest;

  if (likely <= toured)
    return;

  nearest = find_nearest (estimator, position);
  soonest =
      MIN (nearest, sp_food_index_get_ticks_to_new_food (estimator->food_index, position->game));
  position->lower_bound =
      MAX (position->lower_bound, soonest + fewest - 1 + position->game->rules->goal.exit);
  position->guess += likely - toured + MIN (nearest, estimator->meal_ticks);
}

static gboolean
judge_exit (SpEstimator *estimator, Position *position)
{
  SpCell exit = position->game->board->exit;
  guint distance;

  if (exit == SP_NO_CELL)
    return FALSE;

  distance = sp_distances_get (estimator->ticks, position->head, position->direction, exit);
  position->to_exit = distance;
  position->lower_bound = MAX (position->lower_bound, distance);
  if (position->guess == 0)
    position->guess = distance;
  return distance != SP_UNREACHABLE && has_turns_to_reach (estimator, position, exit);
}

/* Goals that take time whatever the snake does. */
static void
judge_waits (Position *position)
{
  const SpGame *game = position->game;
  guint64 to_survive = sp_get_shortfall (game->rules->goal.survive_ticks, game->tick);
  guint64 to_grow = sp_get_shortfall (sp_get_goal_length (game), game->snakes[0].length);

  position->lower_bound = MAX (position->lower_bound, MAX (to_survive, to_grow));
  position->guess += to_survive + to_grow;
}

/* Keys may not be needed, so they only steer the guess; as do plates that a goal asks for. */
static void
judge_tiles (SpEstimator *estimator, Position *position)
{
  const SpGame *game = position->game;
  const SpCellList *keys = sp_game_list_tiles (game, SP_TILE_KEY);
  guint nearest = keys->count > 0 ? estimator->meal_ticks : 0;
  guint n_plates;
  guint n_pressed = sp_game_count_pressed_plates (game, &n_plates);

  for (guint i = 0; i < MIN (keys->count, MAX_MEASURED_FOODS); i++)
    {
      guint distance =
          sp_distances_get (estimator->ticks, position->head, position->direction, keys->cells[i]);

      nearest = MIN (nearest, distance);
    }
  position->guess += (guint64) keys->count * estimator->meal_ticks + 2 * (guint64) nearest;
  position->guess += (guint64) (n_plates - n_pressed) * estimator->meal_ticks / 2;
}

/* FALSE if the goal is out of reach within @ticks_left, as far as the bounds can tell. */
static gboolean
judge_goal (SpEstimator *estimator, Position *position, guint ticks_left)
{
  const SpGame *game = position->game;

  if (!sp_food_index_find_spare (estimator->food_index, game, &position->wanted, &position->spare)
      || !judge_tour (estimator, position) || position->lower_bound > ticks_left)
    return FALSE;

  judge_meals (estimator, position);
  if (game->rules->goal.exit && !judge_exit (estimator, position))
    return FALSE;
  judge_waits (position);
  if (game->rules->goal.exit && estimator->keeps_parity)
    position->lower_bound += (position->lower_bound + position->to_exit) % 2;
  return position->lower_bound <= ticks_left;
}

gboolean
sp_estimator_admit (SpEstimator *estimator, const SpGame *game, guint ticks_left)
{
  const SpSnake *snake = &game->snakes[0];
  Position *position = &estimator->position;

  *position = (Position){
    .game = game,
    .head = sp_snake_get_head (snake),
    .direction = snake->direction,
    .wanted = sp_get_wanted_food (game),
    .lower_bound = 1,
  };
  if (estimator->has_bounds)
    return judge_goal (estimator, position, ticks_left);
  if (!judge_goal (estimator, position, G_MAXUINT))
    position->guess += SP_TRAP_TICKS;
  return TRUE;
}

SpEstimate
sp_estimator_finish (SpEstimator *estimator)
{
  Position *position = &estimator->position;
  const SpGame *game = position->game;

  sp_survey_look (estimator->survey, game, 0);
  if (game->in_force != 0)
    judge_tiles (estimator, position);
  if (estimator->can_be_shut_in)
    position->guess += sp_judge_room (estimator->survey, position->lower_bound - 1);
  return (SpEstimate){
    .lower_bound = estimator->has_bounds ? (guint) position->lower_bound : 1,
    .guess = (guint) MIN (position->guess, MAX_GUESS),
    .family = sp_hash_family (game),
    .kind = sp_hash_kind (game, estimator->turns != NULL ? game->snakes[0].turns : 0),
  };
}

guint
sp_estimator_count_segments_that_matter (SpEstimator *estimator, const SpGame *game)
{
  return estimator->ignores_tail
             ? sp_count_segments_that_matter (game, estimator->ticks, estimator->food_index)
             : 0;
}
