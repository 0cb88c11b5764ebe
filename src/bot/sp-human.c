/* The bot plans a route, and aims each key at the middle of the tick before its turn. A key that
 * lands in another tick is a slip. Until it has had time to notice a slip, or anything new on the
 * board, it goes on pressing the keys of the old route.
 */

#include "bot/sp-human.h"

#include "bot/sp-planner.h"
#include "engine/sp-probe.h"

typedef struct
{
  guint reaction_us;
  guint jitter_us;  /* the standard deviation of a key's timing, at the highest speeds */
  guint key_gap_us; /* the least time from one key to the next */
  guint lapses;     /* in a million turns: a key that is far too late, or with no clock wrong */
  guint foresight;  /* see sp_planner_new() */
} Traits;

static const Traits skill_traits[SP_N_SKILLS] = {
  [SP_SKILL_BEGINNER] = { 360000, 32000, 150000, 10000, 6 },
  [SP_SKILL_INTERMEDIATE] = { 270000, 19000, 105000, 3000, 24 },
  [SP_SKILL_EXPERT] = { 200000, 10000, 70000, 700, 400 },
};

/* A long wait is judged less finely than a short one: the jitter grows by this part of a tick. */
#define JITTER_DIVISOR 18
/* Keys in quick succession are rushed, and their jitter is greater by this part. */
#define RUSH_DIVISOR 4

struct _SpHuman
{
  SpPlanner *planner;
  const Traits *traits;
  SpRandom random;

  GArray *route;       /* of SpRouteStep */
  guint route_tick;    /* when the route starts */
  guint rethink_tick;  /* when a new one is due */
  SpDirection heading; /* of the route, before next_turn */
  guint next_turn;     /* an index in the route: the first turn whose key is not yet pressed */
  gboolean is_aimed;   /* whether key_us is for that turn */
  gint64 key_us;
  gint64 last_key_us;
  gboolean by_heart; /* the route is still the line */
};

SpHuman *
sp_human_new (const SpGame *game, SpSkill skill, const char *line, guint32 seed)
{
  SpHuman *human = g_new0 (SpHuman, 1);
  gboolean sees_all = skill == SP_SKILL_EXPERT && !sp_game_has_clock (game);

  human->traits = &skill_traits[skill];
  sp_random_init (&human->random, seed);
  human->planner = sp_planner_new (game, sees_all ? SP_FULL_FORESIGHT : human->traits->foresight,
                                   sp_random_next (&human->random));
  human->route = g_array_new (FALSE, FALSE, sizeof (SpRouteStep));
  human->heading = game->snakes[0].direction;
  human->last_key_us = -G_TIME_SPAN_SECOND;
  if (line == NULL)
    return human;

  sp_planner_study (human->planner, game, line, human->route);
  human->rethink_tick = human->route->len;
  human->by_heart = TRUE;
  return human;
}

void
sp_human_free (SpHuman *human)
{
  g_array_unref (human->route);
  sp_planner_free (human->planner);
  g_free (human);
}

static SpRouteStep
get_step (const SpHuman *human, guint index)
{
  return g_array_index (human->route, SpRouteStep, MIN (index, human->route->len - 1));
}

/* Without the pause that a twist may have added to the next tick. */
static guint
get_usual_interval_us (const SpGame *game)
{
  return sp_game_has_clock (game) ? sp_game_get_interval_us (game) - game->pause_us : 0;
}

static guint
get_reaction_ticks (const SpHuman *human, const SpGame *game)
{
  guint interval = get_usual_interval_us (game);

  return interval > 0 ? human->traits->reaction_us / interval : 0;
}

static void
rethink (SpHuman *human, SpGame *game)
{
  sp_planner_plan (human->planner, game, get_reaction_ticks (human, game), human->route);
  human->by_heart = FALSE;
  human->route_tick = game->tick;
  human->rethink_tick = game->tick + human->route->len;
  human->is_aimed = FALSE;
  human->heading = game->snakes[0].direction;
  human->next_turn = 0;
}

/* A pause is time to react in. */
static void
notice (SpHuman *human, const SpGame *game)
{
  guint ticks = game->pause_us >= human->traits->reaction_us ? 0 : get_reaction_ticks (human, game);

  human->rethink_tick = MIN (human->rethink_tick, game->tick + ticks);
}

static gboolean
lapses (SpHuman *human)
{
  return sp_random_below (&human->random, SP_MILLION) < human->traits->lapses;
}

/* Close to normal: the sum of eight bytes has a mean of 1020 and a deviation of 209. */
static gint64
draw_error (SpHuman *human, gint64 deviation)
{
  guint64 bytes = sp_random_next (&human->random);
  gint64 sum = 0;

  for (bytes = bytes << 32 | sp_random_next (&human->random); bytes != 0; bytes >>= 8)
    sum += (guint8) bytes;
  return (sum - 1020) * deviation / 209;
}

static gboolean
is_barred (const SpGame *game, SpCell from, SpDirection direction)
{
  SpCell cell = from != SP_NO_CELL ? sp_board_step (game->board, from, direction) : SP_NO_CELL;
  const SpFood *food = cell != SP_NO_CELL ? sp_game_get_food_at (game, cell) : NULL;

  if (food != NULL && game->rules->foods[food->type].lethal)
    return TRUE;
  return sp_game_meet_ground (game, 0, cell, direction, 1) != SP_CAUSE_NONE
         || game->cells[cell].segments > 0 || cell == game->board->exit;
}

/* +1 where only an early key would kill, -1 where only a late one would. */
static int
get_safe_side (const SpHuman *human, const SpGame *game, int ticks_ahead)
{
  SpCell before = sp_snake_get_head (&game->snakes[0]);
  SpCell corner = ticks_ahead > 0 ? sp_board_step (game->board, before, human->heading) : before;

  return (ticks_ahead > 0 && is_barred (game, before, get_step (human, human->next_turn).direction))
         - is_barred (game, corner, human->heading);
}

static void
aim (SpHuman *human, const SpGame *game, int ticks_ahead)
{
  const Traits *traits = human->traits;
  gint64 interval = get_usual_interval_us (game);
  gint64 jitter = traits->jitter_us + interval / JITTER_DIVISOR;
  gint64 moment =
      (gint64) game->elapsed_us + game->pause_us + ticks_ahead * interval + interval / 2;
  gboolean is_chained = game->snakes[0].n_queued > 0;

  if (moment - human->last_key_us < 2 * (gint64) traits->key_gap_us)
    jitter += jitter / RUSH_DIVISOR;
  moment += get_safe_side (human, game, ticks_ahead) * MIN (jitter, interval / 4)
            + draw_error (human, jitter);

  /* The queue holds the second key of a pair for its tick, so that one can come at once. The first
   * key of all starts the clock. */
  if (is_chained || game->tick + ticks_ahead == 0)
    moment = human->last_key_us;
  if (lapses (human))
    moment = MAX (moment, (gint64) game->elapsed_us) + traits->reaction_us;

  human->key_us = MAX (moment, human->last_key_us + traits->key_gap_us
                                   + draw_error (human, traits->key_gap_us / 6));
  human->is_aimed = TRUE;
}

static void
press_due_keys (SpHuman *human, SpGame *game)
{
  gint64 tick_us = (gint64) game->elapsed_us + sp_game_get_interval_us (game);

  for (; human->next_turn < human->route->len; human->next_turn++)
    {
      SpRouteStep step = get_step (human, human->next_turn);
      int ticks_ahead = (int) (human->route_tick + human->next_turn - game->tick);

      if (!step.is_turn)
        {
          human->heading = step.direction;
          continue;
        }
      if (ticks_ahead > 1)
        return;
      if (!human->is_aimed)
        aim (human, game, ticks_ahead);
      if (human->key_us >= tick_us)
        return;

      sp_game_steer (game, 0, sp_game_get_key (game, 0, step.direction));
      human->heading = step.direction;
      human->last_key_us = human->key_us;
      human->is_aimed = FALSE;
    }
}

void
sp_human_play_tick (SpHuman *human, SpGame *game)
{
  guint64 chance = game->random.state;
  SpRouteStep intended;

  /* A route is planned from an empty queue. */
  if (game->tick >= human->rethink_tick && game->snakes[0].n_queued == 0)
    rethink (human, game);

  intended = get_step (human, game->tick - human->route_tick);
  if (sp_game_has_clock (game))
    press_due_keys (human, game);
  else if (intended.is_turn && lapses (human))
    sp_game_steer (game, 0, sp_random_below (&human->random, SP_N_DIRECTIONS));
  else if (intended.is_turn)
    sp_game_steer (game, 0, sp_game_get_key (game, 0, intended.direction));
  sp_game_tick (game);

  if (game->snakes[0].last_move != intended.direction)
    notice (human, game);
  /* The route allows for what mechanics do, unless chance has a part in it. */
  for (guint i = 0; i < game->n_events && !human->by_heart; i++)
    if (game->events[i].type != SP_EVENT_TURNED
        && (game->events[i].type != SP_EVENT_MECHANIC || game->random.state != chance))
      notice (human, game);
}
