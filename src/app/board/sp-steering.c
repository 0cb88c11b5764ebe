#include "app/board/sp-steering.h"

#include <math.h>

#define SWIPE_DISTANCE 24

typedef struct
{
  GtkWidget *widget;
  SpSwipeFunc *swiped;
  SpClickFunc *clicked;
  double x; /* where the last swipe ended, from where the drag began */
  double y;
  gboolean has_swiped;
  SpDirection last;
} Drag;

static SpDirection
get_main_direction (double dx, double dy)
{
  if (fabs (dx) >= fabs (dy))
    return dx >= 0 ? SP_DIRECTION_RIGHT : SP_DIRECTION_LEFT;
  return dy >= 0 ? SP_DIRECTION_DOWN : SP_DIRECTION_UP;
}

static void
on_begin (GtkGestureDrag *gesture, double x, double y, Drag *drag)
{
  drag->x = drag->y = 0;
  drag->has_swiped = FALSE;
}

static void
on_update (GtkGestureDrag *gesture, double x, double y, Drag *drag)
{
  SpDirection direction = get_main_direction (x - drag->x, y - drag->y);
  gboolean is_new = !drag->has_swiped || direction != drag->last;

  if (hypot (x - drag->x, y - drag->y) < SWIPE_DISTANCE)
    return;

  drag->x = x;
  drag->y = y;
  drag->has_swiped = TRUE;
  drag->last = direction;
  if (is_new)
    drag->swiped (drag->widget, direction);
}

static void
on_end (GtkGestureDrag *gesture, double dx, double dy, Drag *drag)
{
  double x, y;

  if (!drag->has_swiped && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    drag->clicked (drag->widget, x, y);
}

void
sp_steering_watch (GtkWidget *widget, SpSwipeFunc *swiped, SpClickFunc *clicked)
{
  GtkGesture *gesture = gtk_gesture_drag_new ();
  Drag *drag = g_new (Drag, 1);

  *drag = (Drag){ .widget = widget, .swiped = swiped, .clicked = clicked };
  g_object_set_data_full (G_OBJECT (gesture), "sp-drag", drag, g_free);
  g_signal_connect (gesture, "drag-begin", G_CALLBACK (on_begin), drag);
  g_signal_connect (gesture, "drag-update", G_CALLBACK (on_update), drag);
  g_signal_connect (gesture, "drag-end", G_CALLBACK (on_end), drag);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (gesture));
}

gboolean
sp_steering_for_click (double dx, double dy, SpDirection facing, gboolean waits,
                       SpDirection *direction)
{
  SpDirection right = sp_direction_clockwise (facing);
  double ahead = dx * sp_direction_dx (facing) + dy * sp_direction_dy (facing);
  double aside = dx * sp_direction_dx (right) + dy * sp_direction_dy (right);

  if (waits && ahead > MAX (0.5, fabs (aside)))
    *direction = facing;
  else if (fabs (aside) > 0.5)
    *direction = aside > 0 ? right : sp_direction_opposite (right);
  else
    return FALSE;
  return TRUE;
}
