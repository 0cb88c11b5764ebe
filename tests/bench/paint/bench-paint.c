/* How long a frame takes to paint at 3840×2160, and to play back at a fractional scale. */

#include "paint/sp-test-picture.h"
#include "support/sp-test-board.h"

#include <stdio.h>
#include <stdlib.h>

#define SIDE 26
#define LENGTH 500
#define FRAMES 1200
#define WHOLE_BOARDS 15
#define FRAME_US 16667
#define TICK_US 71429

static double
get_ms (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

/* Up and down every row in turn, for ever: on a board that wraps, that never meets the body. */
static void
tick (SpGame *game)
{
  SpCell head = sp_snake_get_head (&game->snakes[0]);
  gboolean rightward = sp_board_y (game->board, head) % 2 == SIDE / 2 % 2;
  gboolean at_end = sp_board_x (game->board, head) == (rightward ? SIDE - 1 : 0);

  sp_game_steer (game, 0,
                 at_end      ? SP_DIRECTION_DOWN
                 : rightward ? SP_DIRECTION_RIGHT
                             : SP_DIRECTION_LEFT);
  sp_game_tick (game);
  g_assert (game->status == SP_STATUS_PLAYING);
}

static SpGame *
new_long_game (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (SIDE, SIDE);
  SpFoodType *apple = sp_test_food (rules, 'a');
  SpGame *game;

  rules->edges = SP_EDGES_WRAP;
  apple->count = 1;
  apple->look.animation = SP_ANIMATION_GLOW;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  while (game->snakes[0].length < LENGTH)
    tick (game);
  return game;
}

/* As a board does it: each stale pane is recorded, for GTK to play back. */
static double
time_frame (SpPainter *painter, const SpScene *scene)
{
  double start = get_ms ();

  sp_painter_set_scene (painter, scene);
  for (guint i = 0; i < sp_painter_count_panes (painter); i++)
    if (sp_painter_pane_is_stale (painter, i))
      {
        g_autoptr (cairo_surface_t) recording =
            cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
        g_autoptr (cairo_t) cr = cairo_create (recording);

        sp_painter_paint_pane (painter, cr, i);
      }
  return get_ms () - start;
}

static int
compare_times (const void *one, const void *other)
{
  double difference = *(const double *) one - *(const double *) other;

  return (difference > 0) - (difference < 0);
}

static void
report (const char *what, double *times, gsize count)
{
  qsort (times, count, sizeof *times, compare_times);
  printf ("  %-28s median %6.2f ms, 99%% %6.2f ms, worst %6.2f ms\n", what, times[count / 2],
          times[count * 99 / 100], times[count - 1]);
}

static void
measure (const SpTheme *theme)
{
  g_autoptr (SpGame) game = new_long_game ();
  SpLayout layout = sp_layout_fit (SIDE, SIDE, 3840, 2160, 1);
  g_autoptr (SpPainter) painter = sp_painter_new (&layout, theme, game->rules);
  SpMotion motion = { 0 };
  SpScene scene = { .game = game, .motion = &motion, .lively = TRUE };
  double times[FRAMES + 1];

  for (int i = 0; i <= FRAMES; i++, scene.now += FRAME_US)
    {
      if (scene.now >= motion.tick_time + TICK_US)
        {
          tick (game);
          sp_motion_add_tick (&motion, game, motion.tick_time + TICK_US, TICK_US);
        }
      times[i] = time_frame (painter, &scene);
    }
  printf ("%s, cells of %d pixels\n  %-28s %13.2f ms\n", theme->id, layout.cell, "the first frame",
          times[0]);
  report ("a frame in play", times + 1, FRAMES);
}

static double
time_first_frame (const SpRules *rules, const SpTheme *theme, int height)
{
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  SpLayout layout = sp_layout_fit (rules->width, rules->height, 3840, height, 1);
  g_autoptr (SpPainter) painter = sp_painter_new (&layout, theme, rules);

  return time_frame (painter, &(SpScene){ .game = game });
}

static void
measure_resizes (void)
{
  static const char *const levels[] = { "easy", "medium", "garden-path", "which-way-is-down" };
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);

  printf ("a new size near 3840×2160\n");
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      const SpRules *rules = sp_catalog_find_rules (sp_test_get_catalog (), levels[i]);
      double times[WHOLE_BOARDS];

      for (int step = 0; step < WHOLE_BOARDS; step++)
        times[step] = time_first_frame (rules, theme, 2160 - 4 * step);
      report (levels[i], times, WHOLE_BOARDS);
    }
}

static void
measure_stops (gboolean with_gravity)
{
  const GPtrArray *worlds = sp_catalog_get_worlds (sp_test_get_catalog ());
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < worlds->len; i++)
    {
      const SpWorld *world = g_ptr_array_index (worlds, i);

      for (guint j = 0; j < world->stops->len; j++)
        {
          const SpRules *rules = g_ptr_array_index (world->stops, j);

          if (sp_rules_has_gravity (rules) == with_gravity)
            g_array_append_val (times, (double){ time_first_frame (rules, world->theme, 2160) });
        }
    }
  report (with_gravity ? "stops with gravity" : "stops seen from above", (double *) times->data,
          times->len);
}

/* GTK asks for the next whole scale, and shrinks the picture. */
static void
measure_scale (const SpGame *game, double scale)
{
  SpLayout layout = sp_layout_fit (SIDE, SIDE, 700, 700, ceil (scale));
  g_auto (SpTestPicture) screen = sp_test_picture_new (layout);
  g_autoptr (SpPainter) painter =
      sp_painter_new (&layout, sp_test_get_theme (SP_THEME_STYLE_SMOOTH), game->rules);
  g_autofree char *name = g_strdup_printf ("%g", scale);
  g_autoptr (cairo_t) cr = NULL;
  double times[WHOLE_BOARDS];

  cairo_surface_set_device_scale (screen.image, scale, scale);
  cr = cairo_create (screen.image);
  time_frame (painter, &(SpScene){ .game = game });
  for (int round = 0; round < WHOLE_BOARDS; round++)
    {
      double start = get_ms ();

      for (guint i = 0; i < sp_painter_count_panes (painter); i++)
        {
          cairo_rectangle_int_t pane = sp_painter_get_pane (painter, i);

          cairo_identity_matrix (cr);
          cairo_translate (cr, pane.x / layout.scale, pane.y / layout.scale);
          sp_painter_paint_pane (painter, cr, i);
        }
      times[round] = get_ms () - start;
    }
  report (name, times, WHOLE_BOARDS);
}

static void
measure_scales (void)
{
  g_autoptr (SpGame) game = new_long_game ();

  printf ("showing every pane of a board of 700×700, at a display scale\n");
  for (int quarters = 4; quarters <= 8; quarters++)
    measure_scale (game, quarters / 4.0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
    measure (sp_test_get_theme (style));
  measure (sp_catalog_find_theme (sp_test_get_catalog (), "world-meadow"));
  measure (sp_catalog_find_theme (sp_test_get_catalog (), "world-harbor-dark"));
  measure_resizes ();
  printf ("the first frame of each stop of the Path, in its world's theme\n");
  measure_stops (FALSE);
  measure_stops (TRUE);
  measure_scales ();
  return EXIT_SUCCESS;
}
