/* In one move a head goes at most one cell, by itself or pushed, and after that only falls or is
 * carried. So the bound follows a lone head that never lacks support, falls for nothing, passes
 * through whatever can move or go, and is carried for nothing from wherever its body could touch a
 * portal. One move can push every snake, so their distances are not added up.
 */

#include "bot/gravity/sp-gravity-bound.h"

#include <stdlib.h>

/* Each food costs a table to make and a look-up for each position. */
#define MAX_FOODS 32

struct SpGravityBound
{
  guint16 *to_exit; /* for each spot; 0 for spot 0, where a snake that has left is */
  guint n_foods;
  const SpGravityFixture *foods[MAX_FOODS]; /* those that must be eaten */
  guint16 *by_food[MAX_FOODS];              /* to eat that food and then reach the exit */
};

typedef struct
{
  const SpGravityLevel *level;
  guint16 *distances;
  GArray *now; /* spots at the distance in hand */
  GArray *next;
} Flood;

static void
offer (Flood *flood, GArray *queue, int spot, guint distance)
{
  if (flood->level->ground[spot] == SP_GRAVITY_EMPTY && distance < flood->distances[spot])
    {
      flood->distances[spot] = distance;
      g_array_append_val (queue, spot);
    }
}

/* Offers each spot from which a portal could carry a head to this one. */
static void
offer_carries (Flood *flood, int spot, guint distance)
{
  const SpGravityLevel *level = flood->level;

  for (guint i = 0; i < level->portals.n; i++)
    {
      const SpGravityFixture *portal = &level->portals.all[i];
      int dx = sp_gravity_level_x (level, spot) - sp_gravity_level_x (level, portal->twin);
      int dy = sp_gravity_level_y (level, spot) - sp_gravity_level_y (level, portal->twin);

      if ((guint) (abs (dx) + abs (dy)) < level->max_length
          && (guint) (sp_gravity_level_x (level, portal->spot) + dx) < level->width
          && (guint) (sp_gravity_level_y (level, portal->spot) + dy) < level->height)
        offer (flood, flood->now, spot + portal->spot - portal->twin, distance);
    }
}

/* The distance from every spot to @target, plus @distance. A head that must @step_in gets there by
 * a move of its own. */
static guint16 *
measure (const SpGravityLevel *level, int target, guint distance, gboolean step_in)
{
  g_autoptr (GArray) one = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) other = g_array_new (FALSE, FALSE, sizeof (int));
  Flood flood = { level, g_new (guint16, level->n_spots), one, other };

  for (guint spot = 0; spot < level->n_spots; spot++)
    flood.distances[spot] = SP_GRAVITY_HOPELESS;
  distance += step_in;
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    offer (&flood, flood.now, step_in ? target + level->steps[way] : target, distance);

  for (; flood.now->len > 0; distance++)
    {
      GArray *done = flood.now;

      for (guint i = 0; i < flood.now->len; i++)
        {
          int spot = g_array_index (flood.now, int, i);

          if (flood.distances[spot] < distance)
            continue;
          offer (&flood, flood.now, spot - level->stride, distance);
          offer_carries (&flood, spot, distance);
          for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
            offer (&flood, flood.next, spot + level->steps[way],
                   MIN (distance + 1, SP_GRAVITY_HOPELESS - 1));
        }
      flood.now = flood.next;
      flood.next = g_array_set_size (done, 0);
    }
  return flood.distances;
}

SpGravityBound *
sp_gravity_bound_new (const SpGravityLevel *level)
{
  SpGravityBound *bound = g_new0 (SpGravityBound, 1);

  bound->to_exit = measure (level, level->exit, 0, FALSE);
  bound->to_exit[0] = 0;
  for (guint i = 0; i < level->foods.n && bound->n_foods < MAX_FOODS; i++)
    {
      const SpGravityFixture *food = &level->foods.all[i];

      if (level->goal.eat < level->n_good_foods || sp_food_type_is_hazard (food->tile.food))
        continue;
      bound->foods[bound->n_foods] = food;
      bound->by_food[bound->n_foods++] =
          measure (level, food->spot, bound->to_exit[food->spot], TRUE);
    }
  return bound;
}

void
sp_gravity_bound_free (SpGravityBound *bound)
{
  for (guint i = 0; i < bound->n_foods; i++)
    g_free (bound->by_food[i]);
  g_free (bound->to_exit);
  g_free (bound);
}

guint
sp_gravity_bound_get (const SpGravityBound *bound, const SpGravityState *state)
{
  const SpGravityLevel *level = state->level;
  guint moves = 1;

  for (guint i = 0; i < level->n_snakes; i++)
    moves = MAX (moves, bound->to_exit[state->pieces[i].first]);
  if (state->counts.eaten >= level->goal.eat)
    return moves;
  if (level->goal.eat > level->n_good_foods)
    return SP_GRAVITY_HOPELESS;

  for (guint i = 0; i < bound->n_foods; i++)
    {
      guint nearest = SP_GRAVITY_HOPELESS;

      if (sp_gravity_state_is_gone (state, bound->foods[i]))
        continue;
      for (guint j = 0; j < level->n_snakes; j++)
        nearest = MIN (nearest, bound->by_food[i][state->pieces[j].first]);
      moves = MAX (moves, nearest);
    }
  return MAX (moves, level->goal.eat - state->counts.eaten);
}
