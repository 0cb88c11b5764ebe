/* Shared by the files of SpPathMap. */

#pragma once

#include "app/path/sp-map-strips.h"
#include "app/path/sp-path-map.h"

struct _SpPathMap
{
  GtkWidget parent_instance;

  SpJourney *journey; /* NULL at first, and then so are the next three */
  SpTrail *trail;
  SpMarker *markers;
  SpRegionState *regions;
  guint chosen;
  guint world_in_view;

  SpTheme theme;
  gboolean is_night;
  GSettings *settings;
  GtkWidget *cover;
  SpMapFit fit;
  SpMapStrips *strips;

  /* In the map's units: the x in the middle of the view, and the place of the snake's head. */
  double middle;
  double wanted_middle;
  double head;
  double wanted_head;
  guint frame_callback;
  gint64 last_frame;
  double dragged_from;
};

/* sp-path-map.c */
void sp_path_map_activate (SpPathMap *self);

/* sp-path-map-motion.c */
/* The left edge of the view, in the widget's units. */
int sp_path_map_get_scroll (SpPathMap *self);
void sp_path_map_scroll_to (SpPathMap *self, double middle, gboolean glide);
void sp_path_map_go_to_chosen (SpPathMap *self);
/* Ends all motion where it was going. */
void sp_path_map_arrive (SpPathMap *self);
/* Has the stops and the snake painted again within @reach of @x. */
void sp_path_map_touch (SpPathMap *self, double x, double reach);

/* sp-path-map-input.c */
void sp_path_map_add_input (SpPathMap *self);
gboolean sp_path_map_focus (GtkWidget *widget, GtkDirectionType direction);

/* sp-path-map-stops.c: a button lies over each stop in view, and over the chosen one. */
void sp_path_map_lay_buttons (SpPathMap *self);
void sp_path_map_remove_buttons (SpPathMap *self);
/* Makes the chosen stop's button the selected one, and returns it. */
GtkWidget *sp_path_map_select_button (SpPathMap *self);
