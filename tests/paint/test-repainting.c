/* That a painter repaints only what has changed, and that the parts add up to the whole. */

#include "paint/scene/sp-ground.h"
#include "paint/sp-test-picture.h"
#include "support/sp-test-board.h"

#define TICK_US 125000

static const double scales[] = { 1, 1.25, 1.5, 2 };

static SpRules *
new_busy_rules (void)
{
  SpRules *rules = sp_test_rules_new (
      "..>m.1...a../.....##...../..>a.b.t..../.1......k.X./..>m......../............");
  SpFoodType *melon = sp_test_food (rules, 'm');

  rules->edges = SP_EDGES_WRAP;
  melon->effect.type = SP_EFFECT_PHASE;
  melon->effect.ticks = 4;
  sp_test_food (rules, 'a')->look.animation = SP_ANIMATION_GLOW;
  sp_test_food (rules, 'b')->look.animation = SP_ANIMATION_PULSE;
  sp_test_food (rules, 'b')->count = 2;
  sp_test_food (rules, 'b')->lifetime_ticks = 8;
  return rules;
}

static void
assert_as_if_new (const SpTestPicture *kept, const SpScene *scene, SpThemeStyle style)
{
  g_auto (SpTestPicture) fresh = sp_test_paint (scene, sp_test_get_theme (style), kept->layout);

  g_assert_true (sp_test_pictures_are_equal (kept, &fresh));
}

static void
play_and_compare (double scale, SpThemeStyle style, GRand *random)
{
  g_autoptr (SpRules) rules = new_busy_rules ();
  g_autoptr (SpGame) game = sp_game_new (rules, g_rand_int (random), SP_ASSIST_NONE);
  g_autoptr (SpGame) ghost = sp_game_copy (game);
  SpLayout layout = sp_layout_fit (rules->width, rules->height, 341, 179, scale);
  g_autoptr (SpPainter) painter = sp_painter_new (&layout, sp_test_get_theme (style), rules);
  g_auto (SpTestPicture) in_panes = sp_test_picture_new (layout);
  SpMotion motion = { 0 };
  SpScene scene = { game, ghost, &motion, .lively = TRUE,
                    .path = sp_path_from_game (game, "RRDDDLL") };

  for (; scene.now < 2000000; scene.now += TICK_US * 3 / 5)
    {
      if (game->status == SP_STATUS_PLAYING && scene.now > (gint64) game->tick * TICK_US)
        {
          if (game->tick > 2)
            sp_game_steer (game, g_rand_int_range (random, 0, 3),
                           g_rand_int_range (random, 0, SP_N_DIRECTIONS));
          sp_game_tick (ghost);
          sp_game_tick (game);
          sp_motion_add_tick (&motion, game, (gint64) (game->tick - 1) * TICK_US, TICK_US);
        }
      sp_painter_set_scene (painter, &scene);
      sp_test_update_panes (painter, &in_panes);
      assert_as_if_new (&in_panes, &scene, style);
    }
}

static void
test_panes_equal_the_whole (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
      play_and_compare (scales[i], style, random);
  /* So large that a new painter shares the board among threads. */
  play_and_compare (5, SP_THEME_STYLE_SMOOTH, random);
}

/* In one piece it is drawn afresh, and in more it comes from the ground's copy. */
static SpTestPicture
paint_ground (const SpGame *game, const SpTheme *theme, int cell, int n_pieces)
{
  SpTestPicture picture = sp_test_picture_new (sp_test_layout (game, cell));
  const cairo_rectangle_int_t *frame = &picture.layout.frame;
  g_autoptr (SpGround) ground = sp_ground_new (&picture.layout, theme, game->rules, frame);

  sp_ground_set_tiles (ground, game->tiles, game->tiles, NULL, NULL);
  for (int i = 0; i < n_pieces; i++)
    {
      g_autoptr (cairo_t) cr = sp_ink_begin (picture.image);
      int top = frame->height * i / n_pieces;
      cairo_rectangle_int_t piece = { frame->x, frame->y + top, frame->width,
                                      frame->height * (i + 1) / n_pieces - top };

      sp_ink_clip (cr, &piece);
      sp_ground_prepare (ground, &piece);
      sp_ground_paint (ground, cr, &piece);
    }
  return picture;
}

static void
test_the_copy_of_the_ground_looks_the_same (void)
{
  const GPtrArray *worlds = sp_catalog_get_worlds (sp_test_get_catalog ());

  for (guint i = 0; i < worlds->len; i++)
    {
      const SpWorld *world = g_ptr_array_index (worlds, i);
      g_autoptr (SpGame) game =
          sp_game_new (g_ptr_array_index (world->stops, 1), 1, SP_ASSIST_NONE);
      int cell = i % 2 == 0 ? 24 : 66;
      g_auto (SpTestPicture) drawn = paint_ground (game, world->theme, cell, 1);
      g_auto (SpTestPicture) copied = paint_ground (game, world->theme, cell, 3);

      /* Cairo rounds an edge a little differently when it is cut off. */
      g_assert_cmpint (sp_test_find_largest_difference (&drawn, &copied), <=, 24);
    }
}

static void
test_only_the_ends_are_repainted (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (60, 5);
  g_autoptr (SpGame) game = NULL;
  g_autoptr (SpPainter) painter = NULL;
  g_auto (SpTestPicture) picture = sp_test_picture_new (sp_layout_fit (60, 5, 800, 80, 1));

  rules->start_length = 31;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  painter = sp_painter_new (&picture.layout, sp_test_get_theme (SP_THEME_STYLE_SMOOTH), rules);

  sp_painter_set_scene (painter, &(SpScene){ .game = game });
  g_assert_cmpuint (sp_test_update_panes (painter, &picture), ==, sp_painter_count_panes (painter));
  sp_painter_set_scene (painter, &(SpScene){ .game = game });
  g_assert_cmpuint (sp_test_update_panes (painter, &picture), ==, 0);

  sp_game_tick (game);
  sp_painter_set_scene (painter, &(SpScene){ .game = game });
  g_assert_true (sp_painter_pane_is_stale (painter, 0));
  g_assert_false (sp_painter_pane_is_stale (painter, 1));
  g_assert_cmpuint (sp_test_update_panes (painter, &picture), <=, 3);
}

/* A frame with a stamp for each letter, in the column of that letter. Returns the columns that have
 * changed, as letters. */
static char *
compare_frame (SpChanges *changes, SpStamps *stamps, const char *letters)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  SpSprite sprite = sp_sprite_for_body (0);
  GString *changed = g_string_new (NULL);
  guint32 columns = 0;

  sp_stamps_clear (stamps);
  for (; *letters != '\0'; letters++)
    sp_stamps_add (stamps, &sprite, (SpPoint){ 2 * (*letters - 'a'), 0 }, 1, SP_STAMP_IN_FIELD);
  sp_changes_compare (changes, stamps);
  for (cairo_rectangle_int_t area; sp_changes_take (changes, &area);)
    {
      g_assert_cmpint (area.width, ==, layout->cell);
      columns |= 1u << (area.x - layout->field.x) / layout->cell / 2;
    }
  for (int i = 0; columns >> i != 0; i++)
    if (columns >> i & 1)
      g_string_append_c (changed, (char) ('a' + i));
  return g_string_free (changed, FALSE);
}

static void
test_changes_are_the_stamps_that_differ (void)
{
  static const char *const frames[][2] = {
    { "abcd", "abcd" },  { "abcd", "" },   { "bcde", "ae" }, { "fcdg", "befg" }, { "fdcg", "c" },
    { "accd", "acdfg" }, { "bccd", "ab" }, { "bcd", "c" },   { "", "bcd" },
  };
  SpLayout layout = sp_layout_fit (20, 3, 400, 400, 1);
  g_autoptr (SpStamps) stamps = sp_stamps_new (&layout, sp_test_get_theme (SP_THEME_STYLE_SMOOTH));
  g_autoptr (SpChanges) changes = sp_changes_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      g_autofree char *changed = compare_frame (changes, stamps, frames[i][0]);

      g_assert_cmpstr (changed, ==, frames[i][1]);
    }
}

static void
test_too_many_changes_are_joined (void)
{
  g_autoptr (SpChanges) changes = sp_changes_new ();
  cairo_region_t *missed = cairo_region_create ();
  guint count = 0;

  for (int i = 0; i < 4 * SP_MAX_CHANGES; i++)
    {
      cairo_rectangle_int_t area = { i % 40 * 5, i / 40 * 5, 2, 2 };

      sp_changes_add (changes, area);
      cairo_region_union_rectangle (missed, &area);
    }
  for (cairo_rectangle_int_t area; sp_changes_take (changes, &area); count++)
    cairo_region_subtract_rectangle (missed, &area);
  g_assert_cmpuint (count, <=, SP_MAX_CHANGES);
  g_assert_true (cairo_region_is_empty (missed));
  cairo_region_destroy (missed);
}

static void
test_a_crowd_of_foods_lies_still (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (40, 40);
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
  SpLayout layout = sp_layout_fit (40, 40, 740, 740, 1);
  SpFoodType *apple = sp_test_food (rules, 'a');
  g_auto (SpTestPicture) in_panes = sp_test_picture_new (layout);
  g_auto (SpTestPicture) fresh = { 0 };
  g_autoptr (SpPainter) painter = NULL;
  g_autoptr (SpGame) game = NULL;
  SpScene scene = { .motion = &(SpMotion){ 0 }, .lively = TRUE };

  apple->count = 1000;
  apple->look.animation = SP_ANIMATION_GLOW;
  scene.game = game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  painter = sp_painter_new (&layout, theme, rules);
  sp_painter_set_scene (painter, &scene);
  sp_test_update_panes (painter, &in_panes);
  for (int i = 0; i < 8; i++, scene.now += TICK_US)
    {
      sp_game_tick (game);
      sp_painter_set_scene (painter, &scene);
      g_assert_cmpuint (sp_test_update_panes (painter, &in_panes), <,
                        sp_painter_count_panes (painter) / 3);
    }
  g_assert_cmpuint (game->snakes[0].score, >, 0);

  /* What was eaten has gone, and what came in its place shows. */
  sp_painter_set_scene (painter, &scene);
  sp_test_update_panes (painter, &in_panes);
  fresh = sp_test_paint (&scene, theme, layout);
  g_assert_true (sp_test_pictures_are_equal (&in_panes, &fresh));
  for (guint i = 0; i < game->n_foods; i++)
    {
      cairo_rectangle_t cell =
          sp_layout_get_cell (&layout, sp_board_x (game->board, game->foods[i].cell),
                              sp_board_y (game->board, game->foods[i].cell));
      SpColor middle = sp_test_get_pixel (&fresh, (int) (cell.x + cell.width / 2),
                                          (int) (cell.y + cell.height / 2));

      g_assert_cmpfloat (sp_color_get_contrast (middle, theme->colors[SP_COLOR_FLOOR]), >, 1.5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repainting/panes-equal-the-whole", test_panes_equal_the_whole);
  g_test_add_func ("/repainting/the-copy-of-the-ground-looks-the-same",
                   test_the_copy_of_the_ground_looks_the_same);
  g_test_add_func ("/repainting/only-the-ends-are-repainted", test_only_the_ends_are_repainted);
  g_test_add_func ("/repainting/changes-are-the-stamps-that-differ",
                   test_changes_are_the_stamps_that_differ);
  g_test_add_func ("/repainting/too-many-changes-are-joined", test_too_many_changes_are_joined);
  g_test_add_func ("/repainting/a-crowd-of-foods-lies-still", test_a_crowd_of_foods_lies_still);
  return g_test_run ();
}
