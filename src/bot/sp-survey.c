#include "bot/sp-survey.h"

#include <string.h>

#define MAX_STEPS_TRIED 400

SpSurvey *
sp_survey_new (const SpBoard *board)
{
  SpSurvey *survey = g_new0 (SpSurvey, 1);

  survey->free_in = g_new0 (guint, board->n_cells);
  survey->marks = g_new0 (guint, board->n_cells);
  survey->queue = g_new (SpCell, board->n_cells + 1);
  return survey;
}

void
sp_survey_free (SpSurvey *survey)
{
  g_free (survey->queue);
  g_free (survey->marks);
  g_free (survey->free_in);
  g_free (survey);
}

void
sp_survey_look (SpSurvey *survey, const SpGame *game, guint snake)
{
  survey->game = game;
  survey->snake = snake;
  survey->phase_ticks = sp_game_get_effect_ticks_left (game, snake, SP_EFFECT_PHASE);

  for (guint i = 0; i < game->n_snakes; i++)
    {
      const SpSnake *each = &game->snakes[i];
      guint ticks = MIN (each->growth_owed, SP_MILLION);

      for (guint behind = each->alive ? each->length : 0; behind-- > 0;)
        survey->free_in[sp_snake_get_segment (each, behind)->cell] = ++ticks;
    }
  sp_survey_clear_marks (survey);
}

void
sp_survey_clear_marks (SpSurvey *survey)
{
  if (++survey->mark == 0)
    {
      memset (survey->marks, 0, survey->game->board->n_cells * sizeof (guint));
      survey->mark = 1;
    }
}

gboolean
sp_survey_can_cross (const SpSurvey *survey, SpCell cell)
{
  for (SpDirection way = 0; cell != survey->game->board->exit && way < SP_N_DIRECTIONS; way++)
    if (sp_game_meet_ground (survey->game, survey->snake, cell, way, 1) == SP_CAUSE_NONE)
      return TRUE;
  return FALSE;
}

/* By how much crossing this cell brings the opening of the body nearer. */
static guint
get_time_gained (const SpSurvey *survey, SpCell cell)
{
  const SpGame *game = survey->game;
  const SpSnake *snake = &game->snakes[survey->snake];
  const SpFoodType *type;
  guint cut;

  if (game->cells[cell].food == 0)
    return 1;

  type = &game->rules->foods[sp_game_get_food_at (game, cell)->type];
  cut = sp_food_type_get_cut (type, snake->length);
  if (type->effect.type == SP_EFFECT_PHASE)
    cut = snake->length;
  return cut > 0 ? 1 + cut + MIN (snake->growth_owed, SP_MILLION) : type->grow == 0;
}

guint
sp_survey_measure_room (SpSurvey *survey, SpCell from, guint ticks, guint enough)
{
  const SpGame *game = survey->game;
  guint first_opening = SP_NEVER;
  guint n_found = 1;

  survey->queue[0] = from;
  survey->marks[from] = survey->mark;
  for (guint i = 0; i < n_found; i++)
    {
      for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
        {
          SpCell cell = sp_board_step (game->board, survey->queue[i], direction);
          guint wait;

          if (cell == SP_NO_CELL || survey->marks[cell] == survey->mark)
            continue;

          survey->marks[cell] = survey->mark;
          wait = sp_survey_get_wait (survey, cell);
          if (wait > 0)
            first_opening = MIN (first_opening, wait);
          else
            {
              survey->queue[n_found++] = cell;
              ticks += get_time_gained (survey, cell);
            }
        }
      if (n_found > enough || first_opening <= ticks + 1)
        return enough;
    }
  return n_found - 1;
}

typedef struct
{
  SpSurvey *survey;
  guint enough;
  guint steps_left;
} Walk;

/* The path so far is marked. @growth is that of the food along it, which holds the tail back. */
static guint
walk_on (Walk *walk, SpCell from, guint ticks, guint growth)
{
  SpSurvey *survey = walk->survey;
  const SpGame *game = survey->game;
  const SpFood *food = sp_game_get_food_at (game, from);
  guint longest = ticks;

  if (ticks >= walk->enough || walk->steps_left == 0 || game->cells[from].segments > 0)
    return walk->enough;

  walk->steps_left--;
  growth += food != NULL ? game->rules->foods[food->type].grow : 0;
  survey->marks[from] = survey->mark;
  for (SpDirection way = 0; way < SP_N_DIRECTIONS && longest < walk->enough; way++)
    {
      SpCell cell = sp_board_step (game->board, from, way);
      guint64 wait = sp_survey_get_wait (survey, cell);

      if (wait == SP_NEVER || survey->marks[cell] == survey->mark)
        continue;
      if (wait > 0 && game->cells[cell].snake == survey->snake)
        wait += growth;
      if (wait <= ticks + 1)
        {
          guint lasted = walk_on (walk, cell, ticks + 1, growth);

          longest = MAX (longest, lasted);
        }
    }
  survey->marks[from] = 0;
  return longest;
}

guint
sp_survey_measure_walk (SpSurvey *survey, SpCell next, guint enough)
{
  sp_survey_clear_marks (survey);
  return walk_on (&(Walk){ survey, enough, MAX_STEPS_TRIED }, next, 1, 0);
}
