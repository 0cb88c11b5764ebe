#include "draft/drafts.h"
#include "draft/sp-judge.h"

#include <string.h>

#define AMPLE_MS 60000

static void
test_walls (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("..>../...../...../.....");

  drag (draft, (SpBrush){ .tool = SP_TOOL_WALL }, (SpSpot){ 0, 1 }, (SpSpot){ 4, 3 });
  assert_map (draft, "..>../##.../.###./...##");
  drag (draft, (SpBrush){ .tool = SP_TOOL_ERASER }, (SpSpot){ 2, 3 }, (SpSpot){ 2, 0 });
  assert_map (draft, "..>../##.../.#.#./...##");
  drag (draft, (SpBrush){ .tool = SP_TOOL_ERASER, .straight = TRUE }, (SpSpot){ 0, 2 },
        (SpSpot){ 4, 3 });
  assert_map (draft, "..>../##.../...../...##");
}

static void
test_box_spares_snake (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("...>./...../.....");

  sp_draft_begin_stroke (draft, &(SpBrush){ .tool = SP_TOOL_BOX }, (SpSpot){ 0, 0 });
  sp_draft_extend_stroke (draft, (SpSpot){ 2, 1 });
  sp_draft_extend_stroke (draft, (SpSpot){ 4, 2 });
  assert_map (draft, "#..>#/#...#/#####");
}

static void
test_mirror (void)
{
  g_autoptr (SpDraft) draft = draw_draft ("...../..>../.....");
  SpSpot corner = { 0, 0 };

  drag (draft, (SpBrush){ .tool = SP_TOOL_WALL, .mirror = SP_MIRROR_BOTH }, corner,
        (SpSpot){ 1, 0 });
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
  drag (draft, (SpBrush){ .tool = SP_TOOL_PORTAL }, (SpSpot){ 1, 1 }, (SpSpot){ 4, 1 });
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

  click (draft, SP_TOOL_START, 2, 2);
  assert_map (draft, "...../...../..>../...../.....");
  click (draft, SP_TOOL_START, 2, 2);
  assert_map (draft, "...../...../..v../...../.....");
  /* Facing down, its body would be off the board. */
  click (draft, SP_TOOL_START, 1, 1);
  assert_map (draft, "...../.<.../...../...../.....");
  drag (draft, (SpBrush){ .tool = SP_TOOL_START }, (SpSpot){ 3, 2 }, (SpSpot){ 4, 0 });
  assert_map (draft, "...../...../...^./...../.....");
}

static void
test_goal_follows_map (void)
{
  g_autoptr (SpRules) pantry = sp_test_rules_new ("..>");
  g_autoptr (SpDraft) draft = sp_draft_new ();
  SpSpot spot = { 8, 1 };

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

  sp_draft_begin_stroke (draft, &(SpBrush){ .tool = SP_TOOL_WALL }, (SpSpot){ 0, 1 });
  sp_draft_extend_stroke (draft, (SpSpot){ 4, 1 });
  sp_draft_extend_stroke (draft, (SpSpot){ 4, 0 });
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
  g_assert_cmpuint (level->reward.prestige, ==, 0);
  assert_map (arena, "..>../.....");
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
    { "..>..", { 0 }, "The level needs a goal", SP_FLAW_UNFINISHED, SP_NO_CELL },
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
  SpSpot dead_end = { 4, 2 };

  g_assert_cmpint (sp_judge_get_ruling (judge), ==, SP_RULING_SEARCHING);
  sp_judge_set_active (judge, TRUE);
  assert_ruling (judge, SP_RULING_WINNABLE, "Winnable in 3 moves");
  rename_draft (draft, "Another");
  g_assert_false (sp_judge_is_busy (judge));

  drag (draft, (SpBrush){ .tool = SP_TOOL_FOOD, .food = sp_test_food (pantry, 'a') }, dead_end,
        dead_end);
  g_assert_cmpint (sp_judge_get_ruling (judge), ==, SP_RULING_SEARCHING);
  assert_ruling (judge, SP_RULING_UNWINNABLE, "Cannot be won");
  click (draft, SP_TOOL_WALL, 4, 1);
  assert_ruling (judge, SP_RULING_FLAWED, "The snake cannot get there");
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
