/* Keys and gamepads: to the session first while a run is showing, and then to the widgets. */

#include "app/sp-window-private.h"

#include "app/common/sp-keys.h"
#include "app/run/sp-run-page.h"
#include "app/sp-pad-navigation.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

static gboolean
run_has_input (SpWindow *self)
{
  return sp_window_shows_run (self) && sp_find_open_popover (GTK_WINDOW (self)) == NULL;
}

/* Whether a card with buttons is up, among which steering moves the focus. */
static gboolean
shows_buttons (SpWindow *self)
{
  SpPhase phase = sp_run_get_phase (sp_session_get_run (self->session));

  return phase == SP_PHASE_PAUSED
         || (phase == SP_PHASE_OVER && !sp_session_get_status (self->session).in_series);
}

static void
move_among_buttons (SpWindow *self, SpDirection direction)
{
  GtkWidget *page = self->pages[SP_SCREEN_GAME];
  gboolean forward = direction == SP_DIRECTION_DOWN || direction == SP_DIRECTION_RIGHT;

  gtk_window_set_focus_visible (GTK_WINDOW (self), TRUE);
  sp_run_page_move_focus (SP_RUN_PAGE (page), forward);
}

static gboolean
offer (SpWindow *self, const SpInput *input)
{
  if (sp_session_handle_input (self->session, input, g_get_monotonic_time ()))
    return TRUE;

  if (input->type == SP_INPUT_STEER && shows_buttons (self))
    move_among_buttons (self, input->direction);
  return input->type == SP_INPUT_STEER;
}

static gboolean
handle_run_key (SpWindow *self, const SpKeyPress *key, gboolean repeated)
{
  SpRun *run = sp_session_get_run (self->session);
  SpPhase phase = sp_run_get_phase (run);
  SpInput input =
      sp_key_read (key, sp_context_get_settings (self->context), sp_run_get_match (run));
  gboolean is_shortcut =
      input.type == SP_INPUT_OTHER
      && (sp_key_is_chord (key) || (key->keyval >= GDK_KEY_F1 && key->keyval <= GDK_KEY_F12));

  if (repeated && input.type != SP_INPUT_UNDO)
    return GDK_EVENT_STOP;
  if (offer (self, &input))
    return !is_shortcut;
  if (is_shortcut)
    return GDK_EVENT_PROPAGATE;

  if (input.type == SP_INPUT_OTHER && sp_key_get_letter (key) == GDK_KEY_v
      && sp_session_get_status (self->session).can_show_solution)
    {
      sp_session_show_solution (self->session, g_get_monotonic_time ());
      return GDK_EVENT_STOP;
    }
  /* While the snake moves, no key may reach a button. */
  return phase == SP_PHASE_PLAYING || phase == SP_PHASE_RESUMING;
}

static gboolean
on_key_pressed (SpWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  const SpKeyPress key = { keyval, keycode, state };
  gboolean repeated = !g_hash_table_add (self->held_keys, GUINT_TO_POINTER (keycode));
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller))
      || keyval == GDK_KEY_Caps_Lock || keyval == GDK_KEY_Num_Lock)
    return GDK_EVENT_PROPAGATE;
  if (run_has_input (self) && (!GTK_IS_TEXT (focus) || keyval == GDK_KEY_Escape))
    return handle_run_key (self, &key, repeated);

  /* A key that is held must not go through one screen after another. */
  return repeated
         && (keyval == GDK_KEY_Escape || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter);
}

static void
on_key_released (SpWindow *self, guint keyval, guint keycode)
{
  g_hash_table_remove (self->held_keys, GUINT_TO_POINTER (keycode));
}

static SpInput
read_pad (SpWindow *self, guint seat, SpPadCommand command)
{
  static const SpInput meanings[] = {
    [SP_PAD_UP] = { SP_INPUT_STEER, SP_DIRECTION_UP, SP_SEAT_GAMEPAD, 0 },
    [SP_PAD_DOWN] = { SP_INPUT_STEER, SP_DIRECTION_DOWN, SP_SEAT_GAMEPAD, 0 },
    [SP_PAD_LEFT] = { SP_INPUT_STEER, SP_DIRECTION_LEFT, SP_SEAT_GAMEPAD, 0 },
    [SP_PAD_RIGHT] = { SP_INPUT_STEER, SP_DIRECTION_RIGHT, SP_SEAT_GAMEPAD, 0 },
    [SP_PAD_CONFIRM] = { .type = SP_INPUT_START },
    [SP_PAD_BACK] = { .type = SP_INPUT_BACK },
    [SP_PAD_START] = { .type = SP_INPUT_PAUSE },
    [SP_PAD_PREVIOUS_PAGE] = { .type = SP_INPUT_PREVIOUS_SNAKE },
    [SP_PAD_NEXT_PAGE] = { .type = SP_INPUT_NEXT_SNAKE },
    [SP_PAD_HINT] = { .type = SP_INPUT_HINT },
  };
  SpPhase phase = sp_run_get_phase (sp_session_get_run (self->session));
  SpInput input = meanings[command];

  input.pad = seat;
  if (command == SP_PAD_START && phase == SP_PHASE_READY)
    input.type = SP_INPUT_START;
  else if (command == SP_PAD_CONFIRM && phase == SP_PHASE_PAUSED)
    input.type = SP_INPUT_OTHER; /* it presses the button that has the focus */
  else if (command == SP_PAD_CONFIRM && !shows_buttons (self)
           && (phase == SP_PHASE_PLAYING || sp_session_get_status (self->session).can_undo))
    input.type = SP_INPUT_UNDO;
  return input;
}

static void
press_shoulder (SpWindow *self, int step)
{
  GtkWidget *editor = self->pages[SP_SCREEN_EDITOR];

  if (sp_session_get_screen (self->session) == SP_SCREEN_MENU)
    gtk_widget_activate_action (self->pages[SP_SCREEN_MENU], "home.turn-page", "i", step);
  else if (editor != NULL && gtk_widget_get_mapped (editor))
    gtk_widget_activate_action (editor, "editor.step-tool", "i", step);
}

static void
on_pad_command (SpWindow *self, guint seat, SpPadCommand command)
{
  gboolean is_active = gtk_window_is_active (GTK_WINDOW (self));

  if (sp_find_active_window () != NULL)
    sp_idle_guard_note_pad (self->idle_guard);
  if (is_active && run_has_input (self))
    {
      SpInput input = read_pad (self, seat, command);

      if (offer (self, &input) || command != SP_PAD_CONFIRM)
        return;
    }

  if (is_active && (command == SP_PAD_PREVIOUS_PAGE || command == SP_PAD_NEXT_PAGE))
    press_shoulder (self, command == SP_PAD_NEXT_PAGE ? 1 : -1);
  else
    sp_pad_navigate (command);
}

static void
on_pad_repeated (SpWindow *self, SpPadCommand command)
{
  if (!gtk_window_is_active (GTK_WINDOW (self)) || !run_has_input (self))
    sp_pad_navigate (command);
}

static const SpMatch *
get_match (SpWindow *self)
{
  SpRun *run = sp_session_get_run (self->session);

  return run != NULL ? sp_run_get_match (run) : NULL;
}

static void
call_for_pad (SpWindow *self)
{
  SpInput next = { .source = SP_SEAT_GAMEPAD, .pad = sp_gamepads_find_free_seat (self->gamepads) };
  g_autofree char *text = NULL;

  if (next.pad == SP_NO_SEAT)
    return;
  text = g_strdup_printf (_ ("Player %d: press a button on your gamepad"),
                          sp_match_find_snake (get_match (self), &next) + 1);
  sp_context_say (self->context, text);
}

static void
on_pad_seated (SpWindow *self)
{
  if (sp_gamepads_find_free_seat (self->gamepads) == SP_NO_SEAT)
    sp_context_say (self->context, _ ("Every gamepad has its seat"));
  call_for_pad (self);
}

static void
on_pad_unplugged (SpWindow *self)
{
  sp_window_pause (self);
  call_for_pad (self);
}

void
sp_window_seat_pads (SpWindow *self)
{
  const SpMatch *match = get_match (self);
  /* Someone who plays alone has every control, so that even a pad without a seat steers. */
  gboolean needs_seats =
      match != NULL
      && sp_match_find_snake (match, &(SpInput){ .source = SP_SEAT_GAMEPAD, .pad = SP_NO_SEAT })
             < 0;

  if (sp_gamepads_offer_seats (self->gamepads,
                               needs_seats ? sp_match_count_seats (match, SP_SEAT_GAMEPAD) : 0))
    call_for_pad (self);
}

void
sp_window_add_input (SpWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  /* A focused button would otherwise take Space, and the arrows would move the focus. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->gamepads = sp_gamepads_new ();
  g_signal_connect_swapped (self->gamepads, "command", G_CALLBACK (on_pad_command), self);
  g_signal_connect_swapped (self->gamepads, "repeated", G_CALLBACK (on_pad_repeated), self);
  g_signal_connect_swapped (self->gamepads, "unplugged", G_CALLBACK (on_pad_unplugged), self);
  g_signal_connect_swapped (self->gamepads, "seated", G_CALLBACK (on_pad_seated), self);
}
