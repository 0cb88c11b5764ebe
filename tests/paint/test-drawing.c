/* Geometry: the layout, wraps, portals and seams. */

#include "paint/art/sp-art-decor.h"
#include "paint/art/sp-art-side.h"
#include "paint/scene/sp-sprite-cache.h"
#include "paint/sp-paint.h"
#include "paint/sp-test-picture.h"
#include "support/sp-test-board.h"

#define TICK_US 125000
#define CELL 20

static const double scales[] = { 1, 1.25, 1.5, 2 };

static SpTestPicture
paint_bare (const SpRules *rules, const SpTheme *theme, SpLayout layout)
{
  SpTestPicture picture = sp_test_picture_new (layout);
  g_autoptr (cairo_t) cr = cairo_create (picture.image);
  g_autoptr (SpRules) bare = sp_rules_new ();

  bare->width = rules->width;
  bare->height = rules->height;
  bare->edges = rules->edges;
  sp_paint_map (cr, &layout, theme, bare);
  return picture;
}

static SpTestPicture
paint_gliding (const SpGame *game, const SpTheme *theme, double glide)
{
  SpMotion motion = { 0 };

  sp_motion_add_tick (&motion, game, 0, TICK_US);
  return sp_test_paint (
      &(SpScene){ .game = game, .motion = &motion, .now = (gint64) (glide * TICK_US) }, theme,
      sp_test_layout (game, CELL));
}

static void
test_layout (void)
{
  static const guint boards[][2] = { { 1, 1 }, { 200, 1 }, { 1, 200 }, { 25, 25 }, { 200, 200 } };

  for (gsize i = 0; i < G_N_ELEMENTS (boards) * G_N_ELEMENTS (scales); i++)
    {
      const guint *board = boards[i / G_N_ELEMENTS (scales)];
      SpLayout layout =
          sp_layout_fit (board[0], board[1], 333, 171, scales[i % G_N_ELEMENTS (scales)]);
      cairo_rectangle_t frame = sp_layout_get_frame (&layout);
      cairo_rectangle_t last = sp_layout_get_cell (&layout, layout.columns - 1, layout.rows - 1);
      int column, row;

      g_assert_cmpfloat (frame.x + frame.width, <=, 333);
      g_assert_cmpfloat (frame.y + frame.height, <=, 171);
      g_assert_cmpfloat (MAX (frame.width / 333, frame.height / 171), >, 0.7);
      g_assert_cmpfloat_with_epsilon (frame.x + frame.width / 2, 333 / 2.0, 1);

      g_assert_true (sp_layout_find_cell (&layout, last.x + last.width / 2,
                                          last.y + last.height / 2, &column, &row));
      g_assert_cmpint (column, ==, layout.columns - 1);
      g_assert_cmpint (row, ==, layout.rows - 1);
      g_assert_false (sp_layout_find_cell (&layout, frame.x, 1000, &column, &row));
      g_assert_cmpint (column, ==, 0);
      g_assert_cmpint (row, ==, layout.rows - 1);
    }
}

static void
test_halfway_through_a_wrap (void)
{
  static const struct
  {
    const char *map;
    cairo_rectangle_int_t from, to, between;
  } cases[] = {
    { "....>", { 4, 0, 1, 1 }, { 0, 0, 1, 1 }, { 1, 0, 3, 1 } },
    { "<....", { 0, 0, 1, 1 }, { 4, 0, 1, 1 }, { 1, 0, 3, 1 } },
    { "././././v", { 0, 4, 1, 1 }, { 0, 0, 1, 1 }, { 0, 1, 1, 3 } },
    { "^/./././.", { 0, 0, 1, 1 }, { 0, 4, 1, 1 }, { 0, 1, 1, 3 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
      {
        g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
        g_autoptr (SpGame) game = NULL;
        g_auto (SpTestPicture) picture = { 0 };
        g_auto (SpTestPicture) bare = { 0 };

        rules->edges = SP_EDGES_WRAP;
        rules->start_length = 1;
        game = sp_game_new (rules, 1, SP_ASSIST_NONE);
        sp_game_tick (game);
        picture = paint_gliding (game, sp_test_get_theme (style), 0.5);
        bare = paint_bare (rules, sp_test_get_theme (style), picture.layout);

        g_assert_cmpfloat_with_epsilon (sp_test_compare_cells (&picture, &bare, cases[i].from),
                                        0.37, 0.14);
        g_assert_cmpfloat_with_epsilon (sp_test_compare_cells (&picture, &bare, cases[i].to), 0.37,
                                        0.14);
        g_assert_cmpfloat (sp_test_compare_cells (&picture, &bare, cases[i].between), ==, 0);
      }
}

static void
test_through_a_portal (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>1../....../1.....");
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) bare = paint_bare (rules, theme, sp_test_layout (game, CELL));
  double arrived = -1;

  sp_game_tick (game);
  for (int step = 0; step <= 8; step++)
    {
      g_auto (SpTestPicture) picture = paint_gliding (game, theme, step / 8.0);
      double share = sp_test_compare_cells (&picture, &bare, (cairo_rectangle_int_t){ 1, 2, 1, 1 });

      g_assert_cmpfloat (
          sp_test_compare_cells (&picture, &bare, (cairo_rectangle_int_t){ 0, 1, 6, 1 }), <, 0.005);
      g_assert_cmpfloat (share, >=, arrived);
      g_assert_true (step > 4 || share == 0);
      arrived = share;
    }
  g_assert_cmpfloat (arrived, >, 0.5);
}

/* A tick must change the picture less than a frame of gliding does, even on a turn. */
static void
test_glide_is_continuous (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("......./....>../......./.......");
  g_autoptr (SpGame) game = NULL;
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);

  rules->start_length = 5;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_game_tick (game);
  for (const char *key = "DLDLLU"; *key != '\0'; key++)
    {
      g_auto (SpTestPicture) before = paint_gliding (game, theme, 1);
      g_auto (SpTestPicture) after = { 0 };
      g_auto (SpTestPicture) later = { 0 };
      const cairo_rectangle_int_t all = { 0, 0, 7, 4 };

      sp_test_play (game, (char[]){ *key, '\0' });
      after = paint_gliding (game, theme, 0);
      later = paint_gliding (game, theme, 1 / 8.0);
      g_assert_cmpfloat (sp_test_compare_cells (&before, &after, all), <,
                         sp_test_compare_cells (&after, &later, all));
    }
}

static SpTestPicture
draw_sprite (const SpSprite *sprite, const cairo_matrix_t *turn)
{
  const int side = 80;
  SpTestPicture picture =
      sp_test_picture_new ((SpLayout){ .scale = 1, .cell = side, .frame = { 0, 0, side, side } });
  g_autoptr (cairo_t) cr = sp_ink_begin (picture.image);

  cairo_translate (cr, side / 2.0, side / 2.0);
  cairo_scale (cr, side / 2.0, side / 2.0);
  if (turn != NULL)
    cairo_transform (cr, turn);
  sp_sprite_draw (cr, sp_test_get_theme (SP_THEME_STYLE_SMOOTH), sprite);
  return picture;
}

static void
assert_turned_looks_the_same (const SpSprite *sprite)
{
  SpSprite original;
  cairo_matrix_t turn;

  if (sp_sprite_find_original (sprite, sp_test_get_theme (SP_THEME_STYLE_SMOOTH), &original, &turn))
    {
      g_auto (SpTestPicture) drawn = draw_sprite (sprite, NULL);
      g_auto (SpTestPicture) turned = draw_sprite (&original, &turn);

      g_assert_cmpfloat (
          sp_test_compare_cells (&drawn, &turned, (cairo_rectangle_int_t){ 0, 0, 1, 1 }), <, 0.008);
    }
}

static void
test_turned_sprites (void)
{
  for (SpDirection in = 0; in < SP_N_DIRECTIONS; in++)
    for (SpDirection out = 0; out < SP_N_DIRECTIONS; out++)
      {
        SpSprite body = {
          &sp_sprite_body, SP_BODY_TIP | SP_BODY_FED, in, out, .tail = 0.2F, .taper = 1, .end = 1
        };
        SpSprite head = { &sp_sprite_head, .out = out, .part = 1,
                          .angle =
                              (float) (sp_direction_to_angle (in) - SP_TURN * 3 / SP_HEAD_ANGLES) };

        assert_turned_looks_the_same (&head);
        if (out != sp_direction_opposite (in))
          assert_turned_looks_the_same (&body);
      }
}

static void
assert_line_is_even (const SpTestPicture *picture, int row, double down, int first, int last)
{
  const SpLayout *layout = &picture->layout;
  int y = layout->field.y + (int) ((row + down) * layout->cell);
  guint32 color =
      sp_color_pack (sp_test_get_pixel (picture, layout->field.x + first * layout->cell, y));

  for (int x = first * layout->cell; x < (last + 1) * layout->cell; x++)
    g_assert_cmphex (sp_color_pack (sp_test_get_pixel (picture, layout->field.x + x, y)), ==,
                     color);
}

static void
test_no_seams (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("........>./##########");
  g_autoptr (SpGame) game = NULL;

  rules->start_length = 9;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_OUTLINED; style++)
      {
        g_auto (SpTestPicture) picture =
            sp_test_paint (&(SpScene){ .game = game }, sp_test_get_theme (style),
                           sp_layout_fit (10, 2, 333, 171, scales[i]));

        assert_line_is_even (&picture, 0, 0.23, 3, 6);
        assert_line_is_even (&picture, 1, 0.92, 1, 8);
      }
}

/* How many pixels of a column of the top row are not floor. */
static int
measure_thickness (const SpTestPicture *picture, const SpTestPicture *bare, int x)
{
  const SpLayout *layout = &picture->layout;
  int count = 0;

  x += layout->field.x;
  for (int y = layout->field.y; y < layout->field.y + layout->cell; y++)
    count +=
        sp_color_get_contrast (sp_test_get_pixel (picture, x, y), sp_test_get_pixel (bare, x, y))
        > 1.5;
  return count;
}

/* Early in a glide, when neither end of the snake is on the line between two cells. */
static void
assert_no_steps (const SpGame *game)
{
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_OUTLINED);
  SpLayout layout = sp_test_layout (game, 64);
  g_auto (SpTestPicture) bare = paint_bare (game->rules, theme, layout);
  int head = sp_board_x (game->board, sp_snake_get_head (&game->snakes[0]));
  SpMotion motion = { 0 };

  sp_motion_add_tick (&motion, game, 0, TICK_US);
  for (gint64 now = 0; now < TICK_US / 8; now += TICK_US / 24)
    {
      g_auto (SpTestPicture) picture =
          sp_test_paint (&(SpScene){ .game = game, .motion = &motion, .now = now }, theme, layout);

      for (int column = head - (int) game->snakes[0].length + 1; column < head; column++)
        g_assert_cmpint (ABS (measure_thickness (&picture, &bare, column * layout.cell - 1)
                              - measure_thickness (&picture, &bare, column * layout.cell)),
                         <=, 2);
    }
}

static void
test_a_meal_leaves_no_step_in_the_body (void)
{
  for (int two_headed = FALSE; two_headed <= TRUE; two_headed++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (".....>........");
      g_autoptr (SpGame) game = NULL;

      rules->start_length = 5;
      if (two_headed)
        sp_rules_add_twist (rules, SP_TWIST_TWO_HEADED);
      game = sp_game_new (rules, 1, SP_ASSIST_NONE);
      ((SpSegment *) sp_snake_get_segment (&game->snakes[0], 1))->fed = TRUE;
      for (int tick = 0; tick < 4; tick++)
        {
          sp_game_tick (game);
          assert_no_steps (game);
        }
    }
}

static SpSprite
draw_snake_sprite (GRand *random)
{
  SpSprite sprite = sp_sprite_for_body (0);

  if (g_rand_int_range (random, 0, 4) == 0)
    {
      sprite = sp_sprite_for_head (0, SP_DIRECTION_RIGHT, SP_MOOD_HUNGRY);
      sprite.angle = sp_quantize_angle (g_rand_double_range (random, -G_PI, G_PI));
      sprite.part = (float) g_rand_int_range (random, 0, 2);
      return sprite;
    }

  sprite.in = g_rand_int_range (random, 0, SP_N_DIRECTIONS);
  sprite.out = (sprite.in + g_rand_int_range (random, 3, 6)) % SP_N_DIRECTIONS;
  sprite.state = g_rand_int (random)
                 & (SP_BODY_TIP | SP_BODY_NECK | SP_BODY_FED | SP_BODY_FED_AHEAD | SP_BODY_AURA);
  if (sprite.state & SP_BODY_NECK)
    sprite.end = (float) g_rand_double_range (random, 0.1, 1);
  if (sprite.state & SP_BODY_TIP)
    sprite.tail = (float) g_rand_double_range (random, 0, sprite.end);
  return sprite;
}

static void
assert_stays_in_its_box (const SpSprite *sprite, const SpTheme *theme)
{
  cairo_rectangle_int_t box = sp_sprite_get_box (sprite, CELL);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 3 * CELL, 3 * CELL);
  g_autoptr (cairo_t) cr = sp_ink_begin (image);
  const guint32 *pixel = (const guint32 *) cairo_image_surface_get_data (image);

  cairo_scale (cr, CELL, CELL);
  cairo_translate (cr, 1.5, 1.5);
  sp_sprite_draw (cr, theme, sprite);
  for (int y = -CELL; y < 2 * CELL; y++)
    for (int x = -CELL; x < 2 * CELL; x++, pixel++)
      if (x < box.x || x >= box.x + box.width || y < box.y || y >= box.y + box.height)
        g_assert_cmpuint (*pixel, ==, 0);
}

static void
test_a_snake_stays_in_its_boxes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (int round = 0; round < 400; round++)
    {
      SpSprite sprite = draw_snake_sprite (random);

      assert_stays_in_its_box (&sprite, sp_test_get_theme (SP_THEME_STYLE_SMOOTH));
    }
}

static void
test_walls_stay_in_their_boxes (void)
{
  const GPtrArray *worlds = sp_catalog_get_worlds (sp_test_get_catalog ());

  for (guint i = 0; i < worlds->len; i++)
    for (int form = 0; form < 16 * SP_WALL_VARIANTS; form++)
      {
        const SpWorld *world = g_ptr_array_index (worlds, i);
        SpSprite sprite = { &sp_sprite_wall, .state = form % 16, .number = form / 16 };

        assert_stays_in_its_box (&sprite, world->theme);
        sprite.kind = &sp_sprite_earth;
        assert_stays_in_its_box (&sprite, world->theme);
      }
}

static SpTestPicture
fill_with_gradient (void (*set_source) (cairo_t *, cairo_pattern_t *))
{
  SpTestPicture picture = sp_test_picture_new (sp_layout_fit (1, 1, 300, 300, 1));
  g_autoptr (cairo_pattern_t) gradient = cairo_pattern_create_radial (0.2, 0, 0.05, 0.1, 0, 0.6);
  g_autoptr (cairo_t) cr = sp_ink_begin (picture.image);

  sp_ink_add_stop (gradient, 0, SP_WHITE, 1);
  sp_ink_add_stop (gradient, 1, SP_BLACK, 1);
  cairo_translate (cr, 160, 140);
  cairo_rotate (cr, 2);
  cairo_scale (cr, 250, 250);
  sp_ink_ellipse (cr, 0, 0, 0.5, 0.3);
  set_source (cr, gradient);
  cairo_fill (cr);
  return picture;
}

static void
test_a_large_gradient_looks_like_cairos (void)
{
  g_auto (SpTestPicture) exact = fill_with_gradient (cairo_set_source);
  g_auto (SpTestPicture) stretched = fill_with_gradient (sp_ink_set_gradient);

  g_assert_false (sp_test_pictures_are_equal (&exact, &stretched));
  g_assert_cmpint (sp_test_find_largest_difference (&exact, &stretched), <=, 5);
}

static void
test_unfinished_maps (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (5, 5);
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) picture = sp_test_picture_new (sp_layout_fit (5, 3, 120, 80, 1));
  g_auto (SpTestPicture) bare = { 0 };
  g_autoptr (cairo_t) cr = cairo_create (picture.image);

  rules->height = 3;
  rules->map = g_ref_string_new (">>v^<7XXza#>\377 .");
  rules->start_length = 1000;
  bare = paint_bare (rules, theme, picture.layout);
  sp_paint_map (cr, &picture.layout, theme, rules);
  for (int cell = 0; cell < 15; cell++)
    {
      double share = sp_test_compare_cells (&picture, &bare,
                                            (cairo_rectangle_int_t){ cell % 5, cell / 5, 1, 1 });

      g_assert_cmpint (share > 0.08, ==, cell < 13);
    }
}

static void
test_smallest_and_largest (void)
{
  for (guint side = 1; side <= SP_MAX_BOARD_SIDE; side += SP_MAX_BOARD_SIDE - 1)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new_open (side, side);
      const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
      SpLayout layout = sp_layout_fit (side, side, 160, 160, 1);
      g_auto (SpTestPicture) bare = paint_bare (rules, theme, layout);
      g_auto (SpTestPicture) picture = { 0 };
      g_autoptr (SpGame) game = NULL;

      rules->start_length = 1;
      game = sp_game_new (rules, 1, SP_ASSIST_NONE);
      picture = sp_test_paint (&(SpScene){ .game = game }, theme, layout);
      g_assert_cmpfloat (
          sp_test_compare_cells (&picture, &bare,
                                 (cairo_rectangle_int_t){ (int) side / 2, (int) side / 2, 1, 1 }),
          >, 0.4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawing/layout", test_layout);
  g_test_add_func ("/drawing/halfway-through-a-wrap", test_halfway_through_a_wrap);
  g_test_add_func ("/drawing/through-a-portal", test_through_a_portal);
  g_test_add_func ("/drawing/glide-is-continuous", test_glide_is_continuous);
  g_test_add_func ("/drawing/turned-sprites", test_turned_sprites);
  g_test_add_func ("/drawing/no-seams", test_no_seams);
  g_test_add_func ("/drawing/a-meal-leaves-no-step-in-the-body",
                   test_a_meal_leaves_no_step_in_the_body);
  g_test_add_func ("/drawing/a-snake-stays-in-its-boxes", test_a_snake_stays_in_its_boxes);
  g_test_add_func ("/drawing/walls-stay-in-their-boxes", test_walls_stay_in_their_boxes);
  g_test_add_func ("/drawing/a-large-gradient-looks-like-cairos",
                   test_a_large_gradient_looks_like_cairos);
  g_test_add_func ("/drawing/unfinished-maps", test_unfinished_maps);
  g_test_add_func ("/drawing/smallest-and-largest", test_smallest_and_largest);
  return g_test_run ();
}
