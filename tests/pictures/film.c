/* film ID: paints the start of a stop's solution in its world's theme, as 000.png, 001.png… in the
 * current folder, at 25 frames a second. */

#include "content/sp-catalog.h"
#include "engine/sp-line.h"
#include "paint/sp-painter.h"
#include "support/sp-test-files.h"

#define WIDTH 480
#define HEIGHT 360
#define FRAME_US 40000
#define MOVE_US 160000
#define HOLD_US 600000
#define MOST_MOVES 24

typedef struct
{
  SpPainter *painter;
  SpScene scene;
  SpColor backdrop;
} Film;

static void
shoot (Film *film, gint64 duration_us)
{
  for (gint64 end = film->scene.now + duration_us; film->scene.now < end;
       film->scene.now += FRAME_US)
    {
      g_autoptr (cairo_surface_t) image =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
      g_autoptr (cairo_t) cr = cairo_create (image);
      g_autofree char *name = g_strdup_printf ("%03d.png", (int) (film->scene.now / FRAME_US));

      sp_ink_set (cr, film->backdrop, 1);
      cairo_paint (cr);
      sp_painter_set_scene (film->painter, &film->scene);
      sp_painter_paint (film->painter, cr);
      if (cairo_surface_write_to_png (image, name) != CAIRO_STATUS_SUCCESS)
        g_error ("Could not write %s", name);
    }
}

static void
play (const SpRules *rules, const SpTheme *theme)
{
  g_autoptr (SpGame) game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  SpLayout layout = sp_layout_fit (game->board->width, game->board->height, WIDTH, HEIGHT, 1);
  g_autoptr (SpPainter) painter = sp_painter_new (&layout, theme, rules);
  SpLineReader reader = { .rest = rules->solution };
  SpMotion motion = { 0 };
  Film film = { painter,
                { .game = game, .motion = &motion },
                sp_color_darken (theme->colors[SP_COLOR_BORDER], 0.6) };

  shoot (&film, HOLD_US);
  for (int i = 0; i < MOST_MOVES && sp_line_play_move (&reader, game); i++)
    {
      sp_motion_add_tick (&motion, game, film.scene.now, game->gravity == NULL ? MOVE_US : 0);
      shoot (&film, MAX (MOVE_US, sp_motion_get_move_us (game)));
    }
  if (game->status != SP_STATUS_PLAYING)
    shoot (&film, HOLD_US);
}

int
main (int argc, char **argv)
{
  g_autofree char *shipped = NULL;
  g_autoptr (SpCatalog) catalog = NULL;
  const SpRules *rules;
  const SpWorld *world;

  g_test_init (&argc, &argv, NULL);
  shipped = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  rules = argc == 2 ? sp_catalog_find_rules (catalog, argv[1]) : NULL;
  world = rules != NULL ? sp_catalog_find_world_of (catalog, rules->id) : NULL;
  if (world == NULL || rules->solution == NULL)
    {
      g_printerr ("Name one stop of the Path that has a solution.\n");
      return 2;
    }

  play (rules, world->theme);
  return 0;
}
