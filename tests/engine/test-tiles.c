/* Each tile, on small boards. sp-test-board.h has the letters. */

#include "engine/sp-probe.h"
#include "support/sp-test-board.h"

typedef struct
{
  const char *name;
  const char *map;
  guint length;
  const char *keys;
  const char *board;
  const char *cause; /* of the loss, or NULL */
} Case;

static const Case cases[] = {
  { "door/closed", ".>D.K", 2, ".", "o>D.K", "wall" },
  { "key/opens-its-doors", ".>KDE.q", 2, ".", ".o>_E.q", NULL },
  { "key/all-are-needed", ".>KDK", 2, "..", ".o>DK", "wall" },
  { "key/opens-for-good", ">KD..", 1, "....", ".._.>", NULL },
  { "plate/opens-while-pressed", ".>P.D.", 2, "..", "..o>_.", NULL },
  { "plate/closes-when-left", ".>P..D", 2, "...", "..Po>D", NULL },
  { "plate/all-are-needed", ".>PDP", 2, "..", ".o>DP", "wall" },
  { "plate/pressed-by-crate", ".>cP/..D.", 2, ".", ".o>c/.._.", NULL },
  { "door/stays-open-round-a-body", ".>PD...", 2, "...", "..Po>..", NULL },
  { "door/closes-once-empty", ".>PD...", 2, "....", "..PDo>.", NULL },
  { "door/held-by-crate", ">PcD./.....", 1, "..D", ".P.c./..v..", NULL },

  { "crate/pushed", ".>c..", 2, ".", ".o>c.", NULL },
  { "crate/pushes-others", ".>cc.", 2, ".", ".o>cc", NULL },
  { "crate/over-tiles", ">ciwFu.", 1, ".", ".>cwFu.", NULL },
  { "crate/edge", ".>c", 2, ".", "o>c", "wall" },
  { "crate/wall", ".>cc#", 2, ".", "o>cc#", "wall" },
  { "crate/closed-door", ".>cDK", 2, ".", "o>cDK", "wall" },
  { "crate/spikes-that-are-down", ".>cZ", 2, ".", "o>cZ", "wall" },
  { "crate/pit", ".>cO", 2, ".", "o>cO", "wall" },
  { "crate/food", ".>ca", 2, ".", "o>ca", "wall" },
  { "crate/key", ".>cK", 2, ".", "o>cK", "wall" },
  { "crate/mine", ".>cM", 2, ".", "o>cM", "wall" },
  { "crate/portal", ".>c1.1.", 2, ".", "o>c1.1.", "wall" },
  { "crate/exit", ".>cX", 2, ".", "o>cX", "wall" },
  { "crate/beyond-a-portal", ">1.1c.", 1, ".", ".1.1>c", NULL },
  { "crate/body", "......>/.....c./.......", 7, "DDLU", "...oooo/.....co/.....^o", "wall" },
  { "crate/tail-moves-away", "......>/.....c./.......", 5, "DDLU", ".....co/.....^o/.....oo",
    NULL },
  { "crate/joined", ">J../.JJ.", 1, ".", ".>J./..JJ", NULL },
  { "crate/joined-apart", ">J../..J#", 1, ".", ">J../..J#", "wall" },
  { "crate/joined-pushes-another", ">J../.JH./..H.", 1, ".", ".>J./..JH/...H", NULL },
  { "crate/two-push-to-one-cell", ">c.c<", 1, ".", ">c.c<", "wall" },
  { "crate/into-a-head", ">c.<", 1, ".", ">c<.", "wall" },

  { "ice/turn-waits", ">ii../.....", 1, ".D..", ".ii../...v.", NULL },
  { "ice/into-a-wall", ">i#/...", 1, ".D", ".>#/...", "wall" },
  { "arrow/leads", ">s./...", 1, "..", ".s./.v.", NULL },
  { "arrow/against", ">w.", 1, ".", ">w.", "wall" },
  { "arrow/drops-an-opposite-turn", ">s./.../...", 1, ".U.", ".s./.../.v.", NULL },
  { "gate/along", ">B.", 1, "..", ".B>", NULL },
  { "gate/across", ">A.", 1, ".", ">A.", "wall" },
  { "gate/turn-inside", ">B/..", 1, ".D", ".B/.v", NULL },

  { "crumble/holds-a-body", ".>u..", 2, "..", "..o>.", NULL },
  { "crumble/falls-behind-the-tail", ".>u..", 2, "...", "..Oo>", NULL },
  { "crumble/pit", ">u./...", 1, "..DLU", ".O./.^.", "fell" },
  { "crumble/head-follows-tail", "...>u./......", 4, "..DLU", "....^o/....oo", NULL },
  { "spikes/always", ">S", 1, ".", ">S", "spikes" },
  { "spikes/up-on-odd-ticks", ">Y.", 1, ".", ">Y.", "spikes" },
  { "spikes/down-on-even-ticks", ".>.Y..", 2, "...", "...o>.", NULL },
  { "spikes/every-2-down", ">Z.", 1, "..", ".Z>", NULL },
  { "spikes/every-2-up", ">..Z.", 1, "...", "..>Z.", "spikes" },
  { "mine/straight-through", ">.M...", 1, "....", "....>.", NULL },
  { "mine/burns-three-ticks", ">.M...", 1, "...", "..M>..", NULL },
  { "mine/catches-a-head", ">.M./....", 1, "...D", "..../...v", "mine" },
  { "mine/spares-a-body", "...>.M...", 4, "....", "....ooo>.", NULL },
  { "mine/not-lit-from-afar", ">...../....../..M...", 1, ".....", ".....>/....../..M...", NULL },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (SpRules) rules = sp_test_rules_new (test->map);
  g_autoptr (SpGame) game = NULL;

  rules->start_length = test->length;
  rules->goal.survive_ticks = 1000;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, test->keys);
  sp_assert_board (game, test->board);
  g_assert_cmpstr (sp_cause_to_nick (game->snakes[0].cause), ==, test->cause);
}

static SpGame *
start (SpRules *rules, const char *bodies)
{
  rules->bodies = g_strsplit (bodies, " ", -1);
  return sp_game_new (rules, 1, SP_ASSIST_NONE);
}

static void
test_bent_bodies (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("P.>.D/1X..1/..<..");
  g_autoptr (SpGame) game = start (rules, "LLDR RU");

  sp_assert_board (game, "oo>._/oo.o1/..<o.");
  sp_test_play (game, ".");
  sp_assert_board (game, "ooo>_/oX..1/.<oo.");
}

static void
test_bodies_that_do_not_fit (void)
{
  static const char *const bodies[] = { "U", "LL", "DD", "DR", "DLUR", "R" };

  for (gsize i = 0; i < G_N_ELEMENTS (bodies); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new ("#.>a/...i/..c.");
      g_autoptr (SpBoard) board = sp_board_new (rules);

      rules->bodies = g_strsplit (bodies[i], " ", -1);
      g_assert_false (sp_test_start_fits (board, rules, 0));
    }
}

static void
test_plates_as_a_goal (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (".>cP/..Q.");
  g_autoptr (SpGame) game = NULL;

  rules->goal.plates = TRUE;
  game = start (rules, "L");
  sp_test_play (game, ".");
  sp_assert_playing (game);
  sp_test_play (game, "D");
  sp_assert_ended (game, "won", "goal");
}

/* The tail leaves the plate on the very tick that the head goes in. */
static void
test_plates_open_the_exit (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("P>X");
  g_autoptr (SpGame) game = NULL;

  rules->goal = (SpGoal){ .plates = TRUE, .exit = TRUE };
  game = start (rules, "L");
  sp_test_play (game, ".");
  sp_assert_ended (game, "won", "goal");
}

static void
test_forced_turns_are_free (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (">s./.eX");
  g_autoptr (SpGame) game = NULL;

  rules->start_length = 1;
  rules->goal.exit = TRUE;
  rules->limit.turns = 0;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, "RDR");
  sp_assert_ended (game, "won", "goal");
}

static void
test_phase_of_spikes (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (">..../....S");
  g_autoptr (SpGame) game = NULL;
  const SpTile *spikes;

  rules->start_length = 1;
  rules->edges = SP_EDGES_WRAP;
  sp_map_set_letter (rules, 'S', (SpTile){ .kind = SP_TILE_SPIKES, .settings = { 3, 7 } });
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  spikes = &game->tiles[9];
  for (guint tick = 0; tick < 20; tick++, sp_game_tick (game))
    {
      g_assert_cmpuint (spikes->active, ==, (tick + 7) / 3 % 2);
      g_assert_cmpuint (sp_tile_meet (spikes, SP_DIRECTION_UP, 2) != 0, ==, (tick + 9) / 3 % 2);
    }
}

static void
test_food_keeps_off_tiles (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (">KPDcinAuZM/.O........./S.S.......#/.S........#");
  g_autoptr (SpGame) game = NULL;

  rules->start_length = 1;
  sp_test_food (rules, 'a')->count = 100;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_assert_board (game, ">KPDcinAuZM/aOaaaaaaaaa/S.Saaaaaaa#/.Saaaaaaaa#");
}

/* More doors move than a tick has room to list. */
static void
test_too_many_events (void)
{
  g_autofree char *doors = g_strnfill (3 * SP_MAX_EVENTS, 'D');
  g_autofree char *map = g_strconcat (">K#", doors, NULL);
  g_autoptr (SpRules) rules = sp_test_rules_new (map);
  g_autoptr (SpGame) game = NULL;

  rules->start_length = 1;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_game_tick (game);
  g_assert_cmpuint (game->n_events, <=, SP_MAX_EVENTS);
  g_assert_true (game->tiles[rules->width - 1].active);
}

static void
test_writing_maps (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (">aJH/.c1.");
  g_autofree SpTile *tiles = sp_map_read (rules);

  tiles[4] = (SpTile){ .kind = SP_TILE_KEY, .settings = { 4 } };
  tiles[5] = tiles[3];
  tiles[7] = tiles[6];
  g_assert_true (sp_map_write (rules, tiles, 4, 2));
  g_assert_cmpstr (rules->map, ==, ">aJHkH11");
  g_assert_cmpuint (sp_map_get_tile (rules, 4).group, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tiles/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/tiles/bent-bodies", test_bent_bodies);
  g_test_add_func ("/tiles/bodies-that-do-not-fit", test_bodies_that_do_not_fit);
  g_test_add_func ("/tiles/plates-as-a-goal", test_plates_as_a_goal);
  g_test_add_func ("/tiles/plates-open-the-exit", test_plates_open_the_exit);
  g_test_add_func ("/tiles/forced-turns-are-free", test_forced_turns_are_free);
  g_test_add_func ("/tiles/phase-of-spikes", test_phase_of_spikes);
  g_test_add_func ("/tiles/food-keeps-off", test_food_keeps_off_tiles);
  g_test_add_func ("/tiles/too-many-events", test_too_many_events);
  g_test_add_func ("/tiles/writing-maps", test_writing_maps);
  return g_test_run ();
}
