/* That each twist shows what the player needs, in every style, without colour or motion. */

#include "engine/sp-mechanic.h"
#include "paint/sp-test-picture.h"
#include "support/sp-test-board.h"

#define CELL 24
#define ONE_CELL(x, y) ((cairo_rectangle_int_t){ x, y, 1, 1 })

/* With no twist for 0. */
static SpGame *
new_game (SpMechanicId twist, const char *map, const char *keys)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (map);
  SpGame *game;

  if (twist != 0)
    sp_rules_add_twist (rules, twist);
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, keys);
  return game;
}

static SpTestPicture
paint (const SpGame *game, SpThemeStyle style)
{
  return sp_test_paint (&(SpScene){ .game = game }, sp_test_get_theme (style),
                        sp_test_layout (game, CELL));
}

/* How much some cells differ between two games, in the style in which they differ least. */
static double
compare (const SpGame *one, const SpGame *other, cairo_rectangle_int_t cells)
{
  double least = 1;

  for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
    {
      g_auto (SpTestPicture) first = paint (one, style);
      g_auto (SpTestPicture) second = paint (other, style);

      least = MIN (least, sp_test_compare_cells (&first, &second, cells));
    }
  return least;
}

static void
test_marks_on_food (void)
{
  static const struct
  {
    SpMechanicId twist;
    SpFoodMarks one, other;
    cairo_rectangle_int_t cells;
  } cases[] = {
    { SP_TWIST_IN_ORDER, { .number = 2 }, { .number = 7 }, { 4, 2, 2, 2 } },
    { SP_TWIST_WORMHOLES, { .pair = 1 }, { .pair = 3 }, { 3, 1, 2, 2 } },
    { SP_TWIST_DELIVERIES, { .hidden = TRUE }, { .hidden = FALSE }, { 4, 2, 1, 1 } },
    { SP_TWIST_DIZZY, { .grey = TRUE }, { .grey = FALSE }, { 4, 2, 1, 1 } },
    { SP_TWIST_LOCKS, { .key = 1 }, { .key = 0 }, { 4, 2, 1, 1 } },
    { SP_TWIST_WINGS, { .heading = 1 }, { .heading = 3 }, { 5, 1, 1, 1 } },
    { SP_TWIST_SHIELDS, { .shields = 1 }, { .shields = 4 }, { 4, 1, 1, 1 } },
    { SP_TWIST_SHIELDS, { .shields = 2 }, { .shields = 8 }, { 5, 2, 1, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) one = new_game (0, "K....../......./....a../......./..>....", "");
      g_autoptr (SpGame) other = sp_game_copy (one);

      one->in_force |= SP_BIT (cases[i].twist);
      other->in_force = one->in_force;
      one->foods[0].marks = cases[i].one;
      other->foods[0].marks = cases[i].other;
      if (compare (one, other, cases[i].cells) < 0.008)
        g_test_fail_printf ("The marks of %s look alike", sp_mechanics[cases[i].twist]->id);
    }
}

/* Each differs there from the same moves without the twist. */
static void
test_signs_of_play (void)
{
  static const struct
  {
    SpMechanicId twist;
    const char *map, *keys;
    cairo_rectangle_int_t cells;
  } cases[] = {
    { SP_TWIST_STATUES, "........./..>a...../.........", "RRRRR", { 1, 1, 1, 1 } },
    { SP_TWIST_STATUES, "........./..>a...../.........", "RR", { 1, 1, 1, 1 } },
    { SP_TWIST_MAGNET, "........./..>....../.........", "", { 5, 1, 1, 1 } },
    { SP_TWIST_TWO_HEADED, "........./..>....../.........", "", { 0, 1, 1, 1 } },
    { SP_TWIST_SHADOW, "........./..>a...../.........", "R", { 2, 1, 1, 1 } },
    { SP_TWIST_PEACEFUL, "...../..>#./.....", "R", { 2, 2, 1, 1 } },
    { SP_TWIST_BLENDER, "..>....../........./........./.........", "", { 3, 2, 3, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) twisted = new_game (cases[i].twist, cases[i].map, cases[i].keys);
      g_autoptr (SpGame) plain =
          new_game (0, cases[i].map, cases[i].twist == SP_TWIST_PEACEFUL ? "" : cases[i].keys);

      if (compare (twisted, plain, cases[i].cells) < 0.04)
        g_test_fail_printf ("%s does not show", sp_mechanics[cases[i].twist]->id);
    }
}

static void
test_beads_are_where_it_is_solid (void)
{
  g_autoptr (SpGame) game = new_game (SP_TWIST_BEADS, "..>mm.....", "RRRRRRR");
  g_autoptr (SpGame) bare = new_game (0, ".........>", "");

  for (int x = 2; x <= 6; x++)
    {
      double share = compare (game, bare, ONE_CELL (x, 0));

      g_assert_true (x % 2 == 0 ? share > 0.45 : share < 0.15);
    }
}

/* A wall shows on each cell that can be seen, and all but vanishes a step into the dark. */
static void
test_lantern_shows_what_can_be_seen (void)
{
  g_autoptr (SpGame) open = new_game (SP_TWIST_LANTERN, "..>......../.........../...........", "");
  g_autoptr (SpGame) walled =
      new_game (SP_TWIST_LANTERN, "..>.#######/###########/###########", "");

  for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
    {
      g_auto (SpTestPicture) one = paint (open, style);
      g_auto (SpTestPicture) other = paint (walled, style);

      for (guint cell = 4; cell < open->board->n_cells; cell++)
        {
          int x = sp_board_x (open->board, cell);
          double share =
              sp_test_compare_cells (&one, &other, ONE_CELL (x, sp_board_y (open->board, cell)));

          if (sp_game_can_see (open, cell))
            g_assert_cmpfloat (share, >, 0.15);
          else if (!sp_game_can_see (open, cell - 1))
            g_assert_cmpfloat (share, <, 0.05);
        }
    }
}

static void
test_beads_tell_players_apart (void)
{
  g_autoptr (SpGame) game =
      new_game (SP_TWIST_BEADS, "...>./...../...>./...../...>./...../...>./.....", "");
  g_auto (SpTestPicture) picture = paint (game, SP_THEME_STYLE_PIXELS);
  const SpLayout *layout = &picture.layout;

  /* Each snake has a bead in the third column. */
  for (int one = 0; one < SP_MAX_PLAYERS; one++)
    for (int other = 0; other < one; other++)
      {
        int n_different = 0;

        for (int dot = 0; dot < layout->cell * layout->cell; dot++)
          {
            int x = layout->field.x + 2 * layout->cell + dot % layout->cell;
            int y = layout->field.y + dot / layout->cell;

            n_different += sp_color_get_contrast (
                               sp_test_get_pixel (&picture, x, y + 2 * one * layout->cell),
                               sp_test_get_pixel (&picture, x, y + 2 * other * layout->cell))
                           > 2;
          }
        g_assert_cmpint (n_different, >, layout->cell * layout->cell / 10);
      }
}

static void
test_snake_stands_for_a_pause (void)
{
  g_autoptr (SpGame) game = new_game (SP_TWIST_TWO_HEADED, "....>a...", "R");
  SpMotion motion = { 0 };

  g_assert_cmpuint (game->pause_us, >, 0);
  sp_motion_add_tick (&motion, game, 0, sp_game_get_interval_us (game));
  g_assert_cmpint (motion.glide_us, ==, G_USEC_PER_SEC / 8);
}

static void
test_still_while_waiting (void)
{
  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_TWIST_GRAVITY; twist++)
    {
      g_autoptr (SpGame) game =
          new_game (twist, "........./..>a...../........./......a../.........", "RR");
      SpLayout layout = sp_test_layout (game, CELL / 2);
      const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
      const SpMotion at_rest = { 0 };
      g_auto (SpTestPicture) early =
          sp_test_paint (&(SpScene){ game, NULL, &at_rest, .now = 50000 }, theme, layout);
      g_auto (SpTestPicture) late =
          sp_test_paint (&(SpScene){ game, NULL, &at_rest, .now = 1490000 }, theme, layout);

      if (!sp_test_pictures_are_equal (&early, &late))
        g_test_fail_printf ("%s moves while the game waits", sp_mechanics[twist]->id);
    }
}

static void
test_wormhole_on_an_edge (void)
{
  g_autoptr (SpGame) start = new_game (SP_TWIST_WORMHOLES, "..>a..../......../a.......", "");
  g_autoptr (SpGame) game = new_game (SP_TWIST_WORMHOLES, "..>a..../......../a.......", "..");
  g_auto (SpTestPicture) before = paint (start, SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) after = paint (game, SP_THEME_STYLE_SMOOTH);

  g_assert_cmpfloat (sp_test_compare_cells (&before, &after, ONE_CELL (1, 2)), >, 0);
  g_assert_cmpfloat (sp_test_compare_cells (&before, &after, ONE_CELL (7, 2)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twist-looks/marks-on-food", test_marks_on_food);
  g_test_add_func ("/twist-looks/signs-of-play", test_signs_of_play);
  g_test_add_func ("/twist-looks/beads", test_beads_are_where_it_is_solid);
  g_test_add_func ("/twist-looks/beads-of-players", test_beads_tell_players_apart);
  g_test_add_func ("/twist-looks/lantern", test_lantern_shows_what_can_be_seen);
  g_test_add_func ("/twist-looks/wormhole-on-an-edge", test_wormhole_on_an_edge);
  g_test_add_func ("/twist-looks/pause", test_snake_stands_for_a_pause);
  g_test_add_func ("/twist-looks/still-while-waiting", test_still_while_waiting);
  return g_test_run ();
}
