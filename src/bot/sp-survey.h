/* What a player can tell at a glance: when a body's cell comes free, and how much room there is. */

#pragma once

#include "engine/sp-probe.h"

#define SP_NEVER G_MAXUINT

typedef struct
{
  const SpGame *game;
  guint snake;
  guint phase_ticks;
  guint *free_in; /* for a cell under a snake, in how many ticks a head may enter it */
  guint *marks;   /* a cell is marked if its number is the present mark */
  guint mark;
  SpCell *queue;
} SpSurvey;

SpSurvey *sp_survey_new (const SpBoard *board);
void sp_survey_free (SpSurvey *survey);

/* Takes this snake's view of the game, which is borrowed. Look again after every tick. */
void sp_survey_look (SpSurvey *survey, const SpGame *game, guint snake);
void sp_survey_clear_marks (SpSurvey *survey);

/* Whether a head could enter this cell from some side, bodies and crates aside. */
gboolean sp_survey_can_cross (const SpSurvey *survey, SpCell cell);

/* In how many ticks from now the head could enter this result of sp_board_step(), or SP_NEVER. The
 * exit counts as a wall. */
static inline guint
sp_survey_get_wait (const SpSurvey *survey, SpCell cell)
{
  const SpGame *game = survey->game;
  const SpOccupancy *there;

  if (cell == SP_NO_CELL
      || (!sp_cell_set_contains (game->floor, cell) && !sp_survey_can_cross (survey, cell)))
    return SP_NEVER;

  there = &game->cells[cell];
  if (there->segments > 0)
    return there->snake == survey->snake && survey->phase_ticks > 1 ? 0 : survey->free_in[cell];
  if (there->food > 0 && game->rules->foods[game->foods[there->food - 1].type].lethal)
    return SP_NEVER;
  return 0;
}

/* How many cells a head that gets to @from in @ticks would have to itself, with the marked cells
 * out of bounds; or @enough, if there are that many or a body would open a way in time. */
guint sp_survey_measure_room (SpSurvey *survey, SpCell from, guint ticks, guint enough);
/* For how many ticks a head that goes to @next could keep moving, found by trying the ways, since a
 * room cannot always be walked in full. It is @enough if a way lasts that long or gets out where a
 * body has left, or if there are too many to try. Clears the marks. */
guint sp_survey_measure_walk (SpSurvey *survey, SpCell next, guint enough);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSurvey, sp_survey_free)
