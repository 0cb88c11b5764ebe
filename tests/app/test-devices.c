/* The main window with a gamepad and with sound. Neither device can be faked from outside, so the
 * window runs inside this process. */

#include "app/gamepad/sp-gamepads-private.h"
#include "app/sp-test-pad.h"
#include "config.h"
#include "window/harness/sp-test-window.h"

#include <linux/input-event-codes.h>
#include <string.h>

SpWindow *window;
static guint n_idle_holds;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
guint __wrap_gtk_application_inhibit (GtkApplication *application, GtkWindow *held,
                                      GtkApplicationInhibitFlags flags, const char *reason);
void __wrap_gtk_application_uninhibit (GtkApplication *application, guint cookie);

guint
__wrap_gtk_application_inhibit (GtkApplication *application, GtkWindow *held,
                                GtkApplicationInhibitFlags flags, const char *reason)
{
  g_assert_cmpint (flags, ==, GTK_APPLICATION_INHIBIT_IDLE);
  return ++n_idle_holds;
}

void
__wrap_gtk_application_uninhibit (GtkApplication *application, guint cookie)
{
  g_assert_cmpuint (cookie, ==, n_idle_holds--);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

void
sp_test_push (const char *buttons)
{
  static const char commands[] = "?UDLRABS<>Y";

  for (; *buttons != '\0'; buttons++)
    g_signal_emit_by_name (window->gamepads, "command", SP_NO_SEAT,
                           (guint) (strchr (commands, *buttons) - commands));
}

static void
hold (SpPadCommand direction)
{
  g_signal_emit_by_name (window->gamepads, "repeated", direction);
}

static gboolean
is_in_phase (SpPhase phase)
{
  SpRun *run = sp_session_get_run (window->session);

  return run != NULL && sp_run_get_phase (run) == phase;
}

static const SpGame *
get_game (void)
{
  return sp_run_get_game (sp_session_get_run (window->session));
}

gboolean
sp_test_focus_is_in (GType type)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return focus != NULL && gtk_widget_get_ancestor (focus, type) != NULL;
}

/* It comes first, since the screen stays on for minutes after any use of the pad. */
static void
test_screen_stays_on (void)
{
  g_assert_true (sp_session_play (window->session, "novice", NULL, NULL));
  g_assert_cmpuint (n_idle_holds, ==, 0);
  sp_context_send (window->context, SP_INPUT_START);
  g_assert_cmpuint (n_idle_holds, ==, 1);
  sp_session_advance (window->session, sp_session_get_deadline (window->session));
  sp_context_send (window->context, SP_INPUT_PAUSE);
  g_assert_cmpuint (n_idle_holds, ==, 0);

  sp_context_send (window->context, SP_INPUT_BACK);
  sp_context_send (window->context, SP_INPUT_BACK);
  sp_session_watch (window->session, sp_session_get_report (window->session)->replay,
                    g_get_monotonic_time ());
  g_assert_cmpuint (n_idle_holds, ==, 1);
  sp_playback_set_playing (sp_session_get_playback (window->session), FALSE,
                           g_get_monotonic_time ());
  g_assert_cmpuint (n_idle_holds, ==, 0);

  sp_context_open (window->context, SP_SCREEN_MENU);
  sp_test_push ("Y");
  g_assert_cmpuint (n_idle_holds, ==, 1);
}

static void
test_pads_take_seats (void)
{
  static const char *const pads[] = { "first", "second" };
  const SpLaunch launch = {
    .mode = &sp_versus_mode,
    .rules = sp_catalog_get_arenas (sp_context_get_catalog (window->context))->pdata[0],
    .seats = { SP_SEAT_GAMEPAD, SP_SEAT_GAMEPAD },
  };

  sp_gamepads_plug (window->gamepads, pads[0]);
  sp_gamepads_plug (window->gamepads, pads[1]);
  g_assert_true (sp_session_start (window->session, &launch, NULL));
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Player 1: press a button*");
  sp_gamepads_press_button (window->gamepads, pads[1], BTN_A);
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Player 2: press a button*");
  sp_gamepads_press_button (window->gamepads, pads[0], BTN_A);
  g_assert_true (is_in_phase (SP_PHASE_READY));

  sp_gamepads_press_button (window->gamepads, pads[0], BTN_A);
  sp_gamepads_press_button (window->gamepads, pads[1], BTN_DPAD_UP);
  sp_gamepads_press_button (window->gamepads, pads[1], BTN_DPAD_LEFT);
  g_assert_cmpuint (get_game ()->snakes[0].n_queued, >, 0);
  g_assert_cmpuint (get_game ()->snakes[1].n_queued, ==, 0);

  sp_gamepads_unplug (window->gamepads, pads[1]);
  g_assert_true (is_in_phase (SP_PHASE_PAUSED));
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Player 1: press a button*");
  sp_session_leave (window->session);
}

static void
test_pad_plays (void)
{
  sp_test_push ("DDDDDU");
  g_assert_cmpstr (sp_session_get_cursor (window->session, SP_SCREEN_MENU), ==, "easy");
  hold (SP_PAD_DOWN);
  g_assert_cmpstr (sp_session_get_cursor (window->session, SP_SCREEN_MENU), ==, "medium");
  sp_test_push ("UA");
  sp_test_wait_until (is_in_phase (SP_PHASE_READY));

  sp_test_push ("AU");
  hold (SP_PAD_LEFT);
  g_assert_cmpint (sp_snake_get_intent (&get_game ()->snakes[0]), ==, SP_DIRECTION_UP);
  g_assert_cmpuint (get_game ()->snakes[0].n_queued, ==, 1);
  sp_test_push ("S");
  g_assert_true (is_in_phase (SP_PHASE_PAUSED));
  sp_test_push ("DA");
  sp_test_wait_until (is_in_phase (SP_PHASE_READY));

  sp_test_push ("A");
  g_signal_emit_by_name (window->gamepads, "unplugged");
  g_assert_true (is_in_phase (SP_PHASE_PAUSED));
  sp_test_push ("BB");
  g_assert_cmpint (get_game ()->cause, ==, SP_CAUSE_FORFEIT);
  sp_test_wait_until (
      !sp_run_is_guarding (sp_session_get_run (window->session), g_get_monotonic_time ()));
  sp_test_push ("B");
  g_assert_cmpint (sp_session_get_screen (window->session), ==, SP_SCREEN_MENU);
}

static void
test_pad_reaches_other_windows (void)
{
  sp_test_push ("S");
  sp_test_wait_until (sp_test_focus_is_in (GTK_TYPE_POPOVER));
  sp_test_sync ();
  sp_test_push ("B");
  sp_test_wait_until (!sp_test_focus_is_in (GTK_TYPE_POPOVER));
  /* These presses do not go through X, which must catch up with the menu between them. */
  sp_test_sync ();

  sp_test_push ("S");
  sp_test_wait_until (sp_test_focus_is_in (GTK_TYPE_POPOVER));
  sp_test_push ("DA");
  sp_test_wait_until (window->sides[SP_SIDE_LEADERBOARDS] != NULL
                      && gtk_window_is_active (window->sides[SP_SIDE_LEADERBOARDS]));
  sp_test_push ("B");
  sp_test_wait_until (sp_test_count_windows () == 1);
}

static void
test_pad_edits (void)
{
  sp_context_open (window->context, SP_SCREEN_EDITOR);
  sp_test_wait_until (gtk_window_is_active (GTK_WINDOW (window))
                      && sp_test_a11y_exists (SP_TEST_ANY_ROLE, "Floor, column 8, row 6*"));
  sp_test_push (">>>>ALUALD");
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "Floor, column 6, row 6. Tool: Snake");
  sp_test_push ("RU");
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "Body, column 7, row 5*");
  sp_test_push ("UL<<<<<A");
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "Mine, column 6, row 4. Tool: Mine");

  for (guint i = 0; i < 2; i++)
    gtk_widget_activate_action (window->pages[SP_SCREEN_EDITOR], "editor.undo", NULL);
  sp_test_push ("B");
  sp_test_wait_until (sp_session_get_screen (window->session) == SP_SCREEN_MENU);
}

static void
test_pad_plays_a_puzzle (void)
{
  g_autoptr (SpCatalog) catalog = sp_catalog_lay_text (
      sp_context_get_catalog (window->context), "pair.json",
      "{\"challenges\": {\"my-pair\": {\"board\": {\"map\": [\"..>...>..X\", \"##########\"]},"
      " \"speed\": {\"on_key\": true}, \"twists\": {\"gravity\": true}, \"goal\": {\"exit\": "
      "true}}}}",
      -1);
  SpRun *run;

  sp_session_start (
      window->session,
      &(SpLaunch){ .mode = &sp_test_mode, .rules = sp_catalog_find_rules (catalog, "my-pair") },
      NULL);
  run = sp_session_get_run (window->session);
  sp_test_wait_until (gtk_window_is_active (GTK_WINDOW (window)));

  sp_test_push (">R");
  g_assert_cmpuint (sp_snake_get_head (&get_game ()->snakes[1]), ==, 7);
  sp_test_push ("A<");
  g_assert_cmpuint (get_game ()->tick, ==, 0);
  g_assert_cmpuint (sp_run_get_chosen_snake (run), ==, 0);
  sp_test_push ("Y");
  sp_test_wait_until (sp_run_get_hint (run) != NULL);
  g_assert_cmpint (sp_run_get_hint (run)->way, ==, SP_DIRECTION_RIGHT);
  sp_test_push ("B");
  sp_session_leave (window->session);
}

static void
note_sound (const char *domain, GLogLevelFlags level, const char *message, gpointer heard)
{
  g_async_queue_push (heard, g_strdup (message));
}

static gboolean
was_tried (GAsyncQueue *tried, const char *sound)
{
  g_autofree char *message = g_async_queue_try_pop (tried);

  return message != NULL && strstr (message, sound) != NULL;
}

/* There is no sound device, so each sound shows as the player's note that it failed. */
static void
test_sounds (void)
{
  GAsyncQueue *tried = g_async_queue_new_full (g_free);
  const SpRules *rules;

  if (!SP_HAVE_SOUND)
    {
      g_test_skip ("Built without sound");
      return;
    }

  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, note_sound, tried);
  g_settings_set_boolean (sp_context_get_settings (window->context), "assist-on-key", TRUE);
  g_assert_true (sp_session_play (window->session, "round-the-block", NULL, NULL));
  sp_test_wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  rules = get_game ()->rules;

  sp_test_push ("A");
  for (const char *move = rules->solution; *move != '\0'; move++)
    {
      sp_test_push ((char[]){ *move, '\0' });
      if (get_game ()->snakes[0].eaten == 1
          && sp_snake_get_segment (&get_game ()->snakes[0], 0)->fed)
        sp_test_wait_until (was_tried (tried, "eat"));
    }
  sp_test_wait_until (was_tried (tried, "win"));
  sp_test_wait_until (was_tried (tried, "unlock"));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;
  g_autoptr (SpContentWatcher) watcher = NULL;
  g_autoptr (SpContext) context = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_setenv ("XDG_DATA_HOME", sp_test_desktop_get_folder (), TRUE);
  g_setenv ("CANBERRA_DRIVER", "alsa", TRUE);
  g_setenv ("ALSA_CONFIG_PATH", "/dev/null", TRUE);
  if (g_getenv ("TRY_WAYLAND") != NULL)
    {
      g_setenv ("WAYLAND_DISPLAY", g_getenv ("TRY_WAYLAND"), TRUE);
      g_setenv ("GDK_BACKEND", "wayland", TRUE);
    }

  application = adw_application_new (SP_APPLICATION_ID, G_APPLICATION_DEFAULT_FLAGS);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  watcher = sp_watch_content (NULL);
  context = sp_context_new (watcher, NULL);
  g_settings_set_string (sp_context_get_settings (context), "home-page", "quick-play");
  window = sp_window_new (GTK_APPLICATION (application), context);
  gtk_window_present (GTK_WINDOW (window));
  sp_test_wait_until (gtk_window_is_active (GTK_WINDOW (window)));

  g_test_add_func ("/devices/screen-stays-on", test_screen_stays_on);
  g_test_add_func ("/devices/pad-plays", test_pad_plays);
  g_test_add_func ("/devices/pad-reaches-other-windows", test_pad_reaches_other_windows);
  g_test_add_func ("/devices/pad-edits", test_pad_edits);
  g_test_add_func ("/devices/pad-plays-a-puzzle", test_pad_plays_a_puzzle);
  g_test_add_func ("/devices/pads-take-seats", test_pads_take_seats);
  sp_test_add_pad_menu_cases ();
  g_test_add_func ("/devices/sounds", test_sounds);
  status = g_test_run ();
  gtk_window_destroy (GTK_WINDOW (window));
  return status;
}
