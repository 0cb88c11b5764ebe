/* A best-first search. A step keeps only its move, and its position is played again when needed.
 * Positions that differ only in where the body lies count as one, so a way can be missed. */

#include "bot/sp-explorer.h"

#include "bot/sp-lookahead.h"
#include "engine/sp-probe.h"

#include <string.h>

#define MAX_STEPS 4096
#define MAX_UNSAFE_MEALS 12
/* Reached only on a large board, where food or crates move. */
#define MAX_GUIDE_WORK 3000000
#define N_SEEN (4 * MAX_STEPS)
/* How much more a tick still to go counts than one spent. */
#define GREED 2
#define LAST_MOMENT_COST 2 /* a turn that kills if it comes late */
#define HAZARD_COST 16
/* What a part of the way must take off the estimate. A few steps nearer lead nowhere new. */
#define WORTHWHILE_GAIN 40

typedef struct
{
  guint16 previous;
  guint16 direction;
  guint ticks;
  guint cost;
  guint estimate; /* 0 once it has eaten or won */
} Step;

struct _SpExplorer
{
  SpGuide *guide;
  SpIsWanted is_wanted;
  SpIsSafe is_safe;
  gpointer data;

  const SpGame *start;
  SpGame *here;
  SpGame *next;
  guint here_index; /* the step whose position that is */

  Step steps[MAX_STEPS];
  guint n_steps;
  guint16 heap[MAX_STEPS]; /* the steps yet to be followed up */
  guint n_waiting;
  guint32 seen[N_SEEN]; /* hashes of positions, or 0 */
};

SpExplorer *
sp_explorer_new (const SpGame *game, SpIsWanted is_wanted, SpIsSafe is_safe, gpointer data)
{
  SpExplorer *explorer = g_new (SpExplorer, 1);

  explorer->guide = sp_guide_new (game, 0, is_wanted, data);
  explorer->is_wanted = is_wanted;
  explorer->is_safe = is_safe;
  explorer->data = data;
  explorer->here = sp_game_copy (game);
  explorer->next = sp_game_copy (game);
  return explorer;
}

void
sp_explorer_free (SpExplorer *explorer)
{
  sp_game_free (explorer->next);
  sp_game_free (explorer->here);
  sp_guide_free (explorer->guide);
  g_free (explorer);
}

static guint
get_rank (const SpExplorer *explorer, guint index)
{
  return explorer->steps[index].cost + GREED * explorer->steps[index].estimate;
}

static void
add_step (SpExplorer *explorer, Step step)
{
  guint index = explorer->n_steps++;
  guint place = explorer->n_waiting++;

  explorer->steps[index] = step;
  for (; place > 0
         && get_rank (explorer, index) <= get_rank (explorer, explorer->heap[(place - 1) / 2]);
       place = (place - 1) / 2)
    explorer->heap[place] = explorer->heap[(place - 1) / 2];
  explorer->heap[place] = index;
}

static guint
take_best_step (SpExplorer *explorer)
{
  guint16 *heap = explorer->heap;
  guint best = heap[0];
  guint last = heap[--explorer->n_waiting];
  guint place = 0;

  for (guint child = 1; child < explorer->n_waiting; place = child, child = 2 * child + 1)
    {
      child += child + 1 < explorer->n_waiting
               && get_rank (explorer, heap[child + 1]) < get_rank (explorer, heap[child]);
      if (get_rank (explorer, last) <= get_rank (explorer, heap[child]))
        break;
      heap[place] = heap[child];
    }
  heap[place] = last;
  return best;
}

/* The map's tiles count, timers and all. Those that twists lay would make every way differ. */
static gboolean
is_new (SpExplorer *explorer, const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];
  guint64 hash = sp_hash_add (sp_guide_hash_layout (game),
                              sp_snake_get_head (snake) * SP_N_DIRECTIONS + snake->direction);
  guint32 mark;

  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    {
      const SpCellList *list = sp_game_list_tiles (game, kind);

      for (const SpCell *cell = list->cells; cell < list->cells + list->count; cell++)
        if (game->tiles[*cell].twist == 0 && (game->tiles[*cell].timer | game->tiles[*cell].active))
          hash = sp_hash_add (hash, (guint) *cell << 8 | game->tiles[*cell].timer);
    }

  mark = hash >> 32 | 1;
  for (guint place = hash % N_SEEN; explorer->seen[place] != mark; place = (place + 1) % N_SEEN)
    if (explorer->seen[place] == 0)
      {
        explorer->seen[place] = mark;
        return TRUE;
      }
  return FALSE;
}

static void
trace (const SpExplorer *explorer, guint index, GByteArray *way)
{
  const Step *step = &explorer->steps[index];

  g_byte_array_set_size (way, step->ticks);
  for (; step->ticks > 0; step = &explorer->steps[step->previous])
    way->data[step->ticks - 1] = step->direction;
}

/* @way is room to work in. */
static void
go_to (SpExplorer *explorer, guint index, GByteArray *way)
{
  if (index > 0 && explorer->steps[index].previous == explorer->here_index)
    sp_make_move (explorer->here, 0, explorer->steps[index].direction);
  else
    {
      trace (explorer, index, way);
      sp_game_assign (explorer->here, explorer->start);
      for (guint i = 0; i < way->len; i++)
        sp_make_move (explorer->here, 0, way->data[i]);
    }
  explorer->here_index = index;
}

static gboolean
has_eaten_wanted_food (const SpExplorer *explorer)
{
  const SpGame *next = explorer->next;

  for (guint i = 0; i < next->n_events; i++)
    if (next->events[i].type == SP_EVENT_ATE)
      {
        const SpFood *food = sp_game_get_food_at (explorer->here, next->events[i].cell);

        if (food != NULL && explorer->is_wanted (explorer->here, food, explorer->data))
          return TRUE;
      }
  return FALSE;
}

static void
try_move (SpExplorer *explorer, SpDirection direction, guint turn_cost)
{
  const SpGame *here = explorer->here;
  SpGame *next = explorer->next;
  const Step *previous = &explorer->steps[explorer->here_index];
  Step step = { explorer->here_index, direction, previous->ticks + 1, previous->cost + 1, 0 };
  const SpFood *food;

  if (!sp_game_leads (here, sp_snake_get_head (&here->snakes[0]), &(SpDirection){ direction })
      && sp_game_probe (here, 0, direction).crashes)
    return;

  sp_game_assign (next, here);
  if (sp_make_move (next, 0, direction))
    step.cost += turn_cost
                 + (sp_game_probe (here, 0, here->snakes[0].direction).cause != SP_CAUSE_NONE
                        ? LAST_MOMENT_COST
                        : 0);
  if (!next->snakes[0].alive)
    return;

  if (next->status == SP_STATUS_PLAYING && !has_eaten_wanted_food (explorer))
    {
      if (!is_new (explorer, next))
        return;

      food = sp_game_get_food_at (here, sp_snake_get_head (&next->snakes[0]));
      if (food != NULL && !food->marks.hidden && !sp_game_food_is_meal (here, food))
        step.cost += HAZARD_COST;
      step.estimate = sp_guide_estimate (explorer->guide, next);
    }
  if (step.estimate != SP_NO_ESTIMATE)
    add_step (explorer, step);
}

SpExplored
sp_explorer_find (SpExplorer *explorer, const SpGame *game, guint turn_cost, GByteArray *way)
{
  guint nearest = 0;
  guint n_unsafe = 0;
  guint estimate;

  g_byte_array_set_size (way, 0);
  sp_guide_forget (explorer->guide);
  estimate = sp_guide_estimate (explorer->guide, game);
  if (estimate == SP_NO_ESTIMATE)
    return SP_EXPLORED_NOTHING_WANTED;

  explorer->start = game;
  explorer->n_steps = explorer->n_waiting = 0;
  memset (explorer->seen, 0, sizeof explorer->seen);
  add_step (explorer, (Step){ .estimate = estimate });
  while (explorer->n_waiting > 0 && explorer->n_steps + SP_N_DIRECTIONS <= MAX_STEPS
         && sp_guide_get_work (explorer->guide) < MAX_GUIDE_WORK)
    {
      guint index = take_best_step (explorer);

      go_to (explorer, index, way);
      estimate = explorer->steps[index].estimate;
      if (estimate == 0 && explorer->is_safe (explorer->here, explorer->data))
        {
          trace (explorer, index, way);
          return SP_EXPLORED_ALL_THE_WAY;
        }
      if (estimate == 0 && ++n_unsafe == MAX_UNSAFE_MEALS)
        break;
      if (estimate == 0)
        continue;

      if (estimate + WORTHWHILE_GAIN < explorer->steps[nearest].estimate
          && explorer->is_safe (explorer->here, explorer->data))
        nearest = index;
      for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
        if (sp_can_choose (explorer->here, 0, direction))
          try_move (explorer, direction, turn_cost);
    }
  trace (explorer, nearest, way);
  return nearest > 0 ? SP_EXPLORED_PART_OF_THE_WAY : SP_EXPLORED_IN_VAIN;
}
