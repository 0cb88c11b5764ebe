#include "app/path/sp-map-strips.h"

#include "paint/path/sp-scenery.h"
#include "paint/sp-offscreen.h"

#define STRIP_WIDTH 160
/* Each reaches this far under the next, so that no seam shows on a screen scaled by a fraction. */
#define OVERLAP 1

typedef struct
{
  int number;
  cairo_surface_t *scenery;
  GskRenderNode *whole; /* NULL while it is out of date */
} Strip;

typedef struct
{
  cairo_t *cr;
  const SpTrail *trail;
  gboolean is_night;
  cairo_rectangle_t area;
} SceneryJob;

struct _SpMapStrips
{
  GArray *kept;
  GAsyncQueue *jobs; /* of SceneryJob */
  GSList *threads;   /* each ends when it finds no job */
};

static void
free_job (gpointer data)
{
  g_autofree SceneryJob *job = data;

  cairo_destroy (job->cr);
}

static gpointer
paint_scenery (gpointer jobs)
{
  for (SceneryJob *job; (job = g_async_queue_try_pop (jobs)) != NULL; free_job (job))
    {
      /* These save over a third, and in such soft colours they do not show. */
      cairo_set_antialias (job->cr, CAIRO_ANTIALIAS_FAST);
      cairo_set_tolerance (job->cr, 0.3);
      sp_scenery_paint (job->cr, job->trail, job->is_night, job->area);
    }
  return NULL;
}

static void
finish_scenery (SpMapStrips *strips)
{
  paint_scenery (strips->jobs);
  for (; strips->threads != NULL;
       strips->threads = g_slist_delete_link (strips->threads, strips->threads))
    g_thread_join (strips->threads->data);
}

static void
clear_strip (gpointer data)
{
  Strip *strip = data;

  cairo_surface_destroy (strip->scenery);
  g_clear_pointer (&strip->whole, gsk_render_node_unref);
}

SpMapStrips *
sp_map_strips_new (void)
{
  SpMapStrips *strips = g_new0 (SpMapStrips, 1);

  strips->kept = g_array_new (FALSE, FALSE, sizeof (Strip));
  g_array_set_clear_func (strips->kept, clear_strip);
  strips->jobs = g_async_queue_new ();
  return strips;
}

void
sp_map_strips_free (SpMapStrips *strips)
{
  sp_map_strips_forget (strips);
  g_async_queue_unref (strips->jobs);
  g_array_unref (strips->kept);
  g_free (strips);
}

void
sp_map_strips_forget (SpMapStrips *strips)
{
  for (gpointer job; (job = g_async_queue_try_pop (strips->jobs)) != NULL;)
    free_job (job);
  finish_scenery (strips);
  g_array_set_size (strips->kept, 0);
}

static cairo_rectangle_t
get_area (const SpMapFit *fit, int number)
{
  return (cairo_rectangle_t){ number * STRIP_WIDTH / fit->zoom, fit->top,
                              (STRIP_WIDTH + OVERLAP) / fit->zoom, fit->height / fit->zoom };
}

void
sp_map_strips_touch (SpMapStrips *strips, const SpMapFit *fit, double left, double right)
{
  for (guint i = 0; i < strips->kept->len; i++)
    {
      Strip *strip = &g_array_index (strips->kept, Strip, i);
      cairo_rectangle_t area = get_area (fit, strip->number);

      if (area.x < right && area.x + area.width > left)
        g_clear_pointer (&strip->whole, gsk_render_node_unref);
    }
}

/* A context in the map's units on a new image, which starts as @under unless that is NULL. */
static cairo_t *
begin_image (const SpMapFit *fit, int number, cairo_surface_t *under)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (STRIP_WIDTH + OVERLAP) * fit->scale_factor,
                                  fit->height * fit->scale_factor);
  cairo_t *cr = sp_ink_begin (image);
  cairo_rectangle_t area = get_area (fit, number);

  if (under != NULL)
    {
      cairo_set_source_surface (cr, under, 0, 0);
      cairo_paint (cr);
    }
  cairo_scale (cr, fit->zoom * fit->scale_factor, fit->zoom * fit->scale_factor);
  cairo_translate (cr, -area.x, -area.y);
  return cr;
}

/* Not a texture: GTK 4.8's Cairo renderer converts each of those on every frame. */
static GskRenderNode *
paint_whole (const Strip *strip, const SpProgressScene *scene, const SpMapFit *fit)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, STRIP_WIDTH + OVERLAP, (float) fit->height));
  g_autoptr (cairo_t) shown = gsk_cairo_node_get_draw_context (node);
  g_autoptr (cairo_t) cr = begin_image (fit, strip->number, strip->scenery);
  cairo_rectangle_t area = get_area (fit, strip->number);

  sp_progress_paint (cr, scene, area.x, area.x + area.width);
  sp_offscreen_show (cr, shown, 0, 0, fit->scale_factor);
  return node;
}

static Strip *
find_strip (SpMapStrips *strips, int number)
{
  for (guint i = 0; i < strips->kept->len; i++)
    if (g_array_index (strips->kept, Strip, i).number == number)
      return &g_array_index (strips->kept, Strip, i);
  return NULL;
}

static int
find_last (int scroll, int width)
{
  return (scroll + width - 1) / STRIP_WIDTH;
}

/* Scenery is most of the cost of the first picture and of a resize, so other threads begin it
 * while the window is laid out. They leave the main thread a processor. */
void
sp_map_strips_prepare (SpMapStrips *strips, const SpTrail *trail, const SpMapFit *fit,
                       gboolean is_night, int scroll, int width)
{
  int first = scroll / STRIP_WIDTH;
  int last = find_last (scroll, width);

  for (guint i = strips->kept->len; i-- > 0;)
    {
      int number = g_array_index (strips->kept, Strip, i).number;

      if (number < first - 1 || number > last + 1)
        g_array_remove_index_fast (strips->kept, i);
    }

  for (int number = first; number <= last; number++)
    if (find_strip (strips, number) == NULL)
      {
        SceneryJob job = { begin_image (fit, number, NULL), trail, is_night,
                           get_area (fit, number) };
        Strip strip = { number, cairo_surface_reference (cairo_get_target (job.cr)), NULL };

        g_array_append_val (strips->kept, strip);
        g_async_queue_push (strips->jobs, g_memdup2 (&job, sizeof job));
        if (g_slist_length (strips->threads) + 1 < g_get_num_processors ())
          strips->threads = g_slist_prepend (strips->threads,
                                             g_thread_new ("scenery", paint_scenery, strips->jobs));
      }
}

void
sp_map_strips_snapshot (SpMapStrips *strips, GtkSnapshot *snapshot, const SpProgressScene *scene,
                        const SpMapFit *fit, gboolean is_night, int scroll, int width)
{
  sp_map_strips_prepare (strips, scene->trail, fit, is_night, scroll, width);
  finish_scenery (strips);
  for (int number = scroll / STRIP_WIDTH; number <= find_last (scroll, width); number++)
    {
      Strip *strip = find_strip (strips, number);

      if (strip->whole == NULL)
        strip->whole = paint_whole (strip, scene, fit);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT ((float) (number * STRIP_WIDTH - scroll), 0));
      gtk_snapshot_append_node (snapshot, strip->whole);
      gtk_snapshot_restore (snapshot);
    }
}
