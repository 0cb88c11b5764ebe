/* Steps 6 and 7 of a tick: goals, the exit and limits. */

#include "support/sp-test-board.h"

#define ANY SP_UNLIMITED

typedef struct
{
  const char *name;
  const char *map;
  SpGoal goal;
  SpLimit limit;
  const char *keys;
  guint last_tick;
  const char *status;
  const char *cause;
} Case;

static const Case cases[] = {
  { "eat", "..>atmaa.", { .eat = 3 }, { ANY, ANY }, ".....", 4, "won", "goal" },
  { "score", "..>aba..", { .score = 30 }, { ANY, ANY }, "....", 2, "won", "goal" },
  { "length", "..>m.....", { .length = 6 }, { ANY, ANY }, ".....", 3, "won", "goal" },
  { "survive", "..>.....", { .survive_ticks = 4 }, { ANY, ANY }, ".....", 4, "won", "goal" },
  { "clear-leaves-hazards",
    "..>a.a.k",
    { .clear = TRUE },
    { ANY, ANY },
    ".....",
    3,
    "won",
    "goal" },
  { "all-must-hold",
    "..>a....",
    { .eat = 1, .survive_ticks = 3 },
    { ANY, ANY },
    "....",
    3,
    "won",
    "goal" },
  { "death-comes-first", "..>k..", { .survive_ticks = 1 }, { ANY, ANY }, ".", 1, "lost", "lethal" },
  { "open-exit", "..>aX", { .clear = TRUE, .exit = TRUE }, { ANY, ANY }, "..", 2, "won", "goal" },
  { "closed-exit",
    "..>.X/a....",
    { .clear = TRUE, .exit = TRUE },
    { ANY, ANY },
    "..",
    2,
    "lost",
    "wall" },
  { "exit-closes-again",
    "..>atX",
    { .length = 4, .exit = TRUE },
    { ANY, ANY },
    "...",
    3,
    "lost",
    "wall" },
  { "exit-on-the-tick-survived",
    "..>.X",
    { .survive_ticks = 2, .exit = TRUE },
    { ANY, ANY },
    "..",
    2,
    "won",
    "goal" },
  { "full", "..>a#.", { 0 }, { ANY, ANY }, ".", 1, "won", "full" },
  { "full-is-no-win-beside-a-goal", "..>a", { .eat = 2 }, { ANY, ANY }, "..", 2, "lost", "edge" },
  { "win-on-the-last-tick", "..>.a.", { .eat = 1 }, { 2, ANY }, "..", 2, "won", "goal" },
  { "out-of-ticks", "..>..a", { .eat = 1 }, { 2, ANY }, "...", 2, "lost", "limit" },
  { "last-allowed-turn", "..>./..a.", { .eat = 1 }, { ANY, 1 }, "D", 1, "won", "goal" },
  { "a-turn-too-many-would-have-won",
    "..>./...a",
    { .eat = 1 },
    { ANY, 1 },
    "DR",
    2,
    "lost",
    "limit" },
  { "no-turns-at-all", "..>./...a", { .eat = 1 }, { ANY, 0 }, "RD", 2, "lost", "limit" },
};

static void
test_case (gconstpointer data)
{
  const Case *each = data;
  g_autoptr (SpRules) rules = sp_test_rules_new (each->map);
  g_autoptr (SpGame) game = NULL;

  rules->goal = each->goal;
  rules->limit = each->limit;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, each->keys);
  sp_assert_ended (game, each->status, each->cause);
  g_assert_cmpuint (game->tick, ==, each->last_tick);
}

static void
test_exit_opens_with_an_event (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>a.X");
  g_autoptr (SpGame) game = NULL;

  rules->goal = (SpGoal){ .clear = TRUE, .exit = TRUE };
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  g_assert_false (sp_game_exit_is_open (game, 0));
  sp_test_play (game, ".");
  g_assert_true (sp_game_exit_is_open (game, 0));
  g_assert_cmpint (game->events[game->n_events - 1].type, ==, SP_EVENT_EXIT_OPENED);
}

static void
test_last_tick_refills_nothing (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.");
  g_autoptr (SpGame) game = NULL;

  rules->goal.eat = 1;
  sp_test_food (rules, 'a')->count = 1;
  sp_test_food (rules, 'a')->grow = 0;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, ".");
  sp_assert_board (game, ".oo>");
}

static void
test_forfeit (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>a..");
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  sp_test_play (game, ".");
  sp_game_forfeit (game);
  sp_assert_ended (game, "lost", "forfeit");
  g_assert_cmpuint (game->snakes[0].score, ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/goals/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/goals/exit-opens-with-an-event", test_exit_opens_with_an_event);
  g_test_add_func ("/goals/last-tick-refills-nothing", test_last_tick_refills_nothing);
  g_test_add_func ("/goals/forfeit", test_forfeit);
  return g_test_run ();
}
