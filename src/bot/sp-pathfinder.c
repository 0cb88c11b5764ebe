/* Dijkstra's search, with a bucket for each cost. A cell is entered once, so no way crosses itself.
 */

#include "bot/sp-pathfinder.h"

#include <string.h>

#define LAST_MOMENT_COST 2 /* a turn that kills if it comes late */
#define STRAY_FOOD_COST 4
#define HAZARD_COST 16
#define N_BUCKETS 32 /* more than the dearest step */

#define NONE G_MAXUINT

typedef struct
{
  SpCell cell;
  guint8 direction;
  guint8 is_target;
  guint ticks;
  guint previous; /* on the way */
  guint next;     /* in the bucket */
} Step;

struct _SpPathfinder
{
  Step *steps;
  guint n_steps;
  guint n_waiting;
  guint buckets[N_BUCKETS];

  SpSurvey *survey;
  SpIsTarget is_target;
  gpointer data;
};

SpPathfinder *
sp_pathfinder_new (const SpBoard *board)
{
  SpPathfinder *finder = g_new0 (SpPathfinder, 1);

  finder->steps = g_new (Step, (gsize) board->n_cells * SP_N_DIRECTIONS);
  return finder;
}

void
sp_pathfinder_free (SpPathfinder *finder)
{
  g_free (finder->steps);
  g_free (finder);
}

static inline void
add_step (SpPathfinder *finder, Step step, guint cost)
{
  step.next = finder->buckets[cost % N_BUCKETS];
  finder->buckets[cost % N_BUCKETS] = finder->n_steps;
  finder->steps[finder->n_steps++] = step;
  finder->n_waiting++;
}

/* What it costs to enter a cell that is not bare floor, or NONE. */
static guint
get_toll (const SpPathfinder *finder, Step *step)
{
  const SpSurvey *survey = finder->survey;
  const SpGame *game = survey->game;
  const SpFood *food = sp_game_get_food_at (game, step->cell);
  const SpFoodType *type;

  if (step->cell != game->board->exit && sp_survey_get_wait (survey, step->cell) > step->ticks)
    return NONE;
  if (game->cells[step->cell].segments > 0 && survey->free_in[step->cell] > step->ticks
      && survey->phase_ticks < step->ticks)
    return NONE;

  step->is_target = finder->is_target (step->cell, step->ticks, finder->data);
  if (step->is_target || food == NULL)
    return step->is_target || step->cell != game->board->exit ? 0 : NONE;

  type = &game->rules->foods[food->type];
  if (!sp_food_type_is_hazard (type))
    return STRAY_FOOD_COST;
  return sp_game_get_food_cost (game, survey->snake, type).fatal ? NONE : HAZARD_COST;
}

/* FALSE if the way is barred. */
static inline gboolean
try_step (SpPathfinder *finder, guint from, SpDirection direction, guint cost)
{
  const SpSurvey *survey = finder->survey;
  const Step *previous = &finder->steps[from];
  Step step = { .cell = sp_board_step (survey->game->board, previous->cell, direction),
                .direction = direction,
                .ticks = previous->ticks + 1,
                .previous = from };
  guint toll;

  if (step.cell == SP_NO_CELL)
    return FALSE;
  if (survey->marks[step.cell] == survey->mark)
    return TRUE;

  toll = sp_cell_set_contains (survey->game->free_cells, step.cell) ? 0 : get_toll (finder, &step);
  if (toll != NONE)
    add_step (finder, step, cost + toll);
  return toll != NONE;
}

static void
trace (const SpPathfinder *finder, const Step *step, GByteArray *route)
{
  guint first = route->len;

  g_byte_array_set_size (route, first + step->ticks);
  for (; step->ticks > 0; step = &finder->steps[step->previous])
    route->data[first + step->ticks - 1] = step->direction;
}

gboolean
sp_pathfinder_find (SpPathfinder *finder, SpSurvey *survey, guint turn_cost, SpIsTarget is_target,
                    gpointer data, GByteArray *route)
{
  const SpSnake *snake = &survey->game->snakes[survey->snake];

  *finder = (SpPathfinder){
    .steps = finder->steps, .survey = survey, .is_target = is_target, .data = data
  };
  memset (finder->buckets, 0xff, sizeof finder->buckets);
  sp_survey_clear_marks (survey);
  add_step (finder, (Step){ .cell = sp_snake_get_head (snake), .direction = snake->direction }, 0);

  for (guint cost = 0; finder->n_waiting > 0; cost++)
    for (guint *bucket = &finder->buckets[cost % N_BUCKETS]; *bucket != NONE;)
      {
        guint index = *bucket;
        const Step *step = &finder->steps[index];
        guint turned = cost + 1 + turn_cost;

        *bucket = step->next;
        finder->n_waiting--;
        if (step->is_target)
          {
            trace (finder, step, route);
            return TRUE;
          }
        if (survey->marks[step->cell] == survey->mark)
          continue;

        survey->marks[step->cell] = survey->mark;
        if (!try_step (finder, index, step->direction, cost + 1) && turn_cost > 0)
          turned += LAST_MOMENT_COST;
        try_step (finder, index, sp_direction_clockwise (step->direction), turned);
        try_step (finder, index, sp_direction_anticlockwise (step->direction), turned);
      }
  return FALSE;
}
