#include "app/path/sp-path-map-private.h"

#define LEAST_ZOOM 0.52
/* However tall the view is, it shows this much of the map's length. */
#define LEAST_LENGTH_IN_VIEW 430
/* The first of any spare height goes to the sky, where the world's heading is. */
#define HEADING_ROOM 100

enum
{
  CHOSEN,
  ACTIVATED,
  SCROLLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpPathMap, sp_path_map, GTK_TYPE_WIDGET)

void
sp_path_map_choose (SpPathMap *self, const SpStop *stop)
{
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  GtkWidget *button;

  sp_path_map_touch (self, sp_trail_locate_stop (self->trail, self->chosen).x, SP_MARKER_REACH);
  self->chosen = (guint) (stop - self->journey->stops);
  sp_path_map_touch (self, sp_trail_locate_stop (self->trail, self->chosen).x, SP_MARKER_REACH);
  button = sp_path_map_select_button (self);
  if (has_focus)
    gtk_widget_grab_focus (button);
  sp_path_map_go_to_chosen (self);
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
      sp_map_strips_forget (self->strips);
      g_clear_pointer (&self->trail, sp_trail_free);
      self->trail = sp_trail_new (sp_catalog_get_worlds (journey->catalog));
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
  self->world_in_view = (guint) (stop->world - journey->worlds);

  sp_path_map_touch (self, 0, INFINITY);
  sp_path_map_go_to_chosen (self);
  sp_path_map_arrive (self);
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
  sp_path_map_touch (self, 0, INFINITY);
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
  if (self->journey == NULL)
    return;

  if (height > 0)
    sp_map_strips_prepare (self->strips, self->trail, &self->fit, self->is_night,
                           sp_path_map_get_scroll (self), width);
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
    sp_path_map_arrive (self);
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

  sp_map_strips_free (self->strips);
  g_clear_pointer (&self->trail, sp_trail_free);
  drop_journey (self);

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
