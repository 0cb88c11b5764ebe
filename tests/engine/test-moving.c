/* The start, and steps 2 to 4 of a tick: edges, walls, portals, the body and growth. */

#include "support/sp-test-board.h"

static SpGame *
start (const char *map, SpEdges edges, guint length)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (map);

  rules->edges = edges;
  rules->start_length = length;
  return sp_game_new (rules, 1, SP_ASSIST_NONE);
}

static void
test_start_in_the_middle (void)
{
  g_autoptr (SpRules) odd = sp_test_rules_new_open (5, 5);
  g_autoptr (SpRules) even = sp_test_rules_new ("....../....../....../......");
  g_autoptr (SpGame) on_odd = sp_game_new (odd, 1, SP_ASSIST_NONE);
  g_autoptr (SpGame) on_even = sp_game_new (even, 1, SP_ASSIST_NONE);

  sp_assert_board (on_odd, "...../...../oo>../...../.....");
  sp_assert_board (on_even, "....../....../.oo>../......");
}

static void
test_start_must_fit (void)
{
  static const struct
  {
    const char *map;
    gboolean fits;
  } cases[] = {
    { "..>", TRUE },     { ".>.", FALSE },         { "#.>", FALSE },
    { "a.>", FALSE },    { "X.>", FALSE },         { "1.>1", FALSE },
    { "<../...", TRUE }, { ".../..>/.v.", FALSE }, { ".../..>/v..", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
      g_autoptr (SpBoard) board = sp_board_new (rules);

      g_assert_cmpint (sp_test_start_fits (board, rules, board->n_starts - 1), ==, cases[i].fits);
    }
}

typedef struct
{
  const char *name;
  const char *map;
  SpEdges edges;
  guint length;
  const char *keys;
  const char *board;
  const char *cause;
} Scene;

static const Scene scenes[] = {
  { "map-places-the-start", ".../.^./.../...", SP_EDGES_KILL, 3, "", ".../.^./.o./.o.", NULL },
  { "one-cell-a-tick", "..>..", SP_EDGES_KILL, 3, ".", ".oo>.", NULL },
  { "edge-kills", "..>./....", SP_EDGES_KILL, 3, "..", ".oo>/....", "edge" },
  { "wraps-right", "..>./....", SP_EDGES_WRAP, 3, "..", ">.oo/....", NULL },
  { "wraps-left", "<.../....", SP_EDGES_WRAP, 3, ".", "oo.</....", NULL },
  { "wraps-up", "..>/.../...", SP_EDGES_WRAP, 3, "U", ".oo/.../..^", NULL },
  { "wraps-down", ".../.../..>", SP_EDGES_WRAP, 3, "D", "..v/.../.oo", NULL },
  { "wall-kills", "..>#/....", SP_EDGES_KILL, 3, ".", "oo>#/....", "wall" },
  { "wall-beyond-a-wrap", "#..>/....", SP_EDGES_WRAP, 3, ".", "#oo>/....", "wall" },
  { "portal", "..>1./.1...", SP_EDGES_KILL, 3, ".", ".oo1./.1>..", NULL },
  { "portal-to-portal", "..>1./12.../.2...", SP_EDGES_KILL, 3, ".", ".oo1./12.../.2>..", NULL },
  { "portal-to-a-wall", "..>1./.1#..", SP_EDGES_KILL, 3, ".", "oo>1./.1#..", "wall" },
  { "portal-off-the-edge", "..>1./....1", SP_EDGES_KILL, 3, ".", "oo>1./....1", "edge" },
  { "portal-then-wrap", "..>1./....1", SP_EDGES_WRAP, 3, ".", ".oo1./>...1", NULL },
  { "portal-onto-the-tail", "1...>1/......", SP_EDGES_KILL, 4, ".", "1>ooo1/......", NULL },
  { "body-kills", "....>/.....", SP_EDGES_KILL, 5, "DLU", "..ooo/...^o", "self" },
  { "tail-is-free", "...>/....", SP_EDGES_KILL, 4, "DLU", "..^o/..oo", NULL },
  { "tail-kills-while-growing", "..>../.m...", SP_EDGES_KILL, 3, "DLU", ".oo../.^o..", "self" },
  { "food-grows-at-once", "..>a..", SP_EDGES_KILL, 3, ".", "ooo>..", NULL },
  { "growth-is-paid-a-cell-a-tick", "..>m....", SP_EDGES_KILL, 3, "....", ".ooooo>.", NULL },
  { "exit-without-its-goal-is-a-wall", "..>X/....", SP_EDGES_KILL, 3, ".", "oo>X/....", "wall" },
  { "nothing-moves-once-lost", "..>#/....", SP_EDGES_KILL, 3, ".DD", "oo>#/....", "wall" },
};

static void
test_scene (gconstpointer data)
{
  const Scene *scene = data;
  g_autoptr (SpGame) game = start (scene->map, scene->edges, scene->length);

  sp_test_play (game, scene->keys);
  sp_assert_board (game, scene->board);
  sp_assert_ended (game, scene->cause != NULL ? "lost" : "playing", scene->cause);
}

static void
test_fatal_cell (void)
{
  g_autoptr (SpGame) wall = start ("..>#/....", SP_EDGES_KILL, 3);
  g_autoptr (SpGame) edge = start ("..>/...", SP_EDGES_KILL, 3);

  sp_test_play (wall, ".");
  sp_test_play (edge, ".");
  g_assert_cmpuint (wall->snakes[0].fatal_cell, ==, 3);
  g_assert_cmpuint (wall->tick, ==, 1);
  g_assert_cmpuint (edge->snakes[0].fatal_cell, ==, SP_NO_CELL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/moving/start-in-the-middle", test_start_in_the_middle);
  g_test_add_func ("/moving/start-must-fit", test_start_must_fit);
  g_test_add_func ("/moving/fatal-cell", test_fatal_cell);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *path = g_strconcat ("/moving/", scenes[i].name, NULL);

      g_test_add_data_func (path, &scenes[i], test_scene);
    }
  return g_test_run ();
}
