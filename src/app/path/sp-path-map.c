#include "app/path/sp-path-map-private.h"

#include <adwaita.h>

#define LEAST_ZOOM 0.52
/* However tall the view is, it shows this much of the map's length. */
#define LEAST_LENGTH_IN_VIEW 430
/* The first of any spare height goes to the sky, where the world's heading is. */
#define HEADING_ROOM 100
/* How quickly the view and the snake close in on where they are going, per second. */
#define SCROLL_RATE 9
#define SLIDE_RATE 5
#define LEAST_SPEED 90
/* Of a longer way, only the last part is shown. */
#define LONGEST_GLIDE 1600
#define HATCHING_SECONDS 2.6
/* The snake lies round the nest with its nose this far from its own side. */
#define NEST_GAP 50

enum
{
  CHOSEN,
  ACTIVATED,
  SCROLLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpPathMap, sp_path_map, GTK_TYPE_WIDGET)

static gboolean
is_animated (SpPathMap *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && adw_get_enable_animations (GTK_WIDGET (self))
         && g_settings_get_boolean (self->settings, "animations");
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

static void
touch (SpPathMap *self, double x, double reach)
{
  sp_map_strips_touch (self->strips, &self->fit, x - reach, x + reach);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_middle (SpPathMap *self, double middle)
{
  guint world = sp_trail_find_region (self->trail, middle);

  self->middle = middle;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (world != self->world_in_view)
    {
      self->world_in_view = world;
      g_signal_emit (self, signals[SCROLLED], 0);
    }
}

static void
set_head (SpPathMap *self, double head)
{
  double from = sp_trail_get_point (self->trail, self->head).x;
  double to = sp_trail_get_point (self->trail, head).x;

  if (head != self->head)
    touch (self, (from + to) / 2,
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
          touch (self, sp_trail_get_region (self->trail, i)->nest.x, SP_NEST_REACH);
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

static void
arrive (SpPathMap *self)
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
    arrive (self);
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
static void
aim_at_chosen (SpPathMap *self)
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
}

void
sp_path_map_choose (SpPathMap *self, const SpStop *stop)
{
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  GtkWidget *button;

  touch (self, sp_trail_locate_stop (self->trail, self->chosen).x, SP_MARKER_REACH);
  self->chosen = (guint) (stop - self->journey->stops);
  touch (self, sp_trail_locate_stop (self->trail, self->chosen).x, SP_MARKER_REACH);
  button = sp_path_map_select_button (self);
  if (has_focus)
    gtk_widget_grab_focus (button);
  aim_at_chosen (self);
  set_off (self);
  g_signal_emit (self, signals[CHOSEN], 0);
}

void
sp_path_map_turn_world (SpPathMap *self, int step)
{
  int from = (int) sp_trail_find_region (self->trail, self->wanted_middle);

  if (from + step >= 0 && from + step < (int) self->journey->n_worlds)
    sp_path_map_choose (
        self, sp_journey_find_in_world (self->journey, &self->journey->worlds[from + step]));
}

void
sp_path_map_play_ending (SpPathMap *self)
{
  guint region = get_chosen_region (self);

  self->regions[region].hatching = 0;
  touch (self, sp_trail_get_region (self->trail, region)->nest.x, SP_NEST_REACH);
  set_head (self, g_array_index (self->trail->stops, double, self->chosen) - SP_WAITING_DISTANCE);
  set_off (self);
}

void
sp_path_map_activate (SpPathMap *self)
{
  g_signal_emit (self, signals[ACTIVATED], 0);
}

static SpMarker
get_marker (const SpStop *stop)
{
  SpMarkerKind kind = stop->state == SP_STOP_LOCKED ? SP_MARKER_LOCKED
                      : stop->state == SP_STOP_OPEN ? SP_MARKER_OPEN
                                                    : SP_MARKER_WON + stop->medal;

  return (SpMarker){ kind, stop->number, stop->rules->kind == SP_KIND_TRIAL };
}

static void
drop_journey (SpPathMap *self)
{
  g_clear_pointer (&self->markers, g_free);
  g_clear_pointer (&self->regions, g_free);
  g_clear_pointer (&self->journey, sp_journey_free);
}

void
sp_path_map_take_journey (SpPathMap *self, SpJourney *journey, const SpStop *stop)
{
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (self->journey == NULL || self->journey->catalog != journey->catalog)
    {
      g_clear_pointer (&self->trail, sp_trail_free);
      self->trail = sp_trail_new (sp_catalog_get_worlds (journey->catalog));
      sp_map_strips_forget (self->strips);
    }
  sp_path_map_remove_buttons (self);
  drop_journey (self);

  self->journey = journey;
  self->markers = g_new (SpMarker, journey->n_stops);
  self->regions = g_new (SpRegionState, journey->n_worlds);
  for (guint i = 0; i < journey->n_stops; i++)
    self->markers[i] = get_marker (&journey->stops[i]);
  for (guint i = 0; i < journey->n_worlds; i++)
    self->regions[i] = (SpRegionState){ journey->worlds[i].is_open, 0 };
  self->chosen = (guint) (stop - journey->stops);
  self->world_in_view = get_chosen_region (self);

  touch (self, 0, INFINITY);
  aim_at_chosen (self);
  arrive (self);
  if (has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

const SpJourney *
sp_path_map_get_journey (SpPathMap *self)
{
  return self->journey;
}

const SpStop *
sp_path_map_get_chosen (SpPathMap *self)
{
  return self->journey != NULL ? &self->journey->stops[self->chosen] : NULL;
}

const SpWorldProgress *
sp_path_map_get_world_in_view (SpPathMap *self)
{
  return &self->journey->worlds[self->world_in_view];
}

void
sp_path_map_set_look (SpPathMap *self, const SpTheme *theme, gboolean is_night)
{
  if (is_night != self->is_night)
    sp_map_strips_forget (self->strips);
  self->theme = sp_theme_copy_look (theme);
  self->is_night = is_night;
  touch (self, 0, INFINITY);
}

void
sp_path_map_set_up (SpPathMap *self, GSettings *settings, GtkWidget *cover)
{
  self->settings = settings;
  self->cover = cover;
}

/* The trail lies just above the cover. */
static SpMapFit
fit_map (SpPathMap *self, int width, int height)
{
  int covered;
  double room;
  double zoom;
  double spare;

  gtk_widget_measure (self->cover, GTK_ORIENTATION_VERTICAL, -1, NULL, &covered, NULL, NULL);
  room = MAX (1, height - covered);
  zoom = MAX (LEAST_ZOOM, MIN (room / SP_TRAIL_HEIGHT, (double) width / LEAST_LENGTH_IN_VIEW));
  spare = room / zoom - SP_TRAIL_HEIGHT;
  return (SpMapFit){ zoom, -MIN (spare, MAX (spare / 2, HEADING_ROOM / zoom)), height,
                     gtk_widget_get_scale_factor (GTK_WIDGET (self)) };
}

static void
sp_path_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpPathMap *self = SP_PATH_MAP (widget);
  SpMapFit fit = fit_map (self, width, height);

  if (fit.zoom != self->fit.zoom || fit.top != self->fit.top || fit.height != self->fit.height
      || fit.scale_factor != self->fit.scale_factor)
    {
      sp_map_strips_forget (self->strips);
      gtk_widget_queue_draw (widget);
    }
  self->fit = fit;
  if (self->journey != NULL)
    sp_path_map_lay_buttons (self);
}

static void
sp_path_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpPathMap *self = SP_PATH_MAP (widget);
  const SpProgressScene scene = { self->trail,  self->markers, self->regions,
                                  &self->theme, self->chosen,  self->head };

  if (self->journey != NULL && self->fit.height > 0)
    sp_map_strips_snapshot (self->strips, snapshot, &scene, &self->fit, self->is_night,
                            sp_path_map_get_scroll (self), gtk_widget_get_width (widget));
  GTK_WIDGET_CLASS (sp_path_map_parent_class)->snapshot (widget, snapshot);
}

/* Its pictures are several megabytes, which a run has no use for. */
static void
sp_path_map_unmap (GtkWidget *widget)
{
  SpPathMap *self = SP_PATH_MAP (widget);

  GTK_WIDGET_CLASS (sp_path_map_parent_class)->unmap (widget);
  if (self->frame_callback != 0)
    arrive (self);
  sp_map_strips_forget (self->strips);
}

static gboolean
sp_path_map_grab_focus (GtkWidget *widget)
{
  SpPathMap *self = SP_PATH_MAP (widget);

  return self->journey != NULL && gtk_widget_grab_focus (sp_path_map_select_button (self));
}

static void
sp_path_map_dispose (GObject *object)
{
  sp_path_map_remove_buttons (SP_PATH_MAP (object));

  G_OBJECT_CLASS (sp_path_map_parent_class)->dispose (object);
}

static void
sp_path_map_finalize (GObject *object)
{
  SpPathMap *self = SP_PATH_MAP (object);

  g_clear_pointer (&self->trail, sp_trail_free);
  drop_journey (self);
  sp_map_strips_free (self->strips);

  G_OBJECT_CLASS (sp_path_map_parent_class)->finalize (object);
}

static void
sp_path_map_class_init (SpPathMapClass *klass)
{
  static const char *const signal_names[N_SIGNALS] = { "chosen", "activated", "scrolled" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_path_map_dispose;
  G_OBJECT_CLASS (klass)->finalize = sp_path_map_finalize;
  widget_class->size_allocate = sp_path_map_size_allocate;
  widget_class->snapshot = sp_path_map_snapshot;
  widget_class->unmap = sp_path_map_unmap;
  widget_class->grab_focus = sp_path_map_grab_focus;
  widget_class->focus = sp_path_map_focus;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (signal_names[i], SP_TYPE_PATH_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "pathmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
sp_path_map_init (SpPathMap *self)
{
  self->strips = sp_map_strips_new ();
  self->fit.zoom = 1;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  sp_path_map_add_input (self);
}
