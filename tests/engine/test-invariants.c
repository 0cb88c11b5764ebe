/* What must hold after every tick, under random rules and random keys. */

#include "support/sp-test-board.h"

#include <dlfcn.h>
#include <stdlib.h>

#define N_GAMES 1200
#define MAX_TICKS 200

static guint
pick (GRand *rand, guint least, guint most)
{
  return (guint) g_rand_int_range (rand, (gint32) least, (gint32) most + 1);
}

static void
scatter (GRand *rand, char *map, guint n_cells, const char *characters)
{
  for (; *characters != '\0'; characters++)
    {
      guint cell;

      do
        cell = pick (rand, 0, n_cells - 1);
      while (map[cell] != SP_MAP_FLOOR);
      map[cell] = *characters;
    }
}

static void
shuffle_foods (GRand *rand, SpRules *rules)
{
  for (guint i = 0; i < rules->n_foods; i++)
    {
      SpFoodType *food = &rules->foods[i];

      food->count = pick (rand, 0, sp_food_type_is_hazard (food) ? 1 : 3);
      food->chance = pick (rand, 0, SP_MILLION / rules->n_foods);
      food->lifetime_ticks = pick (rand, 0, 25);
      food->grow = pick (rand, 0, 1) * pick (rand, 0, 10);
      food->effect.type = pick (rand, 0, SP_N_EFFECTS - 1);
      food->effect.ticks = pick (rand, 1, 40);
      food->distance.farthest = pick (rand, 0, 1) * pick (rand, 1, 6);
      food->distance.nearest = pick (rand, 0, food->distance.farthest);
    }
}

static gboolean
starts_fit (const SpRules *rules)
{
  g_autoptr (SpBoard) board = sp_board_new (rules);

  for (guint i = 0; i < board->n_starts; i++)
    if (!sp_test_start_fits (board, rules, i))
      return FALSE;
  return TRUE;
}

static SpRules *
new_random_rules (GRand *rand)
{
  static const char *const heads[] = { ">", "^", "<", "v", "><", "^v>", "<>^v" };
  static const char *const furniture[] = { "", "####", "11", "1122##", "Xab#", "mtk33" };

  for (;;)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new_open (pick (rand, 3, 12), pick (rand, 4, 12));
      g_autofree char *map = g_strnfill ((gsize) rules->width * rules->height, SP_MAP_FLOOR);

      scatter (rand, map, rules->width * rules->height,
               heads[pick (rand, 0, G_N_ELEMENTS (heads) - 1)]);
      scatter (rand, map, rules->width * rules->height,
               furniture[pick (rand, 0, G_N_ELEMENTS (furniture) - 1)]);
      rules->map = g_ref_string_new (map);
      rules->edges = pick (rand, SP_EDGES_KILL, SP_EDGES_WRAP);
      rules->start_length = pick (rand, 1, 3);
      rules->special_every_ticks = pick (rand, 1, 10);
      rules->speed.every_points = pick (rand, 0, 30);
      shuffle_foods (rand, rules);
      if (starts_fit (rules))
        return g_steal_pointer (&rules);
    }
}

/* Mostly onto bare floor, so that games last long enough to get interesting. */
static SpDirection
pick_key (GRand *rand, const SpGame *game, guint snake)
{
  SpDirection key = SP_DIRECTION_UP;

  for (guint tries = 0; tries < 6; tries++)
    {
      SpCell next;

      key = pick (rand, 0, SP_N_DIRECTIONS - 1);
      next = sp_board_step (game->board, sp_snake_get_head (&game->snakes[snake]), key);
      if (next != SP_NO_CELL && game->board->tiles[next].kind == SP_TILE_FLOOR
          && game->cells[next].segments == 0)
        break;
    }
  return key;
}

static void
assert_bodies (const SpGame *game)
{
  const SpBoard *board = game->board;
  g_autofree guint *segments = g_new0 (guint, board->n_cells);
  guint n_covered = 0;

  for (guint i = 0; i < game->n_snakes; i++)
    {
      const SpSnake *snake = &game->snakes[i];

      g_assert_cmpuint (snake->length, >=, 1);
      for (guint behind = 0; snake->alive && behind < snake->length; behind++)
        {
          const SpSegment *segment = sp_snake_get_segment (snake, behind);

          g_assert_true (sp_cell_set_contains (board->reachable, segment->cell));
          g_assert_cmpuint (game->cells[segment->cell].snake, ==, i);
          if (++segments[segment->cell] > 1)
            g_assert_cmpuint (snake->effects[SP_EFFECT_PHASE].last_tick, >, 0);
          if (behind + 1 < snake->length)
            g_assert_cmpuint (sp_board_step (board, sp_snake_get_segment (snake, behind + 1)->cell,
                                             segment->direction),
                              ==, segment->cell);
        }
    }
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      gboolean bare = sp_cell_set_contains (board->reachable, cell) && segments[cell] == 0
                      && sp_game_get_food_at (game, cell) == NULL;

      g_assert_cmpuint (game->cells[cell].segments, ==, segments[cell]);
      g_assert_cmpint (sp_cell_set_contains (game->free_cells, cell), ==, bare);
      n_covered += segments[cell] > 0;
    }
  g_assert_cmpuint (game->n_covered, ==, n_covered);
}

static guint
measure (const SpBoard *board, SpCell from, SpCell to)
{
  return abs (sp_board_x (board, from) - sp_board_x (board, to))
         + abs (sp_board_y (board, from) - sp_board_y (board, to));
}

static void
assert_new_hazard (const SpGame *game, const SpFood *food)
{
  const SpFoodType *type = &game->rules->foods[food->type];
  guint nearest = G_MAXUINT;

  for (guint i = 0; i < game->n_snakes; i++)
    if (game->snakes[i].alive)
      g_assert_cmpuint (measure (game->board, sp_snake_get_head (&game->snakes[i]), food->cell), >,
                        2);

  for (guint i = 0; i < game->n_foods; i++)
    {
      const SpFood *other = &game->foods[i];
      gboolean came_later = other->origin == SP_FOOD_SPECIAL && other->born_tick == game->tick;

      if (!sp_food_type_is_hazard (&game->rules->foods[other->type]) && !came_later)
        nearest = MIN (nearest, measure (game->board, other->cell, food->cell));
    }
  if (type->distance.farthest > 0)
    {
      g_assert_cmpuint (nearest, >=, type->distance.nearest);
      g_assert_cmpuint (nearest, <=, type->distance.farthest);
    }
}

static void
assert_foods (const SpGame *game)
{
  guint n_special = 0;

  for (guint i = 0; i < game->n_foods; i++)
    {
      const SpFood *food = &game->foods[i];
      const SpFoodType *type = &game->rules->foods[food->type];

      g_assert_true (sp_game_get_food_at (game, food->cell) == food);
      g_assert_cmpuint (game->cells[food->cell].segments, ==, 0);
      g_assert_cmpuint (food->last_tick, >, game->tick);
      g_assert_cmpuint (game->n_counted[food->type], <=, type->count);
      n_special += food->origin == SP_FOOD_SPECIAL;
      if (food->origin == SP_FOOD_PLACED)
        continue;

      g_assert_true (sp_cell_set_contains (game->board->reachable, food->cell));
      if (food->born_tick == game->tick && sp_food_type_is_hazard (type))
        assert_new_hazard (game, food);
    }
  g_assert_cmpuint (n_special, ==, (guint) game->has_special);
}

static void
assert_same (const SpGame *game, const SpGame *twin)
{
  g_autofree char *board = sp_test_draw (game);

  sp_assert_board (twin, board);
  g_assert_cmpuint (twin->random.state, ==, game->random.state);
  g_assert_cmpuint (twin->elapsed_us, ==, game->elapsed_us);
  sp_assert_ended (twin, sp_status_to_nick (game->status), sp_cause_to_nick (game->cause));
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint causes_seen = 0;

  for (guint32 seed = 0; seed < N_GAMES; seed++)
    {
      g_autoptr (SpRules) rules = new_random_rules (rand);
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      g_autoptr (SpGame) twin = sp_game_new (rules, seed, SP_ASSIST_NONE);

      while (game->status == SP_STATUS_PLAYING && game->tick < MAX_TICKS)
        {
          assert_bodies (game);
          assert_foods (game);
          if (game->tick == 10)
            {
              sp_game_free (twin);
              twin = sp_game_copy (game);
            }
          for (guint i = 0; i < game->n_snakes; i++)
            {
              SpDirection key = pick_key (rand, game, i);

              g_assert_cmpint (sp_game_steer (game, i, key), ==, sp_game_steer (twin, i, key));
            }
          sp_game_tick (game);
          sp_game_tick (twin);
        }
      assert_same (game, twin);
      causes_seen |= 1u << game->cause;
    }

  for (SpCause cause = SP_CAUSE_EDGE; cause <= SP_CAUSE_POISON; cause++)
    g_assert_true (causes_seen & (1u << cause));
}

static guint n_allocations;

static void
count_allocation (const volatile void *memory, size_t size)
{
  n_allocations++;
}

static void
ignore_release (const volatile void *memory)
{
}

static void
test_tick_allocates_nothing (void)
{
  int (*install_hooks) (void (*) (const volatile void *, size_t),
                        void (*) (const volatile void *)) =
      dlsym (dlopen (NULL, RTLD_LAZY), "__sanitizer_install_malloc_and_free_hooks");
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  if (install_hooks == NULL)
    {
      g_test_skip ("Only AddressSanitizer can count allocations");
      return;
    }

  install_hooks (count_allocation, ignore_release);
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (SpRules) rules = new_random_rules (rand);
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);

      g_assert_cmpuint (n_allocations, >, 0);
      n_allocations = 0;
      while (game->status == SP_STATUS_PLAYING && game->tick < MAX_TICKS)
        {
          sp_game_steer (game, 0, pick_key (rand, game, 0));
          sp_game_tick (game);
        }
      g_assert_cmpuint (n_allocations, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/invariants/random-games", test_random_games);
  g_test_add_func ("/invariants/tick-allocates-nothing", test_tick_allocates_nothing);
  return g_test_run ();
}
