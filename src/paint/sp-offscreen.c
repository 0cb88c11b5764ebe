#include "paint/sp-offscreen.h"

cairo_t *
sp_offscreen_new (const cairo_rectangle_int_t *area)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width, area->height);
  cairo_t *offscreen = sp_ink_begin (image);

  cairo_translate (offscreen, -area->x, -area->y);
  return offscreen;
}

static void
show_pixels (cairo_pattern_t *pixels, cairo_t *cr, int x, int y, double scale)
{
  /* A screen at 125% shrinks a picture made at a scale of 2. Cairo's usual filter is eight times as
   * slow, and is better only for shrinking to under a half. */
  if (scale < 4)
    cairo_pattern_set_filter (pixels, CAIRO_FILTER_BILINEAR);
  cairo_save (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_translate (cr, x, y);
  cairo_set_source (cr, pixels);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
sp_offscreen_show (cairo_t *offscreen, cairo_t *cr, int x, int y, double scale)
{
  g_autoptr (cairo_pattern_t) pixels =
      cairo_pattern_create_for_surface (cairo_get_target (offscreen));

  show_pixels (pixels, cr, x, y, scale);
}

/* An image on the same memory, which it keeps alive. */
static cairo_surface_t *
new_view (cairo_t *offscreen, const cairo_rectangle_int_t *part)
{
  static const cairo_user_data_key_t whole_key;
  cairo_surface_t *whole = cairo_get_target (offscreen);
  gsize stride = cairo_image_surface_get_stride (whole);
  SpPoint corner = { part->x, part->y };
  cairo_surface_t *view;

  cairo_user_to_device (offscreen, &corner.x, &corner.y);
  cairo_surface_flush (whole);
  view = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (whole) + (gsize) corner.y * stride
          + (gsize) corner.x * sizeof (guint32),
      CAIRO_FORMAT_ARGB32, part->width, part->height, (int) stride);
  cairo_surface_set_user_data (view, &whole_key, cairo_surface_reference (whole),
                               (cairo_destroy_func_t) cairo_surface_destroy);
  return view;
}

static cairo_surface_t *
lend_view (cairo_pattern_t *pattern, void *view, cairo_surface_t *target,
           const cairo_rectangle_int_t *extents)
{
  return view;
}

static cairo_status_t
keep_view (cairo_pattern_t *copy, void *view, const cairo_pattern_t *original)
{
  cairo_surface_reference (view);
  return CAIRO_STATUS_SUCCESS;
}

static void
drop_view (cairo_pattern_t *pattern, void *view)
{
  cairo_surface_destroy (view);
}

void
sp_offscreen_share (cairo_t *offscreen, const cairo_rectangle_int_t *part, cairo_t *cr,
                    double scale)
{
  g_autoptr (cairo_pattern_t) pixels = cairo_pattern_create_raster_source (
      new_view (offscreen, part), CAIRO_CONTENT_COLOR_ALPHA, part->width, part->height);

  cairo_raster_source_pattern_set_acquire (pixels, lend_view, NULL);
  cairo_raster_source_pattern_set_copy (pixels, keep_view);
  cairo_raster_source_pattern_set_finish (pixels, drop_view);
  show_pixels (pixels, cr, 0, 0, scale);
}
