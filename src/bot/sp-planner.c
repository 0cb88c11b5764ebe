#include "bot/sp-planner.h"

#include "bot/sp-pathfinder.h"
#include "bot/sp-solver.h"
#include "bot/sp-wanted-food.h"

#define TURN_COST 2

struct _SpPlanner
{
  SpSurvey *survey;
  SpPathfinder *finder;
  SpGame *imagined; /* as it would be at the end of the route so far */
  SpGame *probe;    /* one move on from that */
  GByteArray *way_out;
  GArray *errands; /* of SpCell */
  guint foresight;
  SpRandom random;

  SpWantedFood wanted;
  SpCell errand; /* the next, or SP_NO_CELL */
};

SpPlanner *
sp_planner_new (const SpGame *game, guint foresight, guint32 seed)
{
  SpPlanner *planner = g_new0 (SpPlanner, 1);

  planner->survey = sp_survey_new (game->board);
  planner->finder = sp_pathfinder_new (game->board);
  planner->imagined = sp_game_copy (game);
  planner->probe = sp_game_copy (game);
  planner->way_out = g_byte_array_new ();
  planner->errands = g_array_new (FALSE, FALSE, sizeof (SpCell));
  planner->foresight = foresight;
  sp_random_init (&planner->random, seed);
  return planner;
}

void
sp_planner_free (SpPlanner *planner)
{
  g_array_unref (planner->errands);
  g_byte_array_unref (planner->way_out);
  sp_game_free (planner->probe);
  sp_game_free (planner->imagined);
  sp_pathfinder_free (planner->finder);
  sp_survey_free (planner->survey);
  g_free (planner);
}

void
sp_planner_study (SpPlanner *planner, const SpGame *game, const char *line)
{
  sp_game_assign (planner->imagined, game);
  for (; *line != '\0' && planner->imagined->status == SP_STATUS_PLAYING; line++)
    {
      SpCell head;
      const SpFood *food;

      sp_play_line (planner->imagined, (const char[]){ *line, '\0' });
      head = sp_snake_get_head (&planner->imagined->snakes[0]);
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

static gboolean
is_worth_reaching (SpCell cell, guint ticks, gpointer data)
{
  const SpPlanner *planner = data;
  const SpGame *game = planner->survey->game;
  const SpFood *food = sp_game_get_food_at (game, cell);
  const SpFoodType *type;
  SpWantedFood worth;

  if (planner->errand != SP_NO_CELL)
    return cell == planner->errand;
  if (food == NULL)
    return cell == game->board->exit && sp_game_exit_is_open (game, 0);

  type = &game->rules->foods[food->type];
  worth = sp_get_worth (type);
  if (sp_food_type_is_hazard (type) || ticks > sp_game_get_food_ticks_left (game, food))
    return FALSE;
  return !sp_rules_has_goal (game->rules) || sp_wanted_food_includes (&planner->wanted, &worth)
         || (game->rules->goal.clear && food->origin == SP_FOOD_PLACED);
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
  guint room;

  if (game->status != SP_STATUS_PLAYING)
    return game->status == SP_STATUS_WON ? G_MAXUINT : 0;

  sp_survey_look (planner->survey, game, 0);
  room = sp_survey_measure_room (planner->survey, sp_snake_get_head (&game->snakes[0]), 0, plenty);
  if (room < plenty)
    return 1 + room;
  if (planner->foresight != SP_FULL_FORESIGHT || game->snakes[0].length < SP_N_DIRECTIONS)
    return G_MAXUINT;

  g_byte_array_set_size (planner->way_out, 0);
  if (sp_pathfinder_find (planner->finder, planner->survey, 0, is_vacated_body, planner->survey,
                          planner->way_out))
    return G_MAXUINT;
  return 1 + room;
}

static void
imagine (SpPlanner *planner, const SpGame *game)
{
  sp_game_assign (planner->imagined, game);
  sp_game_clear_turns (planner->imagined);
  /* Food comes where the bot fancies, not where it really will. */
  sp_random_init (&planner->imagined->random, sp_random_next (&planner->random));
}

static void
make_move (SpGame *game, SpDirection direction)
{
  sp_game_steer (game, 0, direction);
  sp_game_tick (game);
}

static guint
rate_move (SpPlanner *planner, SpDirection direction)
{
  const SpGame *game = planner->imagined;
  SpCell cell = sp_board_step (game->board, sp_snake_get_head (&game->snakes[0]), direction);
  const SpFood *food;

  if (cell == SP_NO_CELL)
    return 0;

  food = sp_game_get_food_at (game, cell);
  sp_game_assign (planner->probe, game);
  make_move (planner->probe, direction);
  if (food != NULL && sp_food_type_is_hazard (&game->rules->foods[food->type]))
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

static gboolean
plan_pursuit (SpPlanner *planner, const SpGame *game, GByteArray *route)
{
  guint turn_cost = game->rules->limit.turns != SP_UNLIMITED ? SP_MAX_TURN_COST : TURN_COST;

  planner->wanted = sp_get_wanted_food (game);
  planner->errand = find_errand (planner, game);
  sp_survey_look (planner->survey, game, 0);
  if (!sp_pathfinder_find (planner->finder, planner->survey, turn_cost, is_worth_reaching, planner,
                           route))
    return FALSE;

  imagine (planner, game);
  for (guint i = 0; i < route->len; i++)
    make_move (planner->imagined, route->data[i]);
  return rate_safety (planner, planner->imagined) == G_MAXUINT;
}

void
sp_planner_plan (SpPlanner *planner, const SpGame *game, guint run_out, GByteArray *route)
{
  guint length = 1;

  g_byte_array_set_size (route, 0);
  if (plan_pursuit (planner, game, route))
    length = route->len;
  else
    {
      g_byte_array_set_size (route, 0);
      imagine (planner, game);
    }

  while (route->len < length + run_out)
    {
      guint8 direction = bide_time (planner);

      make_move (planner->imagined, direction);
      g_byte_array_append (route, &direction, 1);
    }
}
