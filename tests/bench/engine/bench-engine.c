/* Ticks a second, for a short snake and a long one on the same circuit of a 200×200 board. */

#include "support/sp-test-board.h"

#include <time.h>

#define N_TICKS 30000000

/* Along each row and then down one, which on a wrapping board never meets the tail. */
static void
step (SpGame *game)
{
  if (game->tick % SP_MAX_BOARD_SIDE == SP_MAX_BOARD_SIDE - 1)
    sp_game_steer (game, 0, SP_DIRECTION_DOWN);
  else if (game->tick % SP_MAX_BOARD_SIDE == 0)
    sp_game_steer (game, 0, SP_DIRECTION_RIGHT);
  sp_game_tick (game);
}

static double
measure (guint length)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (SP_MAX_BOARD_SIDE, SP_MAX_BOARD_SIDE);
  SpFoodType *apple = sp_test_food (rules, 'a');
  g_autoptr (SpGame) game = NULL;
  clock_t start;

  rules->edges = SP_EDGES_WRAP;
  rules->start_length = 1;
  apple->count = 1;
  apple->grow = 0;
  apple->lifetime_ticks = 100;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  game->snakes[0].growth_owed = length - 1;
  while (game->tick < length)
    step (game);

  start = clock ();
  for (guint i = 0; i < N_TICKS; i++)
    step (game);
  sp_assert_playing (game);
  return N_TICKS / ((double) (clock () - start) / CLOCKS_PER_SEC);
}

int
main (void)
{
  static const guint lengths[] = { 10, 10000 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    g_print ("length %5u: %.1f million ticks a second of CPU\n", lengths[i],
             measure (lengths[i]) / 1e6);
  return 0;
}
