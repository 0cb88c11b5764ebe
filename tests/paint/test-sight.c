/* That everything can be seen and told apart, without colour and without motion. */

#include "paint/sp-paint.h"
#include "paint/sp-test-picture.h"
#include "support/sp-test-board.h"

#define CELL 24
#define TICK_US 125000
#define FRAME_US 33333
#define ONE_CELL(x, y) ((cairo_rectangle_int_t){ x, y, 1, 1 })

static const SpTheme *
smooth (void)
{
  return sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
}

static SpGame *
new_game (const char *map, const char *keys)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (map);
  SpGame *game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  sp_test_play (game, keys);
  return game;
}

/* How much some cells differ between two scenes on boards of one size. */
static double
compare (SpScene one, SpScene other, cairo_rectangle_int_t cells)
{
  g_auto (SpTestPicture) first = sp_test_paint (&one, smooth (), sp_test_layout (one.game, CELL));
  g_auto (SpTestPicture) second = sp_test_paint (&other, smooth (), first.layout);

  return sp_test_compare_cells (&first, &second, cells);
}

static void
test_shipped_themes (void)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_test_get_catalog ());

  g_assert_cmpuint (themes->len, >=, 8);
  for (SpSystemLook look = SP_SYSTEM_LOOK_LIGHT; look <= SP_SYSTEM_LOOK_HIGH_CONTRAST; look++)
    {
      const SpTheme *theme = sp_catalog_get_system_theme (sp_test_get_catalog (), look);

      g_assert_cmpint (theme->system_look, ==, look);
      g_assert_null (theme->unlock);
      g_assert_cmpint (sp_theme_is_dark (theme), ==, look != SP_SYSTEM_LOOK_LIGHT);
    }
  g_assert_null (sp_catalog_find_theme (sp_test_get_catalog (), "clear-sight")->unlock);
}

static void
test_contrast (void)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_test_get_catalog ());

  g_assert_cmpfloat_with_epsilon (sp_color_get_contrast (SP_BLACK, SP_WHITE), 21, 1e-9);
  g_assert_cmpfloat_with_epsilon (sp_color_get_contrast (sp_color_unpack (0x767676), SP_WHITE),
                                  4.54, 0.01);

  for (guint i = 0; i < themes->len; i++)
    for (SpColorRole role = SP_COLOR_BORDER; role < SP_N_COLORS; role++)
      for (SpColorRole ground = SP_COLOR_FLOOR; ground <= SP_COLOR_FLOOR_ALT; ground++)
        {
          const SpTheme *theme = themes->pdata[i];
          double contrast = sp_color_get_contrast (theme->colors[role], theme->colors[ground]);

          /* These two lie on the head and the apple, not on the floor. */
          if (role != SP_COLOR_EYE && role != SP_COLOR_LEAF && contrast < 3)
            g_test_fail_printf ("%s: colour %d has a contrast of %.2f", theme->id, role, contrast);
        }
}

static SpTestPicture
paint_piece (const SpTheme *theme, SpPiece piece)
{
  SpTestPicture picture =
      sp_test_picture_new ((SpLayout){ .scale = 1, .cell = 30, .frame = { 0, 0, 30, 30 } });
  g_autoptr (cairo_t) cr = cairo_create (picture.image);

  sp_paint_piece (cr, 30, 1, theme, &piece);
  return picture;
}

static GArray *
paint_all_pieces (const SpTheme *theme)
{
  static const struct
  {
    SpPieceKind kind;
    guint count;
  } kinds[] = {
    { SP_PIECE_FOOD, SP_N_SHAPES }, { SP_PIECE_HEAD, 1 }, { SP_PIECE_BODY, SP_MAX_PLAYERS },
    { SP_PIECE_WALL, 1 },           { SP_PIECE_EXIT, 1 }, { SP_PIECE_PORTAL, 1 },
    { SP_PIECE_FLOOR, 1 }
  };
  GArray *pictures = g_array_new (FALSE, FALSE, sizeof (SpTestPicture));
  char color[] = "food";

  g_array_set_clear_func (pictures, (GDestroyNotify) sp_test_picture_clear);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (guint number = 0; number < kinds[i].count; number++)
      {
        SpFoodLook look = { .shape = number, .color = color };
        SpTestPicture picture =
            paint_piece (theme, (SpPiece){ kinds[i].kind, number, .food = &look });

        g_array_append_val (pictures, picture);
      }
  return pictures;
}

/* Shading may lighten the middle of a piece, but not so that it loses its shape. */
static void
test_painted_contrast (void)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_test_get_catalog ());

  for (guint i = 0; i < themes->len; i++)
    {
      const SpTheme *theme = themes->pdata[i];
      g_autoptr (GArray) pictures = paint_all_pieces (theme);

      for (guint piece = 0; piece + 1 < pictures->len; piece++)
        {
          const SpTestPicture *picture = &g_array_index (pictures, SpTestPicture, piece);
          int n_plain = 0;

          for (int y = 3; y < 27; y++)
            for (int x = 3; x < 27; x++)
              n_plain += sp_color_get_contrast (sp_test_get_pixel (picture, x, y),
                                                theme->colors[SP_COLOR_FLOOR_ALT])
                         >= 3;
          if (n_plain < 24 * 24 / 8)
            g_test_fail_printf ("%s: piece %u has only %d pixels at 3:1", theme->id, piece,
                                n_plain);
        }
    }
}

static SpTheme
get_grey_theme (SpThemeStyle style)
{
  SpTheme theme = { .style = style };

  for (int role = 0; role < SP_N_COLORS; role++)
    theme.colors[role] =
        sp_color_unpack (role <= SP_COLOR_FLOOR_ALT || role == SP_COLOR_EYE ? 0x101010 : 0x909090);
  return theme;
}

static void
test_shapes_differ_in_one_grey (void)
{
  for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
    {
      SpTheme theme = get_grey_theme (style);
      g_autoptr (GArray) pictures = paint_all_pieces (&theme);
      const SpTestPicture *all = &g_array_index (pictures, SpTestPicture, 0);

      for (guint one = 0; one < pictures->len; one++)
        for (guint other = 0; other < one; other++)
          if (sp_test_compare_cells (&all[one], &all[other], ONE_CELL (0, 0)) < 0.07)
            g_test_fail_printf ("Pieces %u and %u look alike in style %d", one, other, style);

      for (guint digit = 0; digit < SP_MAX_PORTALS * SP_MAX_PORTALS; digit++)
        {
          g_auto (SpTestPicture) one =
              paint_piece (&theme, (SpPiece){ SP_PIECE_PORTAL, .number = digit / 10 });
          g_auto (SpTestPicture) other =
              paint_piece (&theme, (SpPiece){ SP_PIECE_PORTAL, .number = digit % 10 });

          g_assert_cmpint (sp_test_compare_cells (&one, &other, ONE_CELL (0, 0)) > 0.008, ==,
                           digit / 10 != digit % 10);
        }
    }
}

static void
test_edges_and_exits (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>a.X");
  g_autoptr (SpGame) closed = NULL;
  g_autoptr (SpGame) open = NULL;
  SpScene wrapping = { 0 };

  rules->goal = (SpGoal){ .eat = 1, .exit = TRUE };
  closed = sp_game_new (rules, 1, SP_ASSIST_NONE);
  open = sp_game_copy (closed);
  sp_game_tick (open);
  g_assert_cmpfloat (
      compare ((SpScene){ .game = closed }, (SpScene){ .game = open }, ONE_CELL (5, 0)), >, 0.4);

  {
    g_autoptr (SpRules) other_rules = sp_rules_copy (rules);
    g_autoptr (SpGame) other = NULL;
    g_auto (SpTestPicture) kills =
        sp_test_paint (&(SpScene){ .game = closed }, smooth (), sp_test_layout (closed, CELL));
    g_auto (SpTestPicture) wraps = { 0 };
    int x = kills.layout.field.x + kills.layout.cell;
    int y = kills.layout.frame.y + kills.layout.border / 2;

    other_rules->edges = SP_EDGES_WRAP;
    wrapping.game = other = sp_game_new (other_rules, 1, SP_ASSIST_NONE);
    wraps = sp_test_paint (&wrapping, smooth (), kills.layout);
    g_assert_cmpfloat (
        sp_color_get_contrast (sp_test_get_pixel (&kills, x, y), sp_test_get_pixel (&wraps, x, y)),
        >, 2);
  }
}

static void
test_eyes_follow_the_key (void)
{
  g_autoptr (SpGame) ahead = new_game ("...../..>../.....", ".");
  g_autoptr (SpGame) turning = sp_game_copy (ahead);

  sp_game_steer (turning, 0, SP_DIRECTION_UP);
  g_assert_cmpfloat (
      compare ((SpScene){ .game = ahead }, (SpScene){ .game = turning }, ONE_CELL (3, 1)), >, 0.1);
}

static double
get_brightness (const SpTestPicture *picture)
{
  const cairo_rectangle_int_t *field = &picture->layout.field;
  double sum = 0;

  for (int y = 0; y < field->height; y++)
    for (int x = 0; x < field->width; x++)
      sum += sp_test_get_pixel (picture, field->x + x, field->y + y).green;
  return sum / (field->width * field->height);
}

static gboolean
has_color (const SpTestPicture *picture, SpColor color)
{
  for (int y = 0; y < cairo_image_surface_get_height (picture->image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture->image); x++)
      if (sp_color_pack (sp_test_get_pixel (picture, x, y)) == sp_color_pack (color))
        return TRUE;
  return FALSE;
}

static void
test_death_is_calm_and_marked (void)
{
  static const char *const maps[] = { "........../..>.#...../........../..........",
                                      "........../..>.k...../........../..........",
                                      "........../........>./........../.........." };

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autoptr (SpGame) game = new_game (maps[i], ".");
      g_auto (SpTestPicture) alive =
          sp_test_paint (&(SpScene){ .game = game }, smooth (), sp_test_layout (game, CELL));
      g_auto (SpTestPicture) still = { 0 };
      g_auto (SpTestPicture) frame = { 0 };
      SpMotion motion = { 0 };
      SpScene scene = { .game = game, .motion = &motion };

      sp_game_tick (game);
      sp_motion_add_tick (&motion, game, 0, TICK_US);
      for (gboolean over = FALSE; !over; scene.now += FRAME_US)
        {
          sp_test_picture_clear (&frame);
          frame = sp_test_paint (&scene, smooth (), alive.layout);
          g_assert_cmpfloat_with_epsilon (get_brightness (&frame), get_brightness (&alive), 0.04);
          over = sp_motion_is_over (&motion, scene.now);
        }
      g_assert_cmpint (scene.now, <, G_USEC_PER_SEC);

      /* It ends as it looks with animation off, with a mark that lasts. */
      still = sp_test_paint (&(SpScene){ .game = game }, smooth (), alive.layout);
      g_assert_true (sp_test_pictures_are_equal (&frame, &still));
      g_assert_cmpfloat (sp_test_compare_cells (&still, &alive, ONE_CELL (i < 2 ? 4 : 9, 1)), >,
                         0.2);
      g_assert_true (has_color (&still, smooth ()->colors[SP_COLOR_DANGER]));
      g_assert_false (has_color (&alive, smooth ()->colors[SP_COLOR_DANGER]));
    }
}

static void
test_dead_rival_leaves (void)
{
  g_autoptr (SpGame) game = new_game ("..>#./...../..>../...../..>..", ".");
  g_autoptr (SpGame) without = new_game ("...#./...../..>../...../..>..", ".");
  cairo_rectangle_int_t top = { 0, 0, 5, 1 };
  SpMotion motion = { 0 };

  sp_motion_add_tick (&motion, game, 0, TICK_US);
  g_assert_cmpfloat (
      compare ((SpScene){ game, NULL, &motion, .now = TICK_US }, (SpScene){ .game = without }, top),
      >, 0.2);
  g_assert_cmpfloat (compare ((SpScene){ game, NULL, &motion, .now = G_USEC_PER_SEC },
                              (SpScene){ .game = without }, top),
                     ==, 0);
  g_assert_cmpfloat (compare ((SpScene){ .game = game }, (SpScene){ .game = without }, top), ==, 0);
}

/* Plays out a food's life at 60 moves a second, and counts how often its cell changes. */
static guint
count_changes_of_expiring_food (const SpMotion *motion)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (5, 5);
  g_autoptr (SpGame) game = NULL;
  g_auto (SpTestPicture) last = { 0 };
  g_auto (SpTestPicture) bare = { 0 };
  cairo_rectangle_int_t cell = ONE_CELL (0, 0);
  guint n_changes = 0;

  rules->edges = SP_EDGES_WRAP;
  rules->speed.rate = 60 * SP_MILLION;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  bare = sp_test_paint (&(SpScene){ .game = game }, smooth (), sp_test_layout (game, CELL));
  sp_test_food (rules, 'b')->count = 1;
  sp_test_food (rules, 'b')->lifetime_ticks = 240;
  for (guint32 seed = 1; game->n_foods == 0 || cell.y != 0; seed++)
    {
      sp_game_free (game);
      game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      cell = ONE_CELL (sp_board_x (game->board, game->foods[0].cell),
                       sp_board_y (game->board, game->foods[0].cell));
    }

  for (; game->tick < 240; sp_game_tick (game))
    if (game->tick >= 180)
      {
        SpTestPicture next =
            sp_test_paint (&(SpScene){ .game = game, .motion = motion }, smooth (), bare.layout);

        g_assert_cmpfloat (sp_test_compare_cells (&next, &bare, cell), >, 0.1);
        n_changes += last.image != NULL && sp_test_compare_cells (&next, &last, cell) > 0;
        sp_test_picture_clear (&last);
        last = next;
      }
  return n_changes;
}

static void
test_expiring_food (void)
{
  /* In its last second: three blinks, each off and on; or one still sign. */
  g_assert_cmpuint (count_changes_of_expiring_food (&(SpMotion){ 0 }), ==, 6);
  g_assert_cmpuint (count_changes_of_expiring_food (NULL), ==, 1);
}

static void
test_foods_move_only_when_lively (void)
{
  for (SpAnimation animation = SP_ANIMATION_NONE; animation <= SP_ANIMATION_PULSE; animation++)
    {
      g_autoptr (SpGame) game = new_game ("...../..>../...../..a../.....", "");
      const SpMotion motion = { 0 };
      cairo_rectangle_int_t around = { 1, 2, 3, 3 };
      SpScene early = { game, NULL, &motion, 300000, .lively = TRUE };
      SpScene late = { game, NULL, &motion, 1500000, .lively = TRUE };

      sp_test_food (game->rules, 'a')->look.animation = animation;
      g_assert_cmpint (compare (early, late, around) > 0, ==, animation != SP_ANIMATION_NONE);
      early.lively = late.lively = FALSE;
      g_assert_cmpfloat (compare (early, late, around), ==, 0);
    }
}

static void
test_cues (void)
{
  g_autoptr (SpGame) game = new_game ("......./......./..>a.../.......", "");
  g_autoptr (SpGame) ghost = new_game ("......./......./..>a.../.......", "UU");
  SpScene plain = { .game = game };
  SpScene with_path = { .game = game, .path = sp_path_from_game (game, "RDR") };
  SpMotion motion = { 0 };

  g_assert_cmpfloat (
      compare (plain, (SpScene){ .game = game, .mark_heads = TRUE }, ONE_CELL (2, 1)), >, 0.05);
  g_assert_cmpfloat (compare (plain, (SpScene){ .game = game, .ghost = ghost }, ONE_CELL (2, 1)), >,
                     0.3);
  g_assert_cmpfloat (compare (plain, with_path, ONE_CELL (4, 3)), >, 0.05);

  sp_game_tick (game);
  sp_motion_add_tick (&motion, game, 0, TICK_US);
  g_assert_cmpfloat (compare (plain, with_path, ONE_CELL (3, 2)), <, 0.01);
  g_assert_cmpfloat (compare (plain, with_path, ONE_CELL (3, 3)), >, 0.05);
  /* The points, on their way up. */
  g_assert_cmpfloat (
      compare (plain, (SpScene){ game, NULL, &motion, .now = 500000 }, ONE_CELL (3, 1)), >, 0.05);
}

static void
test_meals_and_effects_show (void)
{
  g_autoptr (SpGame) plain = new_game ("...>m....", "....");
  const SpMotion at_rest = { 0 };

  /* The bulge, which animation brings. */
  g_assert_cmpfloat (compare ((SpScene){ plain, NULL, &at_rest, .now = 0 },
                              (SpScene){ .game = plain }, ONE_CELL (4, 0)),
                     >, 0.1);

  for (SpEffect effect = SP_EFFECT_NONE + 1; effect < SP_N_EFFECTS; effect++)
    for (guint ticks = 3; ticks <= 4; ticks++)
      {
        g_autoptr (SpGame) game = new_game ("...>m....", "");
        double share;

        sp_test_food (game->rules, 'm')->effect.type = effect;
        sp_test_food (game->rules, 'm')->effect.ticks = ticks;
        sp_test_play (game, "....");
        share = compare ((SpScene){ .game = game }, (SpScene){ .game = plain }, ONE_CELL (6, 0));
        g_assert_true (ticks == 4 ? share > 0.3 : share == 0);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sight/shipped-themes", test_shipped_themes);
  g_test_add_func ("/sight/contrast", test_contrast);
  g_test_add_func ("/sight/painted-contrast", test_painted_contrast);
  g_test_add_func ("/sight/shapes-differ-in-one-grey", test_shapes_differ_in_one_grey);
  g_test_add_func ("/sight/edges-and-exits", test_edges_and_exits);
  g_test_add_func ("/sight/eyes-follow-the-key", test_eyes_follow_the_key);
  g_test_add_func ("/sight/death-is-calm-and-marked", test_death_is_calm_and_marked);
  g_test_add_func ("/sight/dead-rival-leaves", test_dead_rival_leaves);
  g_test_add_func ("/sight/expiring-food", test_expiring_food);
  g_test_add_func ("/sight/foods-move-only-when-lively", test_foods_move_only_when_lively);
  g_test_add_func ("/sight/cues", test_cues);
  g_test_add_func ("/sight/meals-and-effects-show", test_meals_and_effects_show);
  return g_test_run ();
}
