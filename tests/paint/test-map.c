/* The Path's map: where its stops lie, and that it can be painted a strip at a time. */

#include "sp-test-picture.h"

#include "paint/path/sp-progress-art.h"
#include "paint/path/sp-scenery.h"

#define ZOOM 0.5
#define WIDTH 300
#define HEIGHT 280

/* One world of each landscape, and the last has an ending. Only the number of stops is read. */
static GPtrArray *
new_worlds (SpWorld worlds[SP_N_LANDSCAPES], GPtrArray *stops)
{
  GPtrArray *all = g_ptr_array_new ();

  for (SpLandscape i = 0; i < SP_N_LANDSCAPES; i++)
    {
      worlds[i] = (SpWorld){ .landscape = i,
                             .ending = (char *) (i + 1 == SP_N_LANDSCAPES ? "The end" : ""),
                             .stops = stops };
      g_ptr_array_add (all, &worlds[i]);
    }
  return all;
}

static SpTrail *
new_trail (SpWorld worlds[SP_N_LANDSCAPES], int stops_a_world)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();
  g_autoptr (GPtrArray) all = new_worlds (worlds, stops);

  g_ptr_array_set_size (stops, stops_a_world);
  return sp_trail_new (all);
}

static void
test_stops (void)
{
  static const guint sizes[] = { 1, 2, 9, 14, 125 };

  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++)
    {
      SpWorld worlds[SP_N_LANDSCAPES];
      g_autoptr (SpTrail) trail = new_trail (worlds, (int) sizes[size]);
      SpPoint last = { 0, 0 };

      g_assert_cmpuint (trail->stops->len, ==, sizes[size] * SP_N_LANDSCAPES);
      for (guint i = 0; i < trail->stops->len; i++)
        {
          SpPoint at = sp_trail_locate_stop (trail, i);
          SpSpan found = sp_trail_find_stops (trail, at.x + SP_MARKER_REACH, at.x + 500);

          g_assert_cmpfloat (hypot (at.x - last.x, at.y - last.y), >, 90);
          g_assert_cmpfloat (at.y, >, SP_HORIZON + SP_MARKER_REACH);
          g_assert_cmpfloat (at.y, <, SP_TRAIL_HEIGHT - 30);
          g_assert_cmpuint (sp_trail_find_region (trail, at.x), ==, i / sizes[size]);
          g_assert_true (found.first <= i && i < found.end);
          last = at;
        }
    }
}

static SpTestPicture
paint (const SpProgressScene *scene, gboolean is_night, double left, int strip_width)
{
  SpTestPicture picture = { .image =
                                cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT) };

  for (int x = 0; x < WIDTH; x += strip_width)
    {
      g_autoptr (cairo_t) cr = sp_ink_begin (picture.image);
      cairo_rectangle_t area = { left + x / ZOOM, -20, strip_width / ZOOM, HEIGHT / ZOOM };

      cairo_rectangle (cr, x, 0, strip_width, HEIGHT);
      cairo_clip (cr);
      cairo_scale (cr, ZOOM, ZOOM);
      cairo_translate (cr, -left, -area.y);
      sp_scenery_paint (cr, scene->trail, is_night, area);
      sp_progress_paint (cr, scene, area.x, area.x + area.width);
    }
  cairo_surface_flush (picture.image);
  return picture;
}

static guint
count_differences (const SpTestPicture *one, const SpTestPicture *other)
{
  guint count = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      SpColor a = sp_test_get_pixel (one, i % WIDTH, i / WIDTH);
      SpColor b = sp_test_get_pixel (other, i % WIDTH, i / WIDTH);

      count += fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue) > 0.25;
    }
  return count;
}

/* Borders and the nest are where one strip most depends on what is outside it. */
static void
test_strips (void)
{
  SpWorld worlds[SP_N_LANDSCAPES];
  g_autoptr (SpTrail) trail = new_trail (worlds, 9);
  g_autofree SpMarker *markers = g_new (SpMarker, trail->stops->len);
  const SpRegionState regions[SP_N_LANDSCAPES] = { [SP_N_LANDSCAPES - 1].hatching = 1 };
  const SpProgressScene scene = {
    trail,   markers,
    regions, sp_test_get_theme (SP_THEME_STYLE_SMOOTH),
    8,       sp_trail_get_region (trail, SP_N_LANDSCAPES - 1)->round_nest
  };

  for (guint i = 0; i < trail->stops->len; i++)
    markers[i] = (SpMarker){ i % (SP_MARKER_GOLD + 1), i + 1, i % 9 == 8 };
  for (guint i = 0; i < SP_N_LANDSCAPES; i++)
    {
      double left = 2 * round (sp_trail_get_region (trail, i)->right / 2) - 480;
      g_auto (SpTestPicture) whole = paint (&scene, i % 2 == 0, left, WIDTH);
      g_auto (SpTestPicture) strips = paint (&scene, i % 2 == 0, left, WIDTH / 4);
      g_auto (SpTestPicture) other_light = paint (&scene, i % 2 != 0, left, WIDTH);

      /* Cairo rounds a few edges differently under a clip. */
      g_assert_cmpuint (count_differences (&whole, &strips), <, 8);
      g_assert_cmpuint (count_differences (&whole, &other_light), >, WIDTH * HEIGHT / 3);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/stops", test_stops);
  g_test_add_func ("/map/strips", test_strips);
  return g_test_run ();
}
