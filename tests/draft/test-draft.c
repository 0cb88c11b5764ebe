#include "draft/drafts.h"
#include "draft/sp-cell-words.h"
#include "draft/sp-judge.h"
#include "draft/sp-tile-set.h"

#include <string.h>

#define AMPLE_MS 60000

static void
test_walls (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>../...../...../.....");

  drag (draft, (SpBrush){ .tool = SP_TOOL_WALL }, (SpSheetSpot){ 0, 1 }, (SpSheetSpot){ 4, 3 });
  assert_map (draft, "..>../##.../.###./...##");
  drag (draft, (SpBrush){ .tool = SP_TOOL_ERASER }, (SpSheetSpot){ 2, 3 }, (SpSheetSpot){ 2, 0 });
  assert_map (draft, "..>../##.../.#.#./...##");
  drag (draft, (SpBrush){ .tool = SP_TOOL_ERASER, .straight = TRUE }, (SpSheetSpot){ 0, 2 },
        (SpSheetSpot){ 4, 3 });
  assert_map (draft, "..>../##.../...../...##");
}

static void
test_box_spares_snake (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("...>./...../.....");

  sp_draft_begin_stroke (draft, &(SpBrush){ .tool = SP_TOOL_BOX }, (SpSheetSpot){ 0, 0 });
  sp_draft_extend_stroke (draft, (SpSheetSpot){ 2, 1 });
  sp_draft_extend_stroke (draft, (SpSheetSpot){ 4, 2 });
  assert_map (draft, "#..>#/#...#/#####");
}

static void
test_mirror (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("...../..>../.....");
  SpSheetSpot corner = { 0, 0 };

  drag (draft, (SpBrush){ .tool = SP_TOOL_WALL, .mirror = SP_MIRROR_BOTH }, corner,
        (SpSheetSpot){ 1, 0 });
  assert_map (draft, "##.##/..>../##.##");
  drag (draft, (SpBrush){ .tool = SP_TOOL_ERASER, .mirror = SP_MIRROR_LEFT_RIGHT }, corner, corner);
  assert_map (draft, ".#.#./..>../##.##");
  drag (draft, (SpBrush){ .tool = SP_TOOL_PORTAL, .mirror = SP_MIRROR_BOTH }, corner, corner);
  assert_map (draft, "1#.#./..>../##.##");
}

static void
test_portals (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>../.....");
  g_autoptr (SpDraft) full = draw_draft ("..>......./0123456789/0123456789");

  click (draft, SP_TOOL_PORTAL, 0, 1);
  click (draft, SP_TOOL_PORTAL, 0, 1);
  assert_map (draft, "..>../1....");
  click (draft, SP_TOOL_PORTAL, 4, 0);
  drag (draft, (SpBrush){ .tool = SP_TOOL_PORTAL }, (SpSheetSpot){ 1, 1 }, (SpSheetSpot){ 4, 1 });
  assert_map (draft, "..>.1/12..2");
  click (draft, SP_TOOL_ERASER, 0, 1);
  click (draft, SP_TOOL_PORTAL, 2, 1);
  assert_map (draft, "..>.1/.21.2");

  click (full, SP_TOOL_PORTAL, 5, 0);
  g_assert_false (sp_draft_can_undo (full));
}

static void
test_start (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>../...../...../...../.....");

  click (draft, SP_TOOL_SNAKE, 2, 2);
  assert_map (draft, "...../...../..>../...../.....");
  click (draft, SP_TOOL_SNAKE, 2, 2);
  assert_map (draft, "...../...../..v../...../.....");
  /* Facing down, its body would be off the board. */
  click (draft, SP_TOOL_SNAKE, 1, 1);
  assert_map (draft, "...../.<.../...../...../.....");
  drag (draft, (SpBrush){ .tool = SP_TOOL_SNAKE }, (SpSheetSpot){ 3, 1 }, (SpSheetSpot){ 3, 4 });
  assert_map (draft, "...../...^./...../...../.....");
  g_assert_cmpuint (sp_draft_get_level (draft)->start_length, ==, 4);
  g_assert_null (sp_draft_get_level (draft)->bodies);
}

static void
assert_spot (SpDraft *draft, int x, int y, const char *expected)
{
  g_autofree char *words =
      sp_level_describe_spot (sp_draft_get_level (draft), (SpSheetSpot){ x, y });

  g_assert_cmpstr (words, ==, expected);
}

static void
test_bent_body (void)
{
  static const SpSheetSpot drawn[] = { { 1, 0 }, { 1, 2 }, { 1, 1 }, { 0, 1 } };
  g_autoptr (SpDraft) draft = draw_draft ("..>X/P.../..#.");

  sp_draft_begin_stroke (draft, &(SpBrush){ .tool = SP_TOOL_SNAKE }, (SpSheetSpot){ 2, 0 });
  for (gsize i = 0; i < G_N_ELEMENTS (drawn); i++)
    sp_draft_extend_stroke (draft, drawn[i]);
  g_assert_cmpstr (sp_draft_get_level (draft)->bodies[0], ==, "LDL");
  g_assert_null (sp_draft_get_problem (draft));
  assert_spot (draft, 0, 1, "Body on Plate, Group 1");

  drag (draft, (SpBrush){ .tool = SP_TOOL_SNAKE }, (SpSheetSpot){ 1, 1 }, (SpSheetSpot){ 2, 2 });
  g_assert_cmpstr (sp_draft_get_problem (draft)->title, ==, "The snake does not fit");
  g_assert_cmpuint (sp_draft_get_problem (draft)->cell, ==, 10);
}

/* Over the whole table, so that a new tile needs no new test. */
static void
test_every_tile (void)
{
  SpMechanicId kind = SP_FIRST_TILE;
  guint n_kinds = 0;

  do
    {
      SpTile tile = sp_tile_vary (sp_tile_new (kind));
      g_autoptr (SpDraft) draft = sp_draft_new ();
      g_autofree char *words = sp_describe_placed_tile (&tile);
      g_autofree char *picked_words = NULL;
      SpSheetSpot spot = { 8, 1 };
      SpBrush picked;

      drag (draft, (SpBrush){ SP_TOOL_TILE, .tile = tile }, spot, spot);
      picked = sp_brush_pick (sp_draft_get_level (draft), spot);
      picked_words = sp_describe_placed_tile (&picked.tile);
      g_assert_cmpstr (picked_words, ==, words);
      click (draft, SP_TOOL_ERASER, spot.x, spot.y);
      g_assert_false (sp_draft_is_unsaved (draft));
      kind = sp_tile_kind_step (kind, 1);
      n_kinds++;
    }
  while (kind != SP_FIRST_TILE);
  g_assert_cmpuint (n_kinds, >=, 10);
}

static void
test_tile_settings (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>../.....");
  SpTileSet set;

  sp_tile_set_init (&set);
  sp_tile_set_choose (&set, sp_tile_vary (set.tiles[SP_TILE_KEY]));
  drag (draft, (SpBrush){ SP_TOOL_TILE, .tile = set.tiles[SP_TILE_DOOR] }, (SpSheetSpot){ 4, 0 },
        (SpSheetSpot){ 4, 0 });
  assert_spot (draft, 4, 0, "Door, Group 2");
  g_assert_cmpuint (sp_draft_get_problem (draft)->cell, ==, 4);

  drag (draft,
        (SpBrush){ SP_TOOL_TILE, .tile = set.tiles[SP_TILE_ARROW], .mirror = SP_MIRROR_LEFT_RIGHT },
        (SpSheetSpot){ 0, 1 }, (SpSheetSpot){ 0, 1 });
  assert_spot (draft, 0, 1, "Arrow, Right");
  assert_spot (draft, 4, 1, "Arrow, Left");
}

static void
test_joined_crates (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>../...../.....");
  SpBrush joined = { SP_TOOL_TILE, .tile = sp_tile_vary (sp_tile_new (SP_TILE_CRATE)) };

  drag (draft, joined, (SpSheetSpot){ 0, 1 }, (SpSheetSpot){ 1, 1 });
  drag (draft, joined, (SpSheetSpot){ 2, 1 }, (SpSheetSpot){ 3, 1 });
  drag (draft, joined, (SpSheetSpot){ 1, 1 }, (SpSheetSpot){ 1, 2 });
  assert_spot (draft, 1, 1, "Joined crate 1");
  assert_spot (draft, 2, 1, "Joined crate 2");
  assert_spot (draft, 1, 2, "Joined crate 1");
}

static void
test_letters_run_out (void)
{
  g_autoptr (SpDraft) draft = sp_draft_new ();
  SpBrush joined = { SP_TOOL_TILE, .tile = sp_tile_vary (sp_tile_new (SP_TILE_CRATE)) };

  for (int cell = 0; cell < 51; cell++)
    drag (draft, joined, (SpSheetSpot){ cell % 15, cell / 15 },
          (SpSheetSpot){ cell % 15, cell / 15 });
  assert_spot (draft, 4, 3, "Joined crate 50");
  assert_spot (draft, 5, 3, "Floor");
}

static void
test_goal_follows_map (void)
{
  g_autoptr (SpRules) pantry = sp_test_rules_new ("..>");
  g_autoptr (SpDraft) draft = sp_draft_new ();
  SpSheetSpot spot = { 8, 1 };

  drag (draft, (SpBrush){ .tool = SP_TOOL_FOOD, .food = sp_test_food (pantry, 'k') }, spot, spot);
  g_assert_false (sp_rules_has_goal (sp_draft_get_level (draft)));
  drag (draft, (SpBrush){ .tool = SP_TOOL_FOOD, .food = sp_test_food (pantry, 'a') }, spot, spot);
  g_assert_true (sp_draft_get_level (draft)->goal.clear);

  click (draft, SP_TOOL_EXIT, 0, 0);
  click (draft, SP_TOOL_EXIT, 1, 0);
  g_assert_true (g_str_has_prefix (sp_draft_get_level (draft)->map, ".X."));
  g_assert_true (sp_draft_get_level (draft)->goal.exit);

  click (draft, SP_TOOL_ERASER, 1, 0);
  click (draft, SP_TOOL_WALL, spot.x, spot.y);
  g_assert_false (sp_rules_has_goal (sp_draft_get_level (draft)));
}

static void
test_resize (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("#######/#..>.aX/#######");

  sp_draft_resize (draft, 4, 3);
  assert_map (draft, "####/#.>X/####");
  sp_draft_resize (draft, 9, 4);
  assert_map (draft, "#########/#..>.a..X/#.......#/#########");
  sp_draft_undo (draft);
  assert_map (draft, "#######/#..>.aX/#######");
  g_assert_false (sp_draft_can_undo (draft));
}

static void
test_history (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>../.....");

  sp_draft_begin_stroke (draft, &(SpBrush){ .tool = SP_TOOL_WALL }, (SpSheetSpot){ 0, 1 });
  sp_draft_extend_stroke (draft, (SpSheetSpot){ 4, 1 });
  sp_draft_extend_stroke (draft, (SpSheetSpot){ 4, 0 });
  sp_draft_end_stroke (draft);
  rename_draft (draft, "A");
  rename_draft (draft, "Ab");
  click (draft, SP_TOOL_WALL, 0, 1); /* changes nothing */
  g_assert_true (sp_draft_is_unsaved (draft));

  sp_draft_undo (draft);
  assert_map (draft, "..>.#/#####");
  sp_draft_undo (draft);
  assert_map (draft, "..>../.....");
  g_assert_false (sp_draft_can_undo (draft));
  g_assert_false (sp_draft_is_unsaved (draft));

  sp_draft_redo (draft);
  sp_draft_redo (draft);
  g_assert_cmpstr (sp_draft_get_level (draft)->name, ==, "Ab");
  sp_draft_undo (draft);
  click (draft, SP_TOOL_ERASER, 0, 1);
  g_assert_false (sp_draft_can_redo (draft));
  g_assert_true (sp_draft_revert (draft));
  assert_map (draft, "..>../.....");
}

static void
test_history_is_bounded (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>.");
  guint n_undone = 0;

  for (guint i = 0; i < 511; i++)
    click (draft, i % 2 == 0 ? SP_TOOL_WALL : SP_TOOL_ERASER, 3, 0);
  for (; sp_draft_can_undo (draft); n_undone++)
    sp_draft_undo (draft);
  g_assert_cmpuint (n_undone, ==, 500);
  assert_map (draft, "..>#");
}

static void
test_copy_of_open_board (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (5, 5);
  g_autoptr (SpRules) level = NULL;
  g_autoptr (SpDraft) arena = draw_draft ("..>../..<..");

  rules->reward.prestige = 2;
  level = sp_level_new_from_rules (rules);
  g_assert_cmpstr (level->map, ==, "............>............");
  g_assert_cmpint (level->kind, ==, SP_KIND_CHALLENGE);
  g_assert_cmpuint (level->reward.prestige, ==, 2);
  assert_map (arena, "..>../..<..");
}

static void
test_problems (void)
{
  static const struct
  {
    const char *map;
    SpGoal goal;
    const char *title;
    SpFlaw flaw;
    SpCell cell;
  } cases[] = {
    { "..>.1", { 0 }, "This portal needs a twin", SP_FLAW_UNPLAYABLE, 4 },
    { ".#>.X", { .exit = TRUE }, "The snake does not fit", SP_FLAW_UNPLAYABLE, 2 },
    { "..>..", { .exit = TRUE }, "The level needs an exit", SP_FLAW_UNFINISHED, SP_NO_CELL },
    { "..>.X", { 0 }, "The exit never opens", SP_FLAW_WARNING, 4 },
    { "..>DX", { .exit = TRUE }, "The marked cell has a problem", SP_FLAW_UNFINISHED, 3 },
    { "..>.#a", { .clear = TRUE }, "The snake cannot get there", SP_FLAW_UNFINISHED, 5 },
    { "..>.#X", { .exit = TRUE }, "The snake cannot get there", SP_FLAW_UNFINISHED, 5 },
    { "..>.a", { .eat = 2 }, "There is not enough food", SP_FLAW_UNFINISHED, SP_NO_CELL },
    { "..>mm", { .length = 9 }, "The board is too small", SP_FLAW_UNFINISHED, SP_NO_CELL },
    { "..>..",
      { .survive_ticks = 11 },
      "The moves run out too soon",
      SP_FLAW_UNFINISHED,
      SP_NO_CELL },
    { "..>/..a", { .clear = TRUE }, "The snake starts facing a wall", SP_FLAW_WARNING, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) level = sp_test_rules_new (cases[i].map);
      g_autoptr (SpLevelProblem) problem = NULL;

      level->goal = cases[i].goal;
      level->limit.ticks = 10;
      problem = sp_level_find_problem (level);
      g_assert_cmpstr (problem->title, ==, cases[i].title);
      g_assert_cmpint (problem->flaw, ==, cases[i].flaw);
      g_assert_cmpuint (problem->cell, ==, cases[i].cell);
    }
}

static void
test_proof (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>.X/.....");

  g_assert_false (sp_draft_offer_line (draft, "U"));
  g_assert_true (sp_draft_offer_line (draft, "DRRULL"));
  g_assert_cmpstr (sp_draft_get_proof (draft), ==, "DRRU");
  g_assert_true (sp_draft_offer_line (draft, "RR"));
  g_assert_true (sp_draft_offer_line (draft, "DRRU"));
  click (draft, SP_TOOL_WALL, 0, 1);
  g_assert_cmpstr (sp_draft_get_proof (draft), ==, "RR");

  click (draft, SP_TOOL_WALL, 3, 0);
  g_assert_null (sp_draft_get_proof (draft));
  sp_draft_mark_saved (draft);
  g_assert_true (sp_draft_offer_line (draft, "DRRU"));
  g_assert_true (sp_draft_is_unsaved (draft));
  sp_draft_undo (draft);
  g_assert_cmpstr (sp_draft_get_proof (draft), ==, "RR");
}

static void
assert_ruling (SpJudge *judge, SpRuling ruling, const char *title)
{
  g_autofree char *shown = NULL;

  while (sp_judge_is_busy (judge))
    g_main_context_iteration (NULL, TRUE);
  shown = sp_judge_get_title (judge);
  g_assert_cmpstr (shown, ==, title);
  g_assert_cmpint (sp_judge_get_ruling (judge), ==, ruling);
}

static void
test_judge (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>..X/####.#/####.#");
  g_autoptr (SpJudge) judge = sp_judge_new (draft, AMPLE_MS);
  g_autoptr (SpRules) pantry = sp_test_rules_new ("..>");
  SpSheetSpot dead_end = { 4, 2 };

  g_assert_cmpint (sp_judge_get_ruling (judge), ==, SP_RULING_SEARCHING);
  sp_judge_set_active (judge, TRUE);
  assert_ruling (judge, SP_RULING_WINNABLE, "Winnable in 3 moves");
  g_assert_cmpuint (sp_judge_get_rating (judge)->shortest, ==, 3);
  rename_draft (draft, "Another");
  g_assert_false (sp_judge_is_busy (judge));

  drag (draft, (SpBrush){ .tool = SP_TOOL_FOOD, .food = sp_test_food (pantry, 'a') }, dead_end,
        dead_end);
  g_assert_cmpint (sp_judge_get_ruling (judge), ==, SP_RULING_SEARCHING);
  assert_ruling (judge, SP_RULING_UNWINNABLE, "Cannot be won");
  g_assert_null (sp_judge_get_rating (judge));
  click (draft, SP_TOOL_WALL, 4, 1);
  assert_ruling (judge, SP_RULING_FLAWED, "The snake cannot get there");
}

static void
test_gravity (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("......./......./..>X.../#######");
  g_autoptr (SpRules) level = sp_rules_copy (sp_draft_get_level (draft));
  g_autoptr (SpJudge) judge = sp_judge_new (draft, AMPLE_MS);
  SpBrush snake = { .tool = SP_TOOL_SNAKE };

  level->edges = SP_EDGES_WRAP;
  level->limit.turns = 3;
  sp_test_food (level, 'a')->count = 1;
  sp_level_set_twist (level, SP_TWIST_WINGS, TRUE);
  sp_draft_edit (draft, level, NULL);
  set_twist (draft, SP_TWIST_GRAVITY, TRUE);
  drag (draft, snake, (SpSheetSpot){ 4, 2 }, (SpSheetSpot){ 5, 2 });
  sp_judge_set_active (judge, TRUE);
  assert_ruling (judge, SP_RULING_WINNABLE, "Winnable in 2 moves");

  for (int x = 0; x < 3; x++)
    drag (draft, snake, (SpSheetSpot){ x, 0 }, (SpSheetSpot){ x, 1 });
  assert_map (draft, "^^^..../......./..>X.../#######");
  click (draft, SP_TOOL_ERASER, 1, 0);
  assert_spot (draft, 2, 1, "Snake 2: Body");
  drag (draft, (SpBrush){ SP_TOOL_TILE, .tile = sp_tile_new (SP_TILE_ICE) }, (SpSheetSpot){ 6, 0 },
        (SpSheetSpot){ 6, 0 });
  assert_ruling (judge, SP_RULING_FLAWED, "This tile does not work with gravity");
  set_twist (draft, SP_TWIST_GRAVITY, FALSE);
  assert_map (draft, "^.^...i/......./..>X.../#######");
  assert_ruling (judge, SP_RULING_FLAWED, "Several snakes need gravity");
  g_assert_cmpuint (sp_draft_get_problem (draft)->cell, ==, 16);
  click (draft, SP_TOOL_ERASER, 2, 2);
  click (draft, SP_TOOL_ERASER, 2, 0);
  assert_map (draft, "^.....i/......./...X.../#######");
}

/* No search finds a line of a million moves on this board in a millisecond. */
static void
test_judge_gives_up (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (30, 30);
  g_autoptr (SpRules) level = sp_level_new_from_rules (rules);
  g_autoptr (SpDraft) draft = sp_draft_new ();
  g_autoptr (SpJudge) judge = sp_judge_new (draft, 1);

  level->goal.survive_ticks = 1000000;
  sp_draft_load (draft, level, NULL);
  sp_judge_set_active (judge, TRUE);
  assert_ruling (judge, SP_RULING_UNDECIDED, "Not known yet");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/brush/walls", test_walls);
  g_test_add_func ("/brush/box-spares-snake", test_box_spares_snake);
  g_test_add_func ("/brush/mirror", test_mirror);
  g_test_add_func ("/brush/portals", test_portals);
  g_test_add_func ("/brush/start", test_start);
  g_test_add_func ("/brush/bent-body", test_bent_body);
  g_test_add_func ("/brush/every-tile", test_every_tile);
  g_test_add_func ("/brush/tile-settings", test_tile_settings);
  g_test_add_func ("/brush/joined-crates", test_joined_crates);
  g_test_add_func ("/brush/letters-run-out", test_letters_run_out);
  g_test_add_func ("/level/gravity", test_gravity);
  g_test_add_func ("/level/goal-follows-map", test_goal_follows_map);
  g_test_add_func ("/level/resize", test_resize);
  g_test_add_func ("/level/copy-of-open-board", test_copy_of_open_board);
  g_test_add_func ("/level/problems", test_problems);
  g_test_add_func ("/draft/history", test_history);
  g_test_add_func ("/draft/history-is-bounded", test_history_is_bounded);
  g_test_add_func ("/draft/proof", test_proof);
  g_test_add_func ("/judge/rulings", test_judge);
  g_test_add_func ("/judge/gives-up", test_judge_gives_up);
  return g_test_run ();
}
