/* How the view glides, the snake slides and the egg hatches. */

#include "app/path/sp-path-map-private.h"

#include "app/common/sp-settings.h"

#include <adwaita.h>

/* How quickly the view and the snake close in on where they are going, per second. */
#define SCROLL_RATE 9
#define SLIDE_RATE 5
#define LEAST_SPEED 90
/* Of a longer way, only the last part is shown. */
#define LONGEST_GLIDE 1600
#define HATCHING_SECONDS 2.6
/* The snake lies round the nest with its nose this far from its own side. */
#define NEST_GAP 50

static gboolean
is_animated (SpPathMap *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && sp_settings_want_animations (self->settings);
}

static double
keep_on_map (SpPathMap *self, double middle)
{
  double half = gtk_widget_get_width (GTK_WIDGET (self)) / self->fit.zoom / 2;

  return MAX (half, MIN (middle, self->trail->width - half));
}

int
sp_path_map_get_scroll (SpPathMap *self)
{
  return (int) lround (keep_on_map (self, self->middle) * self->fit.zoom
                       - gtk_widget_get_width (GTK_WIDGET (self)) / 2.0);
}

void
sp_path_map_touch (SpPathMap *self, double x, double reach)
{
  sp_map_strips_touch (self->strips, &self->fit, x - reach, x + reach);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_middle (SpPathMap *self, double middle)
{
  guint world = sp_trail_find_region (self->trail, middle);

  self->middle = middle;
  /* The layout adds buttons, which is safe only while every ancestor is laid out too. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (world != self->world_in_view)
    {
      self->world_in_view = world;
      g_signal_emit_by_name (self, "scrolled");
    }
}

static void
set_head (SpPathMap *self, double head)
{
  double from = sp_trail_get_point (self->trail, self->head).x;
  double to = sp_trail_get_point (self->trail, head).x;

  if (head != self->head)
    sp_path_map_touch (self, (from + to) / 2,
                       MAX (fabs (to - from), fabs (head - self->head)) / 2 + SP_MARKER_REACH);
  self->head = head;
}

static guint
get_chosen_region (SpPathMap *self)
{
  return (guint) (self->journey->stops[self->chosen].world - self->journey->worlds);
}

static gboolean
is_at_ending (SpPathMap *self)
{
  return sp_stop_ends_world (&self->journey->stops[self->chosen]);
}

/* FALSE once there is nothing left to hatch. */
static gboolean
hatch (SpPathMap *self, double seconds)
{
  gboolean goes_on = FALSE;

  for (guint i = 0; i < self->journey->n_worlds; i++)
    {
      const SpWorldProgress *world = &self->journey->worlds[i];
      double *hatching = &self->regions[i].hatching;

      if (*hatching < 1
          && sp_stop_ends_world (&self->journey->stops[world->first_stop + world->n_stops - 1]))
        {
          *hatching = MIN (1, *hatching + seconds / HATCHING_SECONDS);
          sp_path_map_touch (self, sp_trail_get_region (self->trail, i)->nest.x, SP_NEST_REACH);
          goes_on = goes_on || *hatching < 1;
        }
    }
  return goes_on;
}

static double
approach (double from, double to, double rate, double seconds)
{
  double way = MIN (fabs (to - from), LONGEST_GLIDE);

  return to - copysign (MAX (0, way * exp (-rate * seconds) - LEAST_SPEED * seconds), to - from);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SpPathMap *self = SP_PATH_MAP (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
      self->last_frame != 0 ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0.016;

  self->last_frame = now;
  if (self->middle != self->wanted_middle)
    set_middle (self, approach (self->middle, self->wanted_middle, SCROLL_RATE, seconds));
  set_head (self, approach (self->head, self->wanted_head, SLIDE_RATE, seconds));
  if (self->head != self->wanted_head || hatch (self, seconds)
      || self->middle != self->wanted_middle)
    return G_SOURCE_CONTINUE;

  self->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

void
sp_path_map_arrive (SpPathMap *self)
{
  if (self->frame_callback != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->frame_callback);
  self->frame_callback = 0;
  set_middle (self, self->wanted_middle);
  set_head (self, self->wanted_head);
  hatch (self, HATCHING_SECONDS);
}

static void
set_off (SpPathMap *self)
{
  if (!is_animated (self))
    sp_path_map_arrive (self);
  else if (self->frame_callback == 0)
    {
      self->last_frame = 0;
      self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
    }
}

void
sp_path_map_scroll_to (SpPathMap *self, double middle, gboolean glide)
{
  self->wanted_middle = keep_on_map (self, middle);
  if (glide)
    set_off (self);
  else
    set_middle (self, self->wanted_middle);
}

/* The snake goes no further than the player can. */
void
sp_path_map_go_to_chosen (SpPathMap *self)
{
  const SpRegion *region = sp_trail_get_region (self->trail, get_chosen_region (self));
  guint reached = self->chosen;

  while (reached > 0 && self->journey->stops[reached].state == SP_STOP_LOCKED)
    reached--;
  self->wanted_head = is_at_ending (self) ? region->round_nest - NEST_GAP
                                          : g_array_index (self->trail->stops, double, reached)
                                                - SP_WAITING_DISTANCE;
  self->wanted_middle = sp_trail_locate_stop (self->trail, self->chosen).x;
  if (is_at_ending (self))
    self->wanted_middle = sp_lerp (self->wanted_middle, region->nest.x, 0.7);
  set_off (self);
}

void
sp_path_map_play_ending (SpPathMap *self)
{
  guint region = get_chosen_region (self);

  self->regions[region].hatching = 0;
  sp_path_map_touch (self, sp_trail_get_region (self->trail, region)->nest.x, SP_NEST_REACH);
  set_head (self, g_array_index (self->trail->stops, double, self->chosen) - SP_WAITING_DISTANCE);
  set_off (self);
}
