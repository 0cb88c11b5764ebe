/* The looks of the worlds, and the player's own snake on every theme. */

#include "paint/art/sp-art-decor.h"
#include "paint/art/sp-art.h"
#include "paint/sp-dress.h"
#include "paint/sp-paint.h"
#include "paint/sp-test-picture.h"
#include "paint/sp-thumbnail.h"
#include "support/sp-test-board.h"

#define CELL 24
#define ROOM "......../..>...../......../.####.../.####.../........"
#define BARE_CELLS ((cairo_rectangle_int_t){ 4, 0, 4, 3 })
#define WALL_CELLS ((cairo_rectangle_int_t){ 1, 3, 4, 2 })

static SpTestPicture
paint_room (const SpTheme *theme)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (ROOM);
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  return sp_test_paint (&(SpScene){ .game = game }, theme, sp_test_layout (game, CELL));
}

static void
test_worlds_have_their_own (void)
{
  const GPtrArray *worlds = sp_catalog_get_worlds (sp_test_get_catalog ());

  for (guint i = 0; i < worlds->len; i++)
    {
      const SpWorld *world = worlds->pdata[i];

      g_assert_false (sp_theme_is_dark (world->theme));
      g_assert_true (sp_theme_is_dark (world->dark_theme));
      g_assert_true (world->theme->hidden && world->dark_theme->hidden);
      g_assert_cmpint (world->theme->decor.landscape, ==, world->landscape);
      g_assert_cmpmem (&world->theme->decor, sizeof (SpDecor), &world->dark_theme->decor,
                       sizeof (SpDecor));
      for (guint j = 0; j < i; j++)
        g_assert_false (
            sp_themes_look_alike (world->theme, ((const SpWorld *) worlds->pdata[j])->theme));
    }
}

static void
test_materials_differ (void)
{
  SpTheme theme = *sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
  SpTestPicture pictures[SP_N_WALL_MATERIALS];

  for (SpWallMaterial walls = 0; walls < SP_N_WALL_MATERIALS; walls++)
    {
      theme.decor.walls = walls;
      pictures[walls] = paint_room (&theme);
      for (SpWallMaterial other = 0; other < walls; other++)
        g_assert_cmpfloat (sp_test_compare_cells (&pictures[walls], &pictures[other], WALL_CELLS),
                           >, 0.02);
    }
  for (SpWallMaterial walls = 0; walls < SP_N_WALL_MATERIALS; walls++)
    sp_test_picture_clear (&pictures[walls]);
}

/* The most that any pixel of open floor stands out, away from the kerb's shadow. */
static double
get_floor_contrast (const SpTestPicture *picture, const SpTheme *theme)
{
  const cairo_rectangle_int_t *field = &picture->layout.field;
  double most = 1;

  for (int y = CELL / 2; y < BARE_CELLS.height * CELL; y++)
    for (int x = BARE_CELLS.x * CELL; x < field->width - CELL / 2; x++)
      most =
          MAX (most, sp_color_get_contrast (sp_test_get_pixel (picture, field->x + x, field->y + y),
                                            theme->colors[SP_COLOR_FLOOR]));
  return most;
}

static void
test_floors_are_faint (void)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_test_get_catalog ());

  for (guint i = 0; i < themes->len; i++)
    {
      const SpTheme *theme = themes->pdata[i];
      SpTheme plain = *theme;
      g_auto (SpTestPicture) decorated = { 0 };
      g_auto (SpTestPicture) bare = { 0 };

      if (theme->decor.decoration == SP_DECORATION_NONE)
        continue;
      plain.decor = (SpDecor){ .walls = theme->decor.walls };
      decorated = paint_room (theme);
      bare = paint_room (&plain);
      g_assert_false (sp_test_pictures_are_equal (&decorated, &bare));
      if (get_floor_contrast (&decorated, theme) > SP_FAINT_CONTRAST + 0.05)
        g_test_fail_printf ("%s: the floor has a contrast of %.2f", theme->id,
                            get_floor_contrast (&decorated, theme));
    }
}

static void
test_colors_show_on_every_theme (void)
{
  const SpCatalog *catalog = sp_test_get_catalog ();
  const GPtrArray *themes = sp_catalog_get_themes (catalog);
  const GPtrArray *colors = sp_catalog_get_snake_styles (catalog, SP_SECTION_SNAKE_COLORS);

  g_assert_cmpuint (colors->len, >=, 8);
  for (guint i = 0; i < themes->len * colors->len; i++)
    {
      const SpSnakeStyle *color = colors->pdata[i % colors->len];
      SpTheme theme = sp_theme_dress (themes->pdata[i / colors->len], color, NULL);

      for (SpColorRole role = SP_COLOR_HEAD; role <= SP_COLOR_SNAKE_4; role++)
        for (SpColorRole ground = SP_COLOR_FLOOR; ground <= SP_COLOR_FLOOR_ALT; ground++)
          if (role != SP_COLOR_EYE
              && sp_color_get_contrast (theme.colors[role], theme.colors[ground]) < 3)
            g_test_fail_printf ("%s is faint on %s", color->id, theme.id);
    }
}

static SpTestPicture
paint_body (const SpTheme *theme, guint snake)
{
  SpTestPicture picture =
      sp_test_picture_new ((SpLayout){ .scale = 1, .cell = 40, .frame = { 0, 0, 40, 40 } });
  g_autoptr (cairo_t) cr = cairo_create (picture.image);

  sp_paint_piece (cr, 40, 1, theme, &(SpPiece){ SP_PIECE_BODY, .number = snake });
  return picture;
}

static void
test_rivals_stay_apart (void)
{
  const SpCatalog *catalog = sp_test_get_catalog ();
  const SpTheme *usual = sp_catalog_get_system_theme (catalog, SP_SYSTEM_LOOK_LIGHT);
  const GPtrArray *patterns = sp_catalog_get_snake_styles (catalog, SP_SECTION_SNAKE_PATTERNS);
  SpColor blue = usual->colors[SP_COLOR_SNAKE_2];
  const SpSnakeStyle twin = { .head = blue, .body = blue, .tail = blue };
  SpTheme dressed = sp_theme_dress (usual, &twin, NULL);

  g_assert_cmphex (sp_color_pack (dressed.colors[SP_COLOR_SNAKE_2]), ==,
                   sp_color_pack (usual->colors[SP_COLOR_BODY]));

  /* With all in one colour, only their marks are left to tell them by. */
  for (guint i = 0; i < patterns->len * (SP_MAX_PLAYERS - 1); i++)
    {
      g_auto (SpTestPicture) own = { 0 };
      g_auto (SpTestPicture) rival = { 0 };

      dressed = sp_theme_dress (usual, &twin, patterns->pdata[i % patterns->len]);
      for (SpColorRole role = SP_COLOR_SNAKE_2; role <= SP_COLOR_SNAKE_4; role++)
        dressed.colors[role] = blue;
      own = paint_body (&dressed, 0);
      rival = paint_body (&dressed, 1 + i / patterns->len);
      g_assert_cmpfloat (
          sp_test_compare_cells (&own, &rival, (cairo_rectangle_int_t){ 0, 0, 1, 1 }), >, 0.05);
    }
}

static void
test_thumbnail (void)
{
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
  g_autoptr (SpRules) rules = sp_test_rules_new (ROOM);
  g_auto (SpTestPicture) picture =
      sp_test_picture_new ((SpLayout){ .scale = 1, .cell = 4, .frame = { 0, 0, 36, 27 } });
  g_autoptr (cairo_t) cr = cairo_create (picture.image);

  sp_paint_thumbnail (cr, 36, 27, theme, rules);
  g_assert_cmphex (sp_color_pack (sp_test_get_pixel (&picture, 12, 16)), ==,
                   sp_color_pack (theme->colors[SP_COLOR_WALL]));
  g_assert_cmphex (sp_color_pack (sp_test_get_pixel (&picture, 12, 8)), ==,
                   sp_color_pack (theme->colors[SP_COLOR_BODY]));
  g_assert_cmphex (sp_color_pack (sp_test_get_pixel (&picture, 28, 8)), ==,
                   sp_color_pack (theme->colors[SP_COLOR_FLOOR]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decor/worlds-have-their-own", test_worlds_have_their_own);
  g_test_add_func ("/decor/materials-differ", test_materials_differ);
  g_test_add_func ("/decor/floors-are-faint", test_floors_are_faint);
  g_test_add_func ("/decor/colors-show-on-every-theme", test_colors_show_on_every_theme);
  g_test_add_func ("/decor/rivals-stay-apart", test_rivals_stay_apart);
  g_test_add_func ("/decor/thumbnail", test_thumbnail);
  return g_test_run ();
}
