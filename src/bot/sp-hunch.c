#include "bot/sp-hunch.h"

#define POCKET_TICKS 4

gboolean
sp_can_be_shut_in (const SpRules *rules)
{
  for (SpMechanicSet left = sp_rules_get_twists (rules); left != 0;)
    {
      const SpMechanic *twist = sp_mechanics[sp_mechanic_set_pop (&left)];

      if (twist->lets_through != NULL || twist->moves_head != NULL)
        return FALSE;
    }
  return TRUE;
}

/* Foods with one way in and none out, which matter where the body fills what it crosses. */
static guint
count_pockets (const SpSurvey *survey)
{
  const SpGame *game = survey->game;
  SpCell head = sp_snake_get_head (&game->snakes[0]);
  guint n_pockets = 0;

  for (guint i = 0; i < game->n_foods; i++)
    {
      guint n_ways = 0;

      for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
        {
          SpCell cell = sp_board_step (game->board, game->foods[i].cell, direction);

          n_ways += cell == head || sp_survey_get_wait (survey, cell) == 0;
        }
      n_pockets += n_ways < 2;
    }
  return n_pockets;
}

guint64
sp_judge_room (SpSurvey *survey, guint64 ticks_needed)
{
  const SpGame *game = survey->game;
  guint needed = (guint) MIN (ticks_needed, game->board->n_cells);
  guint room = sp_survey_measure_room (survey, sp_snake_get_head (&game->snakes[0]), 0, needed);
  guint64 ticks = room < needed ? SP_TRAP_TICKS - room : 0;

  if (game->n_foods * 2 > game->board->n_reachable - game->n_covered)
    ticks += (guint64) POCKET_TICKS * count_pockets (survey);
  return ticks;
}

static guint
scramble (guint64 number)
{
  SpRandom random = { number };

  return sp_random_next (&random);
}

guint
sp_hash_kind (const SpGame *game, guint turns)
{
  const SpSnake *snake = &game->snakes[0];
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  guint sum = turns;

  for (guint i = 0; i < game->n_foods; i++)
    sum += scramble (game->foods[i].cell + 1);
  for (guint i = 0; i < crates->count; i++)
    sum += scramble ((guint64) crates->cells[i] << 16);
  return scramble ((guint64) sum << 32
                   | (sp_snake_get_head (snake) * SP_N_DIRECTIONS + snake->direction));
}

guint
sp_hash_family (const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];

  return scramble ((guint64) game->n_foods << 48 | (guint64) snake->length << 16
                   | sp_snake_get_head (snake));
}
