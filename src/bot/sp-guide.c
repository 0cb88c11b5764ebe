#include "bot/sp-guide.h"

#include "engine/sp-probe.h"

#include <string.h>

/* Each of these outweighs all that come after it. */
#define BARRIER_COST (1u << 16) /* a door, a lock, or food that is not yet to be had */
#define CHORE_COST 1024         /* a key to take, or a plate with no crate */
#define IDLE_PLATE_COST 32
#define PUSH_COST 4

#define MAX_PUSHES 100
#define MAX_WALK 400
#define MAX_BARRIERS 100
#define CRATE_DETOUR 4
#define N_CHARTS 32

#define UNREACHED G_MAXUINT

/* The distances for one layout, from each cell. */
typedef struct
{
  guint64 layout;
  gboolean is_drawn;
  gboolean has_chores_drawn;
  guint chores_cost;
  guint *to_goal;
  guint *to_chore;
} Chart;

struct _SpGuide
{
  guint snake;
  SpIsWanted is_wanted;
  gpointer data;

  guint n_cells;
  SpCell *sources; /* sp_board_step() backwards */
  guint *pushes;   /* that a crate on each cell needs to reach a plate */
  Chart charts[N_CHARTS];
  guint64 work;

  SpCell *queue; /* a ring of the cells whose distance has fallen */
  guint8 *is_queued;
  guint first;
  guint n_queued;
};

SpGuide *
sp_guide_new (const SpGame *game, guint snake, SpIsWanted is_wanted, gpointer data)
{
  SpGuide *guide = g_new (SpGuide, 1);
  guint n_cells = game->board->n_cells;
  gsize n_steps = (gsize) n_cells * SP_N_DIRECTIONS;

  *guide = (SpGuide){ .snake = snake, .is_wanted = is_wanted, .data = data, .n_cells = n_cells };
  guide->sources = g_new (SpCell, n_steps);
  guide->pushes = g_new (guint, n_cells);
  guide->queue = g_new (SpCell, n_cells);
  guide->is_queued = g_new0 (guint8, n_cells);

  for (gsize i = 0; i < n_steps; i++)
    guide->sources[i] = SP_NO_CELL;
  for (guint cell = 0; cell < n_cells; cell++)
    for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
      if (sp_cell_set_contains (game->board->reachable, cell)
          && sp_board_step (game->board, cell, way) != SP_NO_CELL)
        guide->sources[sp_board_step (game->board, cell, way) * SP_N_DIRECTIONS + way] = cell;
  return guide;
}

void
sp_guide_free (SpGuide *guide)
{
  for (guint i = 0; i < N_CHARTS; i++)
    {
      g_free (guide->charts[i].to_goal);
      g_free (guide->charts[i].to_chore);
    }
  g_free (guide->is_queued);
  g_free (guide->queue);
  g_free (guide->pushes);
  g_free (guide->sources);
  g_free (guide);
}

void
sp_guide_forget (SpGuide *guide)
{
  for (guint i = 0; i < N_CHARTS; i++)
    guide->charts[i].is_drawn = FALSE;
  guide->work = 0;
}

guint64
sp_guide_get_work (const SpGuide *guide)
{
  return guide->work;
}

guint64
sp_guide_hash_layout (const SpGame *game)
{
  static const SpMechanicId kinds[] = { SP_TILE_KEY, SP_TILE_PLATE, SP_TILE_CRATE };
  guint64 hash = 0;

  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    hash = sp_hash_add (hash, food->cell);
  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    {
      const SpCellList *list = sp_game_list_tiles (game, kinds[kind]);

      for (guint i = 0; i < list->count; i++)
        hash = sp_hash_add (hash, 2 * list->cells[i] + game->tiles[list->cells[i]].active);
    }
  return hash;
}

static inline void
lower (SpGuide *guide, guint *distances, SpCell cell, guint distance)
{
  guint place = guide->first + guide->n_queued;

  if (distance >= distances[cell])
    return;

  distances[cell] = distance;
  if (!guide->is_queued[cell])
    {
      guide->is_queued[cell] = TRUE;
      guide->queue[place < guide->n_cells ? place : place - guide->n_cells] = cell;
      guide->n_queued++;
    }
}

static inline SpCell
take_queued (SpGuide *guide)
{
  SpCell cell = guide->queue[guide->first];

  guide->first = guide->first + 1 < guide->n_cells ? guide->first + 1 : 0;
  guide->n_queued--;
  guide->work++;
  guide->is_queued[cell] = FALSE;
  return cell;
}

/* Tells the cell from which a step this way leads to @cell that it is one further. */
static inline void
approach (SpGuide *guide, const SpGame *game, guint *distances, SpCell cell, SpDirection way,
          guint distance)
{
  SpCell from = guide->sources[cell * SP_N_DIRECTIONS + way];
  SpDirection heading = way;

  if (from == SP_NO_CELL || distances[from] <= distance + 1)
    return;
  if (game->tiles[from].kind != SP_TILE_FLOOR && sp_game_leads (game, from, &heading)
      && heading != way)
    return;

  if (!sp_cell_set_contains (game->free_cells, cell))
    {
      if (sp_tile_always_bars (&game->tiles[cell], way))
        return;
      if (sp_game_meet_ground (game, guide->snake, cell, way, 1) == SP_CAUSE_WALL)
        distance += BARRIER_COST;
    }
  lower (guide, distances, from, distance + 1);
}

static void
add_target (SpGuide *guide, const SpGame *game, guint *distances, SpCell cell, guint distance)
{
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    approach (guide, game, distances, cell, way, distance);
}

static void
spread (SpGuide *guide, const SpGame *game, guint *distances)
{
  while (guide->n_queued > 0)
    {
      SpCell cell = take_queued (guide);

      add_target (guide, game, distances, cell,
                  distances[cell] + (game->cells[cell].crate > 0 ? CRATE_DETOUR : 0));
    }
}

static guint *
clear_distances (const SpGuide *guide, guint *distances)
{
  return memset (distances != NULL ? distances : g_new (guint, guide->n_cells), 0xff,
                 guide->n_cells * sizeof (guint));
}

static void
draw_goals (SpGuide *guide, const SpGame *game, Chart *chart)
{
  chart->to_goal = clear_distances (guide, chart->to_goal);
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (!food->marks.grey && guide->is_wanted (game, food, guide->data))
      add_target (guide, game, chart->to_goal, food->cell,
                  sp_game_get_edible_at (game, food->cell) != NULL ? 0 : BARRIER_COST);
  if (game->rules->goal.exit)
    add_target (guide, game, chart->to_goal, game->board->exit, 0);
  spread (guide, game, chart->to_goal);
}

/* Whether the ground lets a head push a crate on this cell one step this way. */
static gboolean
can_push (const SpGuide *guide, const SpGame *game, SpCell crate, SpDirection way)
{
  SpCell behind = guide->sources[crate * SP_N_DIRECTIONS + way];

  return behind != SP_NO_CELL && game->tiles[behind].kind != SP_TILE_WALL
         && sp_game_bears_crate (game, sp_board_get_neighbor (game->board, crate, way));
}

static void
count_pushes (SpGuide *guide, const SpGame *game)
{
  const SpCellList *plates = sp_game_list_tiles (game, SP_TILE_PLATE);

  clear_distances (guide, guide->pushes);
  for (guint i = 0; i < plates->count; i++)
    if (game->cells[plates->cells[i]].crate == 0)
      lower (guide, guide->pushes, plates->cells[i], 0);
  while (guide->n_queued > 0)
    {
      SpCell cell = take_queued (guide);

      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        {
          SpCell from = guide->sources[cell * SP_N_DIRECTIONS + way];

          if (from != SP_NO_CELL && guide->pushes[from] == UNREACHED
              && can_push (guide, game, from, way))
            lower (guide, guide->pushes, from, guide->pushes[cell] + 1);
        }
    }
}

/* Makes targets of the pushes that bring a crate nearer to a plate. Returns how many pushes the
 * loose crates need in all, a stuck one counting as MAX_PUSHES. */
static guint
add_pushes (SpGuide *guide, const SpGame *game, guint *distances, gboolean *any)
{
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  guint total = 0;

  if (crates->count == 0)
    return 0;

  count_pushes (guide, game);
  for (const SpCell *crate = crates->cells; crate < crates->cells + crates->count; crate++)
    {
      if (game->tiles[*crate].kind == SP_TILE_PLATE)
        continue;

      total += MIN (guide->pushes[*crate], MAX_PUSHES);
      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        if (can_push (guide, game, *crate, way)
            && guide->pushes[sp_board_get_neighbor (game->board, *crate, way)]
                   < guide->pushes[*crate])
          {
            approach (guide, game, distances, *crate, way, 0);
            *any = TRUE;
          }
    }
  return total;
}

static void
draw_chores (SpGuide *guide, const SpGame *game, Chart *chart)
{
  const SpCellList *keys = sp_game_list_tiles (game, SP_TILE_KEY);
  const SpCellList *plates = sp_game_list_tiles (game, SP_TILE_PLATE);
  guint *distances = chart->to_chore = clear_distances (guide, chart->to_chore);
  gboolean has_pushes = FALSE;

  chart->chores_cost = add_pushes (guide, game, distances, &has_pushes) * PUSH_COST;
  chart->chores_cost += keys->count * CHORE_COST;
  for (guint i = 0; i < keys->count; i++)
    add_target (guide, game, distances, keys->cells[i], 0);

  /* With no crate for it, a plate is for the snake to lie on. */
  for (const SpCell *plate = plates->cells; plate < plates->cells + plates->count; plate++)
    if (game->cells[*plate].crate == 0)
      {
        gboolean is_idle = has_pushes || !game->tiles[*plate].active;

        chart->chores_cost += CHORE_COST + (is_idle ? IDLE_PLATE_COST : 0);
        if (is_idle && !has_pushes)
          add_target (guide, game, distances, *plate, 0);
      }
  spread (guide, game, distances);
  chart->has_chores_drawn = TRUE;
}

guint
sp_guide_estimate (SpGuide *guide, const SpGame *game)
{
  guint64 layout = sp_guide_hash_layout (game);
  Chart *chart = &guide->charts[layout % N_CHARTS];
  SpCell head = sp_snake_get_head (&game->snakes[guide->snake]);
  guint to_goal;
  guint walk;

  if (!chart->is_drawn || chart->layout != layout)
    {
      draw_goals (guide, game, chart);
      chart->layout = layout;
      chart->is_drawn = TRUE;
      chart->has_chores_drawn = FALSE;
    }

  to_goal = chart->to_goal[head];
  if (to_goal < BARRIER_COST)
    return to_goal;
  if (to_goal == UNREACHED && !game->rules->goal.plates)
    return SP_NO_ESTIMATE;

  if (!chart->has_chores_drawn)
    draw_chores (guide, game, chart);
  walk = chart->to_chore[head] < BARRIER_COST ? chart->to_chore[head] : to_goal % BARRIER_COST;
  return MIN (to_goal / BARRIER_COST, MAX_BARRIERS) * BARRIER_COST + chart->chores_cost
         + MIN (walk, MAX_WALK);
}
