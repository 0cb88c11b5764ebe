/* How a move under gravity is shown. */

#include "paint/scene/sp-fall.h"
#include "paint/sp-test-show.h"
#include "support/sp-test-board.h"

#include <stdlib.h>

#define ONE_CELL(x, y) ((cairo_rectangle_int_t){ x, y, 1, 1 })

static void
test_falls_speed_up_and_squash (void)
{
  g_autoptr (SpRules) rules = sp_test_gravity_rules_new ("..>.X/#..../...../...../...../#####");
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  SpFall fall;
  double depth = 0;
  double speed = 0;

  sp_test_play (game, "R");
  fall = sp_fall_plan (game);
  for (int step = 1; step <= 4; step++)
    {
      int time = SP_FALL_MOVE_US + step * (sp_fall_get_length (&fall) - SP_FALL_MOVE_US) / 4;
      SpShift shift = sp_fall_get_pose (&fall, 0, time).shift;

      g_assert_cmpfloat (shift.by.y - depth, >, speed);
      g_assert_cmpfloat (shift.squash, ==, 0);
      speed = shift.by.y - depth;
      depth = shift.by.y;
    }
  g_assert_cmpfloat (depth, ==, 4);
  g_assert_cmpfloat (sp_fall_get_pose (&fall, 0, sp_fall_get_length (&fall) + 50000).shift.squash,
                     >, 0.1);
}

static void
assert_ends_in_place (const SpFall *fall, guint piece)
{
  int width = (int) fall->game->board->width;
  int end = sp_fall_get_length (fall) + SP_FALL_AFTERMATH_US;
  g_autoptr (GArray) moving = sp_fall_list_cells (fall, piece, end - 1);
  g_autoptr (GArray) resting = sp_fall_list_cells (fall, piece, end);
  SpFallPose last = sp_fall_get_pose (fall, piece, end - 1);
  SpPoint rest = sp_fall_get_pose (fall, piece, end).shift.by;

  if (resting->len == 0)
    g_assert_true (last.opacity == 0 || last.swallowed >= moving->len);
  else
    g_assert_cmpuint (moving->len, ==, resting->len);
  for (guint i = 0; i < resting->len; i++)
    {
      div_t from = div (g_array_index (moving, SpCell, i), width);
      div_t to = div (g_array_index (resting, SpCell, i), width);

      g_assert_cmpfloat_with_epsilon (from.rem + last.shift.by.x, to.rem + rest.x, 0.001);
      g_assert_cmpfloat_with_epsilon (from.quot + last.shift.by.y, to.quot + rest.y, 0.001);
    }
}

/* Whatever befalls them, the animation leaves the pieces where the game has them. */
static void
test_falls_end_where_the_game_is (void)
{
  g_autoptr (SpRules) rules =
      sp_test_gravity_rules_new ("..>c.JJ../###u.1J../..>.K..a./#..#..t#./.c..1..D./X#.S.###.");
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  guint kinds = 0;

  for (int run = 0; run < 1500; run++)
    {
      g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);

      for (int move = 0; move < 40 && game->status == SP_STATUS_PLAYING; move++)
        {
          SpFall fall;

          sp_game_steer (game, g_rand_int_range (random, 0, 2), g_rand_int_range (random, 0, 4));
          sp_game_tick (game);
          fall = sp_fall_plan (game);
          for (guint i = 0; i < game->gravity->trace.n_steps; i++)
            kinds |= 1u << game->gravity->trace.steps[i].kind;
          for (guint piece = 0; piece < game->gravity->state->level->n_pieces; piece++)
            assert_ends_in_place (&fall, piece);
        }
    }
  g_assert_cmphex (kinds, ==, (2u << SP_GRAVITY_STEP_LOSE) - 1 - (1u << SP_GRAVITY_STEP_CLOSE));
}

static void
test_a_key_hurries_a_fall (void)
{
  g_autoptr (SpRules) rules =
      sp_test_gravity_rules_new ("..>..X/#...../....../....../....../######");
  g_autoptr (SpTestShow) show = sp_test_show_new (rules, SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) start = sp_test_show_wait (show, 0);
  g_auto (SpTestPicture) before = { 0 };
  g_auto (SpTestPicture) after = { 0 };
  g_auto (SpTestPicture) soon = { 0 };

  sp_test_show_play (show, "R");
  before = sp_test_show_wait (show, SP_FALL_MOVE_US + 50000);
  sp_test_show_play (show, "R");
  after = sp_test_show_wait (show, 0);
  soon = sp_test_show_wait (show, 80000);
  g_assert_true (sp_test_pictures_are_equal (&before, &after));
  g_assert_cmpfloat (sp_test_compare_cells (&after, &start, ONE_CELL (2, 4)), ==, 0);
  g_assert_cmpfloat (sp_test_compare_cells (&soon, &start, ONE_CELL (2, 4)), >, 0.4);
  sp_test_show_settle (show);
}

static void
test_every_fall_comes_to_rest (void)
{
  /* Into the water, onto spikes, out by the exit, round a loop of portals for ever, and onto a
   * portal that has no room. */
  static const char *const maps[] = { "..>.X/#..../...../#....", "..>.X/#..../..S../#####",
                                      "..>../#..../...X./#####",
                                      "..>.X/#..../...1./...../...1./...../#####", "..>1X/####1" };

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autoptr (SpRules) rules = sp_test_gravity_rules_new (maps[i]);
      g_autoptr (SpTestShow) show = sp_test_show_new (rules, SP_THEME_STYLE_SMOOTH);

      sp_test_show_play (show, "R");
      for (int frame = 0; frame < 8; frame++)
        cairo_surface_destroy (sp_test_show_wait (show, 70000).image);
      sp_test_show_settle (show);
    }
}

static void
test_bump_and_doze (void)
{
  g_autoptr (SpRules) rules = sp_test_gravity_rules_new ("X......./..>#..>./########");
  g_autoptr (SpTestShow) show = sp_test_show_new (rules, SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) first_awake = sp_test_show_wait (show, 0);
  g_auto (SpTestPicture) bumped = { 0 };
  g_auto (SpTestPicture) second_awake = { 0 };

  sp_motion_add_bump (&show->motion, 0, SP_DIRECTION_RIGHT, show->scene.now);
  bumped = sp_test_show_wait (show, 60000);
  g_assert_cmpfloat (sp_test_compare_cells (&bumped, &first_awake, ONE_CELL (2, 1)), >, 0.1);
  g_assert_cmpfloat (sp_test_compare_cells (&bumped, &first_awake, ONE_CELL (6, 1)), ==, 0);
  sp_test_show_settle (show);

  show->scene.chosen_snake = 2;
  second_awake = sp_test_show_wait (show, 0);
  for (int head = 2; head <= 6; head += 4)
    g_assert_cmpfloat (sp_test_compare_cells (&second_awake, &first_awake, ONE_CELL (head, 1)), >,
                       0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/falls/speed-up-and-squash", test_falls_speed_up_and_squash);
  g_test_add_func ("/falls/end-where-the-game-is", test_falls_end_where_the_game_is);
  g_test_add_func ("/falls/a-key-hurries", test_a_key_hurries_a_fall);
  g_test_add_func ("/falls/come-to-rest", test_every_fall_comes_to_rest);
  g_test_add_func ("/falls/bump-and-doze", test_bump_and_doze);
  return g_test_run ();
}
