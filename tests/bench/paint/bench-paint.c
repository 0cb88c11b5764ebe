/* What it costs to paint a snake of 500 segments at 3840×2160, in CPU time. */

#include "paint/sp-test-picture.h"
#include "support/sp-test-board.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIDE 26
#define LENGTH 500
#define FRAMES 1200
#define WHOLE_FRAMES 60
#define WHOLE_BOARDS 9
#define FRAME_US 16667
#define TICK_US 71429

static double
get_cpu_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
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

static void
paint_panes (SpPainter *painter, cairo_t *cr, gboolean all)
{
  double scale = sp_painter_get_layout (painter)->scale;

  for (guint i = 0; i < sp_painter_count_panes (painter); i++)
    if (all || sp_painter_pane_is_stale (painter, i))
      {
        cairo_rectangle_int_t pane = sp_painter_get_pane (painter, i);

        cairo_identity_matrix (cr);
        cairo_translate (cr, pane.x / scale, pane.y / scale);
        sp_painter_paint_pane (painter, cr, i);
      }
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
  g_auto (SpTestPicture) screen = sp_test_picture_new (layout);
  g_autoptr (cairo_t) cr = cairo_create (screen.image);
  g_autoptr (SpPainter) painter = sp_painter_new (&layout, theme, game->rules);
  SpMotion motion = { 0 };
  SpScene scene = { .game = game, .motion = &motion, .lively = TRUE };
  double times[FRAMES + 1];

  for (int i = 0; i <= FRAMES; i++, scene.now += FRAME_US)
    {
      double start;

      if (scene.now >= motion.tick_time + TICK_US)
        {
          tick (game);
          sp_motion_add_tick (&motion, game, motion.tick_time + TICK_US, TICK_US);
        }
      start = get_cpu_ms ();
      sp_painter_set_scene (painter, &scene);
      paint_panes (painter, cr, FALSE);
      times[i] = get_cpu_ms () - start;
    }
  printf ("%s, cells of %d pixels\n  %-28s %13.2f ms\n", theme->id, layout.cell, "the first frame",
          times[0]);
  report ("a frame in play", times + 1, FRAMES);

  for (int i = 0; i < WHOLE_FRAMES; i++)
    {
      double start = get_cpu_ms ();

      sp_painter_set_scene (painter, &scene);
      paint_panes (painter, cr, TRUE);
      times[i] = get_cpu_ms () - start;
    }
  report ("every pane, changed or not", times, WHOLE_FRAMES);
}

/* The median of the time for a whole board, with a new painter each time or with the same. */
static double
time_whole_board (const SpGame *game, const SpTheme *theme, SpLayout layout, double screen_scale,
                  gboolean anew)
{
  g_auto (SpTestPicture) screen = sp_test_picture_new (layout);
  g_autoptr (SpPainter) painter = NULL;
  g_autoptr (cairo_t) cr = NULL;
  double times[WHOLE_BOARDS];

  cairo_surface_set_device_scale (screen.image, screen_scale, screen_scale);
  cr = cairo_create (screen.image);
  for (int i = 0; i < WHOLE_BOARDS; i++)
    {
      double start = get_cpu_ms ();

      if (anew)
        g_clear_pointer (&painter, sp_painter_free);
      if (painter == NULL)
        painter = sp_painter_new (&layout, theme, game->rules);
      sp_painter_set_scene (painter, &(SpScene){ .game = game });
      paint_panes (painter, cr, TRUE);
      times[i] = get_cpu_ms () - start;
    }
  qsort (times, WHOLE_BOARDS, sizeof *times, compare_times);
  return times[WHOLE_BOARDS / 2];
}

static void
measure_resizes (void)
{
  static const char *const levels[] = { "easy", "medium", "garden-path", "which-way-is-down" };
  const SpCatalog *catalog = sp_test_get_catalog ();

  printf ("a new size at 3840×2160\n");
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      const SpRules *rules = sp_catalog_find_rules (catalog, levels[i]);
      g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
      SpLayout layout = sp_layout_fit (rules->width, rules->height, 3840, 2160, 1);

      printf ("  %-28s median %6.2f ms\n", levels[i],
              time_whole_board (game, sp_test_get_theme (SP_THEME_STYLE_SMOOTH), layout, 1, TRUE));
    }
}

/* GTK asks for the next whole scale, and shrinks the picture. */
static void
measure_scales (void)
{
  static const double scales[] = { 1, 1.25, 1.5, 1.75, 2 };
  g_autoptr (SpGame) game = new_long_game ();

  printf ("every pane of a board of 700×700, at a display scale\n");
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    printf ("  %-28g median %6.2f ms\n", scales[i],
            time_whole_board (game, sp_test_get_theme (SP_THEME_STYLE_SMOOTH),
                              sp_layout_fit (SIDE, SIDE, 700, 700, ceil (scales[i])), scales[i],
                              FALSE));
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
  measure_scales ();
  return EXIT_SUCCESS;
}
