/* The pictures of the map that are in view: upright strips, each painted when it first shows.
 *
 * A strip keeps its scenery apart, so a moving snake repaints only itself and the stops near it.
 */

#pragma once

#include "paint/path/sp-progress-art.h"

#include <gtk/gtk.h>

/* How the map lies in a widget. */
typedef struct
{
  double zoom; /* the widget's units to one of the map's */
  double top;  /* the map's y at the top of the widget */
  int height;
  int scale_factor;
} SpMapFit;

typedef struct _SpMapStrips SpMapStrips;

SpMapStrips *sp_map_strips_new (void);
void sp_map_strips_free (SpMapStrips *strips);

/* After the trail, the fit or the time of day has changed. */
void sp_map_strips_forget (SpMapStrips *strips);
/* After the progress scene has changed between these, which are in the map's units. */
void sp_map_strips_touch (SpMapStrips *strips, const SpMapFit *fit, double left, double right);

/* Starts to paint, on other threads, what a snapshot will need. Forget it before freeing @trail. */
void sp_map_strips_prepare (SpMapStrips *strips, const SpTrail *trail, const SpMapFit *fit,
                            gboolean is_night, int scroll, int width);
/* Shows @width of the widget's units, from @scroll on. */
void sp_map_strips_snapshot (SpMapStrips *strips, GtkSnapshot *snapshot,
                             const SpProgressScene *scene, const SpMapFit *fit, gboolean is_night,
                             int scroll, int width);
