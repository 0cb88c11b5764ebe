#include "paint/sp-offscreen.h"

/* Fewer pixels than this are not worth a thread. */
#define BAND_PIXELS 500000
#define MAX_BANDS 4

static const cairo_user_data_key_t memory_key;

cairo_t *
sp_offscreen_new_uncleared (const cairo_rectangle_int_t *area)
{
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, area->width);
  guchar *pixels = g_malloc_n (area->height, stride);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_for_data (
      pixels, CAIRO_FORMAT_ARGB32, area->width, area->height, stride);
  cairo_t *offscreen = sp_ink_begin (image);

  cairo_surface_set_user_data (image, &memory_key, pixels, g_free);
  cairo_translate (offscreen, -area->x, -area->y);
  return offscreen;
}

cairo_t *
sp_offscreen_new (const cairo_rectangle_int_t *area)
{
  cairo_t *offscreen = sp_offscreen_new_uncleared (area);

  cairo_set_operator (offscreen, CAIRO_OPERATOR_CLEAR);
  cairo_paint (offscreen);
  cairo_set_operator (offscreen, CAIRO_OPERATOR_OVER);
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
  cairo_surface_set_user_data (view, &memory_key, cairo_surface_reference (whole),
                               (cairo_destroy_func_t) cairo_surface_destroy);
  return view;
}

typedef struct
{
  cairo_t *cr;
  cairo_rectangle_int_t area;
  SpPaintFunc *paint;
  gpointer user_data;
  GThread *thread;
} Band;

static gpointer
paint_band (gpointer data)
{
  Band *band = data;

  cairo_translate (band->cr, -band->area.x, -band->area.y);
  band->paint (band->cr, &band->area, band->user_data);
  cairo_destroy (band->cr);
  return NULL;
}

static void
paint_in_bands (cairo_t *offscreen, const cairo_rectangle_int_t *area, int n_bands,
                SpPaintFunc *paint, gpointer user_data)
{
  Band bands[MAX_BANDS] = { 0 };

  for (int i = 0; i < n_bands; i++)
    {
      int top = area->y + area->height * i / n_bands;
      int bottom = area->y + area->height * (i + 1) / n_bands;
      cairo_rectangle_int_t part = { area->x, top, area->width, bottom - top };
      g_autoptr (cairo_surface_t) view = new_view (offscreen, &part);

      bands[i] = (Band){ sp_ink_begin (view), part, paint, user_data, NULL };
      if (i < n_bands - 1)
        bands[i].thread = g_thread_new ("board", paint_band, &bands[i]);
      else
        paint_band (&bands[i]);
    }
  for (int i = 0; i < n_bands - 1; i++)
    g_thread_join (bands[i].thread);
  cairo_surface_mark_dirty (cairo_get_target (offscreen));
}

void
sp_offscreen_paint (cairo_t *offscreen, const cairo_rectangle_int_t *area, SpPaintFunc *paint,
                    gpointer user_data)
{
  int n_bands = MIN (area->width * area->height / BAND_PIXELS, MAX_BANDS);

  if (n_bands > 1)
    {
      paint_in_bands (offscreen, area, n_bands, paint, user_data);
      return;
    }

  cairo_save (offscreen);
  sp_ink_clip (offscreen, area);
  paint (offscreen, area, user_data);
  cairo_restore (offscreen);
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
