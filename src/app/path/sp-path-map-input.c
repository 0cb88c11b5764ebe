/* Keys and a pad choose a stop. The wheel and a drag only look round. */

#include "app/path/sp-path-map-private.h"

#include "app/common/sp-keys.h"

#define WHEEL_STEP 130
/* A flick carries on as far as it would go in this time. */
#define FLICK_SECONDS 0.22

static void
step (SpPathMap *self, int by)
{
  int index = CLAMP ((int) self->chosen + by, 0, (int) self->journey->n_stops - 1);

  sp_path_map_choose (self, &self->journey->stops[index]);
}

static gboolean
on_key_pressed (SpPathMap *self, guint keyval, guint keycode, GdkModifierType state)
{
  const SpKeyPress key = { keyval, keycode, state };
  SpInput input = sp_key_read (&key, self->settings, NULL);

  if (sp_key_is_chord (&key))
    return GDK_EVENT_PROPAGATE;

  if (input.type == SP_INPUT_STEER)
    step (self,
          input.direction == SP_DIRECTION_RIGHT || input.direction == SP_DIRECTION_DOWN ? 1 : -1);
  else if (keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_Page_Up)
    sp_path_map_turn_world (self, keyval == GDK_KEY_Page_Down ? 1 : -1);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    step (self, (int) self->journey->n_stops * (keyval == GDK_KEY_End ? 1 : -1));
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    sp_path_map_activate (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The map is one stop for Tab. Only a pad gets here with a direction. */
gboolean
sp_path_map_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);
  if (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT)
    return FALSE;

  step (SP_PATH_MAP (widget), direction == GTK_DIR_RIGHT ? 1 : -1);
  return TRUE;
}

/* Where the view really is, since it stops short of a stop near an end of the map. */
static double
get_middle (SpPathMap *self)
{
  return (sp_path_map_get_scroll (self) + gtk_widget_get_width (GTK_WIDGET (self)) / 2.0)
         / self->fit.zoom;
}

static gboolean
on_scroll (SpPathMap *self, double across, double down, GtkEventControllerScroll *controller)
{
  double from = self->frame_callback != 0 ? self->wanted_middle : get_middle (self);

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL)
    sp_path_map_scroll_to (self, from + (across + down) * WHEEL_STEP, TRUE);
  else
    sp_path_map_scroll_to (self, from + 2 * (across + down) / self->fit.zoom, FALSE);
  return GDK_EVENT_STOP;
}

static void
on_drag_begin (SpPathMap *self)
{
  self->dragged_from = get_middle (self);
}

static void
on_drag_update (SpPathMap *self, double across, double down, GtkGesture *drag)
{
  if (gtk_gesture_get_sequence_state (drag, gtk_gesture_get_last_updated_sequence (drag))
          != GTK_EVENT_SEQUENCE_CLAIMED
      && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) across, 0))
    return;

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  sp_path_map_scroll_to (self, self->dragged_from - across / self->fit.zoom, FALSE);
}

static void
on_swipe (SpPathMap *self, double across)
{
  if (self->frame_callback == 0 && get_middle (self) != self->dragged_from)
    sp_path_map_scroll_to (self, self->middle - FLICK_SECONDS * across / self->fit.zoom, TRUE);
}

void
sp_path_map_add_input (SpPathMap *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *swipe = gtk_gesture_swipe_new ();
  GtkEventController *all[] = { keys, wheel, GTK_EVENT_CONTROLLER (drag),
                                GTK_EVENT_CONTROLLER (swipe) };

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (swipe, "swipe", G_CALLBACK (on_swipe), self);
  /* Ahead of the buttons, which would take Enter late and a drag for a click. */
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    {
      gtk_event_controller_set_propagation_phase (all[i], GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (GTK_WIDGET (self), all[i]);
    }
  gtk_gesture_group (swipe, drag);
}
