/* Several snakes on one board. */

#include "support/sp-test-board.h"

typedef struct
{
  const char *name;
  const char *map;
  guint length;
  const char *ticks;
  const char *board;
  const char *status;
  int winner;
  const char *cause;
} Round;

static const Round rounds[] = {
  { "all-move-at-once", ".>.../...<.", 2, ".", ".o>../..<o.", "playing", -1, NULL },
  { "heads-meet", ".>.<.", 2, ".", "o>.<o", "draw", -1, "rival" },
  { "heads-meet-on-food", ".>a<.", 2, ".", "o>a<o", "draw", -1, "rival" },
  { "heads-swap", ".><.", 2, ".", "o><o", "draw", -1, "rival" },
  { "lone-heads-swap", "><", 1, ".", "><", "draw", -1, "rival" },
  { "head-into-body", "..../..>./.^../..../....", 3, ".", "..../.oo>/.^../.o../.o..", "won", 0,
    "rival" },
  { "tail-moves-away", ".>.>.", 2, ".", ".o>o>", "playing", -1, NULL },
  { "tail-stays-to-grow", ".>.>a.", 2, ".", "o>oo>.", "won", 1, "rival" },
  { "tail-of-a-crashed-snake-stays", ".>.>#", 2, ".", "o>o>#", "draw", -1, "rival" },
  { "the-dead-leave", ".>#../.>.../.>...", 2, ".", "..#../.o>../.o>..", "playing", -1, NULL },
  { "last-alive-wins", ".>#../.>.#./.>...", 2, "..", "..#../.o>#./..o>.", "won", 2, "wall" },
};

static void
test_round (gconstpointer data)
{
  const Round *round = data;
  g_autoptr (SpRules) rules = sp_test_rules_new (round->map);
  g_autoptr (SpGame) game = NULL;

  rules->start_length = round->length;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, round->ticks);
  sp_assert_board (game, round->board);
  sp_assert_ended (game, round->status, round->cause);
  g_assert_cmpint (game->winner, ==, round->winner);
}

static void
test_numbered_in_reading_order (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("...<../....../..>...");
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  g_assert_cmpuint (sp_rules_count_snakes (rules), ==, 2);
  sp_game_steer (game, 1, SP_DIRECTION_UP);
  sp_game_tick (game);
  sp_assert_board (game, "..<oo./..^.../.oo...");
}

static void
test_out_of_time_is_a_draw (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.../..>...");
  g_autoptr (SpGame) game = NULL;

  rules->limit.ticks = 2;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, "..");
  sp_assert_ended (game, "draw", "limit");
}

static void
test_first_to_the_goal_wins (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.a./..>a..");
  g_autoptr (SpGame) game = NULL;

  rules->goal.eat = 1;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, "..");
  sp_assert_ended (game, "won", "goal");
  g_assert_cmpint (game->winner, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++)
    {
      g_autofree char *path = g_strconcat ("/rivals/", rounds[i].name, NULL);

      g_test_add_data_func (path, &rounds[i], test_round);
    }
  g_test_add_func ("/rivals/reading-order", test_numbered_in_reading_order);
  g_test_add_func ("/rivals/out-of-time", test_out_of_time_is_a_draw);
  g_test_add_func ("/rivals/first-to-the-goal", test_first_to_the_goal_wins);
  return g_test_run ();
}
