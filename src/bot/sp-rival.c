/* Each way to go gets a value, from the room beyond it, the nearest food and the risk of meeting a
 * head. The expert also counts the cells that it would reach before anyone else, against the
 * nearest opponent's best reply, which is what makes it cut others off.
 *
 * Under tiles or twists, each move is also played on a copy of the game. */

#include "bot/sp-rival.h"

#include "bot/sp-guide.h"
#include "bot/sp-lookahead.h"
#include "bot/sp-survey.h"

typedef struct
{
  guint foresight;  /* cells of room that it takes for plenty */
  guint sight;      /* cells that it looks over; this bounds the time on any board */
  guint daydreams;  /* in a hundred moves: it goes straight on if it can */
  guint wariness;   /* in a hundred moves: it thinks of where other heads may go */
  guint elbow_room; /* cells that it wants to be first to; with 0 it ignores others' plans */
  gboolean schemes; /* it fights for territory, and thinks its way through a tight spot */
} Traits;

static const Traits skill_traits[SP_N_SKILLS] = {
  [SP_SKILL_BEGINNER] = { 1, 300, 25, 65, 0, FALSE },
  [SP_SKILL_INTERMEDIATE] = { 80, 700, 2, 100, 50, FALSE },
  [SP_SKILL_EXPERT] = { 1500, 1500, 0, 100, 110, TRUE },
};

/* Values are in sixteenths of a cell of territory. */
#define CELL_VALUE 16
#define FOOD_STEP_VALUE 96
#define FOOD_RANGE 40
#define STRAIGHT_VALUE 12
#define WHIM_VALUE 10
#define HAZARD_VALUE (-2000)
#define CLASH_VALUE (-200000)
#define TRAP_VALUE (-400000)
#define ROOM_VALUE 200
#define RISK_VALUE (-150000) /* it dies soon, if the others go straight on */
#define MAX_PROGRESS 8
#define DEATH_VALUE (-1000000)

/* Bots tire, or two experts could circle for ever. Once no longer fresh, they make one more move in
 * a hundred as greedily as a beginner for every so many ticks. */
#define FRESH_TICKS 450
#define TIRING_TICKS 10

#define NOBODY SP_MAX_SNAKES

typedef struct
{
  SpCell cell;
  guint16 snake;
  guint ticks;
} Claim;

struct _SpRival
{
  SpSkill skill;
  const Traits *traits; /* for this move */
  SpRandom random;
  SpSurvey *survey;
  Claim *claims;
  guint n_claims;

  /* Only under rules with a mechanic. */
  SpGame *trial;
  SpLookahead *lookahead;
  SpGuide *guides[SP_MAX_PLAYERS]; /* each made when first needed */
};

SpRival *
sp_rival_new (const SpGame *game, SpSkill skill, guint32 seed)
{
  SpRival *rival = g_new0 (SpRival, 1);

  rival->skill = skill;
  sp_random_init (&rival->random, seed);
  rival->survey = sp_survey_new (game->board);
  rival->claims = g_new (Claim, game->board->n_cells + 2 * SP_MAX_SNAKES);
  if (game->in_force != 0)
    {
      rival->trial = sp_game_copy (game);
      rival->lookahead = sp_lookahead_new (game);
    }
  return rival;
}

void
sp_rival_free (SpRival *rival)
{
  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    g_clear_pointer (&rival->guides[i], sp_guide_free);
  g_clear_pointer (&rival->lookahead, sp_lookahead_free);
  g_clear_pointer (&rival->trial, sp_game_free);
  g_free (rival->claims);
  sp_survey_free (rival->survey);
  g_free (rival);
}

/* Where the snake would be after going this way, or SP_NO_CELL if it cannot or would crash. */
static SpCell
get_next_cell (const SpSurvey *survey, guint index, SpDirection direction)
{
  const SpSnake *snake = &survey->game->snakes[index];
  SpCell cell = sp_board_step (survey->game->board, sp_snake_get_head (snake), direction);
  SpDirection heading = snake->direction;

  if (direction == sp_direction_opposite (snake->direction))
    return SP_NO_CELL;
  if (survey->game->in_force == 0)
    return sp_survey_get_wait (survey, cell) > 1 ? SP_NO_CELL : cell;

  if (sp_game_leads (survey->game, sp_snake_get_head (snake), &heading) && heading != direction)
    return SP_NO_CELL;
  return sp_game_probe (survey->game, index, direction).cause == SP_CAUSE_NONE ? cell : SP_NO_CELL;
}

static gboolean
is_opponent (const SpSurvey *survey, guint index)
{
  return index != survey->snake && survey->game->snakes[index].alive;
}

static gboolean
has_good_food (const SpGame *game, SpCell cell)
{
  return game->cells[cell].food > 0
         && sp_game_food_is_meal (game, sp_game_get_food_at (game, cell));
}

/* Whether another head could go there too, or a tail stay there because its snake eats. */
static gboolean
is_contested (const SpSurvey *survey, SpCell cell)
{
  const SpGame *game = survey->game;

  for (guint other = 0; other < game->n_snakes; other++)
    for (SpDirection way = 0; way < SP_N_DIRECTIONS && is_opponent (survey, other); way++)
      {
        SpCell next = get_next_cell (survey, other, way);

        if (next == cell
            || (next != SP_NO_CELL && game->cells[next].food > 0
                && sp_snake_get_tail (&game->snakes[other]) == cell))
          return TRUE;
      }
  return FALSE;
}

static void
add_claim (SpRival *rival, SpCell cell, guint snake, guint ticks)
{
  rival->survey->marks[cell] = rival->survey->mark;
  rival->claims[rival->n_claims++] = (Claim){ cell, snake, ticks };
}

/* Nearly all of a move's time is spent here, hence the locals. */
static void
spread_claims (SpRival *rival)
{
  const SpSurvey *survey = rival->survey;
  const SpCell *steps = survey->game->board->steps;
  const SpCellWord *free_cells = survey->game->free_cells;
  const guint mark = survey->mark;
  guint *marks = survey->marks;
  Claim *end = rival->claims + rival->n_claims;
  const Claim *limit = rival->claims + MIN (rival->traits->sight, survey->game->board->n_cells);

  for (const Claim *next = rival->claims; next < end && end < limit; next++)
    {
      const Claim from = *next;

#pragma GCC unroll 4
      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        {
          SpCell cell = steps[from.cell * SP_N_DIRECTIONS + way];

          if (cell == SP_NO_CELL || marks[cell] == mark)
            continue;
          if (sp_cell_set_contains (free_cells, cell)
              || sp_survey_get_wait (survey, cell) <= from.ticks + 1)
            {
              marks[cell] = mark;
              *end++ = (Claim){ cell, from.snake, from.ticks + 1 };
            }
        }
    }
  rival->n_claims = end - rival->claims;
}

/* Of moving to @cell while @opponent, who may be NOBODY, moves to @reply. */
static int
value_prospects (SpRival *rival, SpCell cell, guint opponent, SpCell reply)
{
  SpSurvey *survey = rival->survey;
  const SpGame *game = survey->game;
  guint n_cells[NOBODY + 1] = { 0 };
  guint to_food = FOOD_RANGE;
  int value;

  sp_survey_clear_marks (survey);
  rival->n_claims = 0;
  for (guint other = 0; other < game->n_snakes && rival->traits->elbow_room > 0; other++)
    if (other != opponent && is_opponent (survey, other))
      add_claim (rival, sp_snake_get_head (&game->snakes[other]), other, 0);
  if (opponent != NOBODY)
    add_claim (rival, reply, opponent, 1);
  add_claim (rival, cell, survey->snake, 1);
  spread_claims (rival);

  for (guint i = 0; i < rival->n_claims; i++)
    {
      const Claim *claim = &rival->claims[i];

      n_cells[claim->snake]++;
      if (claim->snake == survey->snake && claim->ticks < to_food && rival->trial == NULL
          && has_good_food (game, claim->cell))
        to_food = claim->ticks;
    }

  value = (int) MIN (n_cells[survey->snake], rival->traits->elbow_room) * ROOM_VALUE
          - (int) to_food * FOOD_STEP_VALUE;
  if (rival->traits->schemes)
    value += ((int) n_cells[survey->snake] - (int) n_cells[opponent]) * CELL_VALUE;
  return value;
}

static guint
find_nearest_opponent (const SpSurvey *survey)
{
  const SpBoard *board = survey->game->board;
  SpCell head = sp_snake_get_head (&survey->game->snakes[survey->snake]);
  guint nearest = NOBODY;
  int least = G_MAXINT;

  for (guint other = 0; other < survey->game->n_snakes; other++)
    {
      SpCell cell = sp_snake_get_head (&survey->game->snakes[other]);
      int distance = ABS (sp_board_x (board, cell) - sp_board_x (board, head))
                     + ABS (sp_board_y (board, cell) - sp_board_y (board, head));

      if (is_opponent (survey, other) && distance < least)
        {
          nearest = other;
          least = distance;
        }
    }
  return nearest;
}

static int
value_against_best_reply (SpRival *rival, SpCell cell)
{
  guint opponent = rival->traits->schemes ? find_nearest_opponent (rival->survey) : NOBODY;
  int worst = G_MAXINT;

  for (SpDirection way = 0; way < SP_N_DIRECTIONS && opponent != NOBODY; way++)
    {
      SpCell reply = get_next_cell (rival->survey, opponent, way);
      int value = reply != SP_NO_CELL && reply != cell
                      ? value_prospects (rival, cell, opponent, reply)
                      : worst;

      worst = MIN (worst, value);
    }
  return worst != G_MAXINT ? worst : value_prospects (rival, cell, NOBODY, SP_NO_CELL);
}

static int
value_room (SpRival *rival, SpCell cell)
{
  SpSurvey *survey = rival->survey;
  const SpSnake *snake = &survey->game->snakes[survey->snake];
  guint plenty = MIN (rival->traits->foresight, 2 * (guint64) snake->length + snake->growth_owed);
  guint room;

  sp_survey_clear_marks (survey);
  /* A careful bot does not count on a way out that another head could shut. */
  for (guint other = 0; other < survey->game->n_snakes && rival->traits->elbow_room > 0; other++)
    for (SpDirection way = 0; way < SP_N_DIRECTIONS && is_opponent (survey, other); way++)
      {
        SpCell next = get_next_cell (survey, other, way);

        if (next != SP_NO_CELL)
          survey->marks[next] = survey->mark;
      }
  room = sp_survey_measure_room (survey, cell, 1, plenty);
  if (room >= plenty && rival->traits->schemes)
    room = sp_survey_measure_walk (survey, cell, plenty);
  return room < plenty ? TRAP_VALUE + (int) room * ROOM_VALUE : 0;
}

static int
value_move (SpRival *rival, SpCell cell, gboolean wary)
{
  const SpGame *game = rival->survey->game;
  int value = 0;

  if (cell == SP_NO_CELL)
    return DEATH_VALUE;
  if (game->cells[cell].food > 0 && !has_good_food (game, cell)
      && !sp_game_get_food_at (game, cell)->marks.hidden)
    {
      const SpFoodType *type = &game->rules->foods[sp_game_get_food_at (game, cell)->type];

      if (sp_game_get_food_cost (game, rival->survey->snake, type).fatal)
        return DEATH_VALUE;
      value += HAZARD_VALUE;
    }
  if (wary && is_contested (rival->survey, cell))
    value += CLASH_VALUE;
  return value + value_room (rival, cell) + value_against_best_reply (rival, cell);
}

static gboolean
is_good (const SpGame *game, const SpFood *food, gpointer data)
{
  return !sp_food_type_is_hazard (&game->rules->foods[food->type]);
}

/* A great leap toward food must not outweigh safety. */
static int
value_progress (guint before, guint after)
{
  gint64 gain = (gint64) before - after;

  return (int) CLAMP (gain, -MAX_PROGRESS, MAX_PROGRESS) * FOOD_STEP_VALUE;
}

static int
value_by_trial (SpRival *rival, SpDirection way)
{
  const SpGame *game = rival->survey->game;
  guint snake = rival->survey->snake;
  SpGuide *guide = rival->guides[snake];
  SpGame *trial = rival->trial;

  sp_game_assign (trial, game);
  sp_game_clear_turns (trial);
  /* Things come where the bot fancies, not where they really will. */
  sp_random_init (&trial->random, game->tick);
  sp_make_move (trial, snake, way);
  if (!trial->snakes[snake].alive)
    return TRAP_VALUE;
  if (!sp_lookahead_survives (rival->lookahead, trial, snake))
    return RISK_VALUE;
  if (trial->snakes[snake].eaten > game->snakes[snake].eaten)
    return MAX_PROGRESS * FOOD_STEP_VALUE;
  return value_progress (sp_guide_estimate (guide, game), sp_guide_estimate (guide, trial));
}

static void
ready_guide (SpRival *rival, const SpGame *game, guint snake)
{
  if (rival->guides[snake] == NULL)
    rival->guides[snake] = sp_guide_new (game, snake, is_good, NULL);
  if (game->n_events > 0)
    sp_guide_forget (rival->guides[snake]);
}

static gboolean
happens (SpRival *rival, guint percent)
{
  return sp_random_below (&rival->random, 100) < percent;
}

SpDirection
sp_rival_choose (SpRival *rival, const SpGame *game, guint snake)
{
  guint fatigue = (MAX (game->tick, FRESH_TICKS) - FRESH_TICKS) / TIRING_TICKS;
  SpDirection ahead = game->snakes[snake].direction;
  SpDirection best = ahead;
  int best_value = DEATH_VALUE;
  gboolean daydreams;
  gboolean wary;

  if (!game->snakes[snake].alive)
    return ahead;

  rival->traits = &skill_traits[happens (rival, fatigue) ? SP_SKILL_BEGINNER : rival->skill];
  daydreams = happens (rival, rival->traits->daydreams);
  wary = happens (rival, rival->traits->wariness);
  sp_survey_look (rival->survey, game, snake);
  if (rival->trial != NULL)
    ready_guide (rival, game, snake);
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    {
      int value = value_move (rival, get_next_cell (rival->survey, snake, way), wary);

      if (value == DEATH_VALUE)
        continue;
      if (rival->trial != NULL)
        value += value_by_trial (rival, way);
      if (way == ahead && daydreams && value > CLASH_VALUE / 2)
        return sp_game_get_key (game, snake, ahead);

      value +=
          (way == ahead ? STRAIGHT_VALUE : 0) + (int) sp_random_below (&rival->random, WHIM_VALUE);
      if (value > best_value)
        {
          best = way;
          best_value = value;
        }
    }
  return sp_game_get_key (game, snake, best);
}
