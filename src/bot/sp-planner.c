#include "bot/sp-planner.h"

#include "bot/sp-explorer.h"
#include "bot/sp-lookahead.h"
#include "bot/sp-pathfinder.h"
#include "bot/sp-wanted-food.h"
#include "engine/sp-line.h"

#define TURN_COST 2

struct _SpPlanner
{
  SpSurvey *survey;
  SpPathfinder *finder;
  SpGame *imagined; /* as it would be at the end of the route so far */
  SpGame *probe;    /* one move on from that */
  GByteArray *way;
  GByteArray *way_out;
  GArray *errands; /* of SpCell */
  guint foresight;
  SpRandom random;

  SpWantedFood wanted;
  gboolean must_grow;
  SpCell errand; /* the next, or SP_NO_CELL */

  /* Only under rules with a mechanic. */
  SpExplorer *explorer;
  SpLookahead *lookahead;
  guint n_failures; /* of the explorer, in a row */
  guint next_trial_tick;
};

static gboolean is_wanted (const SpGame *game, const SpFood *food, gpointer data);
static gboolean is_safe (const SpGame *game, gpointer data);

SpPlanner *
sp_planner_new (const SpGame *game, guint foresight, guint32 seed)
{
  SpPlanner *planner = g_new0 (SpPlanner, 1);

  planner->survey = sp_survey_new (game->board);
  planner->finder = sp_pathfinder_new (game->board);
  planner->imagined = sp_game_copy (game);
  planner->probe = sp_game_copy (game);
  planner->way = g_byte_array_new ();
  planner->way_out = g_byte_array_new ();
  planner->errands = g_array_new (FALSE, FALSE, sizeof (SpCell));
  planner->foresight = foresight;
  sp_random_init (&planner->random, seed);
  if (game->in_force != 0)
    {
      planner->explorer = sp_explorer_new (game, is_wanted, is_safe, planner);
      planner->lookahead = sp_lookahead_new (game);
    }
  return planner;
}

void
sp_planner_free (SpPlanner *planner)
{
  g_clear_pointer (&planner->lookahead, sp_lookahead_free);
  g_clear_pointer (&planner->explorer, sp_explorer_free);
  g_array_unref (planner->errands);
  g_byte_array_unref (planner->way);
  g_byte_array_unref (planner->way_out);
  sp_game_free (planner->probe);
  sp_game_free (planner->imagined);
  sp_pathfinder_free (planner->finder);
  sp_survey_free (planner->survey);
  g_free (planner);
}

void
sp_planner_study (SpPlanner *planner, const SpGame *game, const char *line, GArray *route)
{
  sp_game_assign (planner->imagined, game);
  for (; *line != '\0' && planner->imagined->status == SP_STATUS_PLAYING; line++)
    {
      const SpSnake *snake = &planner->imagined->snakes[0];
      guint turns = snake->turns;
      SpCell head;
      const SpFood *food;

      sp_play_line (planner->imagined, (const char[]){ *line, '\0' });
      g_array_append_vals (route, &(SpRouteStep){ snake->last_move, snake->turns > turns }, 1);
      head = sp_snake_get_head (snake);
      food = sp_game_get_food_at (game, head);
      if (food != NULL && food->origin == SP_FOOD_PLACED)
        g_array_append_val (planner->errands, head);
    }
}

static SpCell
find_errand (const SpPlanner *planner, const SpGame *game)
{
  for (guint i = 0; i < planner->errands->len; i++)
    {
      const SpFood *food = sp_game_get_food_at (game, g_array_index (planner->errands, SpCell, i));

      if (food != NULL && food->origin == SP_FOOD_PLACED)
        return food->cell;
    }
  return SP_NO_CELL;
}

/* Whether a twist is counting down the time to the next meal. */
static gboolean
must_keep_eating (const SpGame *game)
{
  for (SpMechanicSet left = game->in_force; left != 0;)
    {
      const SpMechanic *mechanic = sp_mechanics[sp_mechanic_set_pop (&left)];
      guint length;

      if (mechanic->ate != NULL && mechanic->get_ticks_left != NULL
          && mechanic->get_ticks_left (game, 0, &length) > 0)
        return TRUE;
    }
  return FALSE;
}

/* Whether the goal has plates that only a longer body could lie on all at once. */
static gboolean
is_too_short (const SpGame *game)
{
  const SpCellList *plates = sp_game_list_tiles (game, SP_TILE_PLATE);
  guint length = game->snakes[0].length + game->snakes[0].growth_owed;

  if (!game->rules->goal.plates || game->n_snakes > 1)
    return FALSE;
  if (plates->count > length + sp_game_list_tiles (game, SP_TILE_CRATE)->count)
    return TRUE;
  if (game->n_placed_crates > 0 || game->board->n_portals > 0)
    return FALSE;

  for (guint i = 0; i < plates->count; i++)
    for (guint j = 0; j < i; j++)
      if (sp_board_get_distance (game->board, plates->cells[i], plates->cells[j]) >= length)
        return TRUE;
  return FALSE;
}

/* A bot that finds no way tries eating, in case it is too short. */
static gboolean
is_wanted (const SpGame *game, const SpFood *food, gpointer data)
{
  const SpPlanner *planner = data;
  const SpFoodType *type = &game->rules->foods[food->type];
  SpWantedFood worth = sp_get_worth (type);

  if (planner->errand != SP_NO_CELL && planner->n_failures == 0)
    return food->cell == planner->errand;
  if (sp_food_type_is_hazard (type))
    return FALSE;
  return !sp_rules_has_goal (game->rules) || sp_wanted_food_includes (&planner->wanted, &worth)
         || (game->rules->goal.clear && food->origin == SP_FOOD_PLACED) || planner->n_failures > 1
         || (planner->must_grow && worth.growth > 0) || must_keep_eating (game);
}

static gboolean
is_worth_reaching (SpCell cell, guint ticks, gpointer data)
{
  const SpPlanner *planner = data;
  const SpGame *game = planner->survey->game;
  const SpFood *food = sp_game_get_food_at (game, cell);

  if (planner->errand != SP_NO_CELL)
    return cell == planner->errand;
  if (food == NULL)
    return cell == game->board->exit && sp_game_exit_is_open (game, 0);
  return ticks <= sp_game_get_food_ticks_left (game, food) && is_wanted (game, food, data);
}

static gboolean
is_vacated_body (SpCell cell, guint ticks, gpointer data)
{
  const SpSurvey *survey = data;

  return survey->game->cells[cell].segments > 0 && survey->free_in[cell] <= ticks;
}

static guint
get_plenty (const SpPlanner *planner, const SpGame *game)
{
  return MIN (planner->foresight,
              (guint64) game->snakes[0].length + game->snakes[0].growth_owed + 1);
}

/* Up to G_MAXUINT, for a position that looks safe. */
static guint
rate_safety (SpPlanner *planner, const SpGame *game)
{
  guint plenty = get_plenty (planner, game);
  guint room = 0;

  if (game->status != SP_STATUS_PLAYING)
    return game->status == SP_STATUS_WON ? G_MAXUINT : 0;
  if (planner->lookahead != NULL && !sp_lookahead_survives (planner->lookahead, game, 0))
    return 1;

  /* Snake 0 last, since what follows takes its view. */
  for (guint i = game->n_snakes; i-- > 0;)
    {
      sp_survey_look (planner->survey, game, i);
      room =
          sp_survey_measure_room (planner->survey, sp_snake_get_head (&game->snakes[i]), 0, plenty);
      if (room < plenty)
        return 1 + room;
    }
  if (planner->foresight != SP_FULL_FORESIGHT || game->snakes[0].length < SP_N_DIRECTIONS)
    return G_MAXUINT;

  g_byte_array_set_size (planner->way_out, 0);
  if (sp_pathfinder_find (planner->finder, planner->survey, 0, is_vacated_body, planner->survey,
                          planner->way_out))
    return G_MAXUINT;
  return 1 + room;
}

static gboolean
is_safe (const SpGame *game, gpointer data)
{
  return rate_safety (data, game) == G_MAXUINT;
}

static void
imagine (SpPlanner *planner, const SpGame *game)
{
  sp_game_assign (planner->imagined, game);
  sp_game_clear_turns (planner->imagined);
  /* Food comes where the bot fancies, not where it really will. */
  sp_random_init (&planner->imagined->random, sp_random_next (&planner->random));
}

static guint
rate_move (SpPlanner *planner, SpDirection direction)
{
  const SpGame *game = planner->imagined;
  SpCell cell = sp_board_step (game->board, sp_snake_get_head (&game->snakes[0]), direction);
  const SpFood *food;

  if (cell == SP_NO_CELL || !sp_can_choose (game, 0, direction))
    return 0;

  food = sp_game_get_food_at (game, cell);
  sp_game_assign (planner->probe, game);
  sp_make_move (planner->probe, 0, direction);
  /* Waiting at a wall, where a twist allows it, would change nothing for ever. */
  if (game->status == SP_STATUS_PLAYING && !planner->probe->snakes[0].moved)
    return 0;
  if (food != NULL && !sp_game_food_is_meal (game, food))
    return MIN (rate_safety (planner, planner->probe), G_MAXUINT - 1);
  return rate_safety (planner, planner->probe);
}

/* Straight on for choice. A bot that never errs must vary, or it could circle for ever. */
static SpDirection
bide_time (SpPlanner *planner)
{
  SpDirection ahead = planner->imagined->snakes[0].direction;
  SpDirection side = sp_random_below (&planner->random, 2) ? sp_direction_clockwise (ahead)
                                                           : sp_direction_anticlockwise (ahead);
  gboolean varies = planner->foresight == SP_FULL_FORESIGHT
                    && planner->imagined->rules->limit.turns == SP_UNLIMITED
                    && sp_random_below (&planner->random, 4) == 0;
  const SpDirection ways[] = { varies ? side : ahead, varies ? ahead : side,
                               sp_direction_opposite (side) };
  SpDirection best = ahead;
  guint best_rating = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (ways) && best_rating < G_MAXUINT; i++)
    {
      guint rating = rate_move (planner, ways[i]);

      if (rating > best_rating)
        {
          best = ways[i];
          best_rating = rating;
        }
    }
  return best;
}

static void
extend_route (SpPlanner *planner, SpDirection direction, GArray *route)
{
  SpGame *game = planner->imagined;
  SpRouteStep step = { direction, FALSE };

  /* The imagined game can be won early, on food that the real one will not have. */
  if (game->status != SP_STATUS_PLAYING)
    step.is_turn =
        route->len > 0 && direction != g_array_index (route, SpRouteStep, route->len - 1).direction;
  else
    {
      step.is_turn = sp_make_move (game, 0, direction);
      step.direction = game->snakes[0].last_move;
    }
  g_array_append_val (route, step);
}

static void
follow_way (SpPlanner *planner, GArray *route)
{
  for (guint i = 0; i < planner->way->len; i++)
    extend_route (planner, planner->way->data[i], route);
}

static guint
get_turn_cost (const SpGame *game)
{
  return game->rules->limit.turns != SP_UNLIMITED ? SP_MAX_TURN_COST : TURN_COST;
}

/* For rules with no mechanic, where the board shows all that will happen. */
static gboolean
plan_by_sight (SpPlanner *planner, const SpGame *game, GArray *route)
{
  g_byte_array_set_size (planner->way, 0);
  sp_survey_look (planner->survey, game, 0);
  if (!sp_pathfinder_find (planner->finder, planner->survey, get_turn_cost (game),
                           is_worth_reaching, planner, planner->way))
    return FALSE;

  imagine (planner, game);
  follow_way (planner, route);
  return is_safe (planner->imagined, planner);
}

/* A search that fails is slow, so the bot waits longer after each before it tries again. */
static gboolean
plan_by_trial (SpPlanner *planner, const SpGame *game, GArray *route)
{
  SpExplored explored;

  if (game->tick < planner->next_trial_tick)
    return FALSE;

  imagine (planner, game);
  explored =
      sp_explorer_find (planner->explorer, planner->imagined, get_turn_cost (game), planner->way);
  if (explored == SP_EXPLORED_ALL_THE_WAY)
    planner->n_failures = 0;
  else if (explored != SP_EXPLORED_NOTHING_WANTED)
    planner->n_failures++;
  planner->next_trial_tick = game->tick + planner->n_failures * planner->n_failures / 2;
  follow_way (planner, route);
  return route->len > 0;
}

void
sp_planner_plan (SpPlanner *planner, const SpGame *game, guint run_out, GArray *route)
{
  guint length = 1;

  g_array_set_size (route, 0);
  planner->wanted = sp_get_wanted_food (game);
  planner->must_grow = is_too_short (game);
  planner->errand = find_errand (planner, game);
  if ((planner->explorer != NULL ? plan_by_trial : plan_by_sight) (planner, game, route))
    length = route->len;
  else
    {
      g_array_set_size (route, 0);
      imagine (planner, game);
    }

  while (route->len < length + run_out)
    extend_route (planner, bide_time (planner), route);
}
