/* Gamepads, from just above libmanette: a real or virtual device needs the kernel's help. */

#include "app/gamepad/sp-gamepads-private.h"

#include <linux/input-event-codes.h>
#include <math.h>

static const char *const first = "first", *const second = "second", *const third = "third";

typedef struct
{
  SpGamepads *pads;
  GString *heard;
  SpPadCommand repeated;
} Fixture;

static void
note_command (Fixture *fixture, guint seat, guint command)
{
  const char *const names[] = { "none", "up", "down", "left", "right", "confirm", "back", "start" };

  if (seat != SP_NO_SEAT)
    g_string_append_printf (fixture->heard, "%u:", seat);
  g_string_append_printf (fixture->heard, "%s ", names[command]);
}

static void
note_repeated (Fixture *fixture, guint command)
{
  fixture->repeated = command;
}

static void
note_unplugged (Fixture *fixture)
{
  g_string_append (fixture->heard, "gone ");
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->pads = sp_gamepads_new ();
  fixture->heard = g_string_new (NULL);
  g_signal_connect_swapped (fixture->pads, "command", G_CALLBACK (note_command), fixture);
  g_signal_connect_swapped (fixture->pads, "repeated", G_CALLBACK (note_repeated), fixture);
  g_signal_connect_swapped (fixture->pads, "unplugged", G_CALLBACK (note_unplugged), fixture);
  sp_gamepads_plug (fixture->pads, first);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->pads);
  g_string_free (fixture->heard, TRUE);
}

static void
move_stick (Fixture *fixture, double x, double y)
{
  sp_gamepads_move_stick (fixture->pads, first, ABS_X, x);
  sp_gamepads_move_stick (fixture->pads, first, ABS_Y, y);
}

static void
test_buttons (Fixture *fixture, gconstpointer data)
{
  const guint buttons[] = { BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT,
                            BTN_A,       BTN_B,         BTN_MODE,      BTN_START };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    sp_gamepads_press_button (fixture->pads, first, buttons[i]);
  g_assert_cmpstr (fixture->heard->str, ==, "up down left right confirm back start ");
}

static void
test_hat (Fixture *fixture, gconstpointer data)
{
  for (guint axis = ABS_HAT0X; axis <= ABS_HAT1X; axis++)
    for (int value = -1; value <= 1; value++)
      sp_gamepads_move_hat (fixture->pads, first, axis, value);
  g_assert_cmpstr (fixture->heard->str, ==, "left right up down ");
}

static void
test_dead_zone (Fixture *fixture, gconstpointer data)
{
  move_stick (fixture, 0.3, -0.4);
  sp_gamepads_move_stick (fixture->pads, first, ABS_RX, 1);
  sp_gamepads_move_stick (fixture->pads, first, ABS_Z, -1);
  g_assert_cmpstr (fixture->heard->str, ==, "");
}

static void
test_trembling (Fixture *fixture, gconstpointer data)
{
  for (guint i = 0; i < 10; i++)
    move_stick (fixture, i % 2 ? 0.5 : 0.6, 0);
  for (guint i = 0; i < 10; i++)
    move_stick (fixture, i % 2 ? 0.65 : 0.75, i % 2 ? 0.75 : 0.65);
  g_assert_cmpstr (fixture->heard->str, ==, "right ");

  /* Let go, it springs past the centre; then it is pushed again. */
  move_stick (fixture, 0.3, 0);
  g_string_truncate (fixture->heard, 0);
  move_stick (fixture, -0.4, 0);
  move_stick (fixture, 1, 0);
  g_assert_cmpstr (fixture->heard->str, ==, "right ");
}

static void
test_circle (Fixture *fixture, gconstpointer data)
{
  for (guint degrees = 0; degrees <= 360; degrees += 3)
    move_stick (fixture, cos (degrees * G_PI / 180), sin (degrees * G_PI / 180));
  g_assert_cmpstr (fixture->heard->str, ==, "right down left up right ");
}

static void
test_seats (Fixture *fixture, gconstpointer data)
{
  sp_gamepads_plug (fixture->pads, second);
  sp_gamepads_plug (fixture->pads, third);
  sp_gamepads_offer_seats (fixture->pads, 2);

  /* The first is a mouse that passes for a joystick. */
  move_stick (fixture, 1, 0);
  sp_gamepads_press_button (fixture->pads, first, BTN_LEFT);
  sp_gamepads_press_button (fixture->pads, third, BTN_A);
  sp_gamepads_move_hat (fixture->pads, second, ABS_HAT0Y, -1);
  sp_gamepads_press_button (fixture->pads, third, BTN_A);
  g_assert_cmpstr (fixture->heard->str, ==, "right 1:up 0:confirm ");
  g_assert_cmpuint (sp_gamepads_find_free_seat (fixture->pads), ==, SP_NO_SEAT);

  g_string_truncate (fixture->heard, 0);
  sp_gamepads_unplug (fixture->pads, third);
  sp_gamepads_press_button (fixture->pads, third, BTN_A);
  sp_gamepads_press_button (fixture->pads, second, BTN_B);
  g_assert_cmpuint (sp_gamepads_find_free_seat (fixture->pads), ==, 0);
  sp_gamepads_plug (fixture->pads, third);
  sp_gamepads_press_button (fixture->pads, third, BTN_DPAD_LEFT);
  g_assert_cmpstr (fixture->heard->str, ==, "gone 1:back 0:left ");

  /* Any pad can have the one seat of the next match. */
  g_string_truncate (fixture->heard, 0);
  sp_gamepads_offer_seats (fixture->pads, 1);
  sp_gamepads_press_button (fixture->pads, second, BTN_DPAD_UP);
  sp_gamepads_press_button (fixture->pads, third, BTN_DPAD_UP);
  g_assert_cmpstr (fixture->heard->str, ==, "0:up up ");
}

static SpPadCommand
wait_for_repeat (Fixture *fixture)
{
  fixture->repeated = SP_PAD_NONE;
  while (fixture->repeated == SP_PAD_NONE)
    g_main_context_iteration (NULL, TRUE);
  return fixture->repeated;
}

static gboolean
has_timer (Fixture *fixture)
{
  return g_main_context_find_source_by_user_data (NULL, fixture->pads) != NULL;
}

static void
test_holding (Fixture *fixture, gconstpointer data)
{
  /* The first timer is the one that looks for real pads. */
  while (has_timer (fixture))
    g_main_context_iteration (NULL, TRUE);

  sp_gamepads_press_button (fixture->pads, first, BTN_DPAD_UP);
  sp_gamepads_press_button (fixture->pads, first, BTN_DPAD_LEFT);
  sp_gamepads_release_button (fixture->pads, first, BTN_DPAD_UP);
  g_assert_cmpint (wait_for_repeat (fixture), ==, SP_PAD_LEFT);
  g_assert_cmpint (wait_for_repeat (fixture), ==, SP_PAD_LEFT);
  sp_gamepads_release_button (fixture->pads, first, BTN_DPAD_LEFT);
  g_assert_false (has_timer (fixture));

  sp_gamepads_move_hat (fixture->pads, first, ABS_HAT0Y, 1);
  sp_gamepads_move_hat (fixture->pads, first, ABS_HAT0X, 0);
  move_stick (fixture, 0.1, 0.1);
  g_assert_cmpint (wait_for_repeat (fixture), ==, SP_PAD_DOWN);
  sp_gamepads_move_hat (fixture->pads, first, ABS_HAT0Y, 0);
  g_assert_false (has_timer (fixture));

  move_stick (fixture, 1, 0);
  move_stick (fixture, 0.5, 0);
  g_assert_cmpint (wait_for_repeat (fixture), ==, SP_PAD_RIGHT);
  move_stick (fixture, 0, 0);
  g_assert_false (has_timer (fixture));
  g_assert_cmpstr (fixture->heard->str, ==, "up left down right ");

  move_stick (fixture, 1, 0);
  sp_gamepads_press_button (fixture->pads, first, BTN_A);
  g_assert_false (has_timer (fixture));

  sp_gamepads_press_button (fixture->pads, first, BTN_DPAD_UP);
  sp_gamepads_unplug (fixture->pads, first);
  g_assert_false (has_timer (fixture));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/gamepad/buttons", Fixture, NULL, set_up, test_buttons, tear_down);
  g_test_add ("/gamepad/hat", Fixture, NULL, set_up, test_hat, tear_down);
  g_test_add ("/gamepad/dead-zone", Fixture, NULL, set_up, test_dead_zone, tear_down);
  g_test_add ("/gamepad/trembling", Fixture, NULL, set_up, test_trembling, tear_down);
  g_test_add ("/gamepad/circle", Fixture, NULL, set_up, test_circle, tear_down);
  g_test_add ("/gamepad/seats", Fixture, NULL, set_up, test_seats, tear_down);
  g_test_add ("/gamepad/holding", Fixture, NULL, set_up, test_holding, tear_down);
  return g_test_run ();
}
