/* The meaning of keys, as X11 and Wayland report them on several layouts. */

#include "app/common/sp-keys.h"

/* Key codes, named for what a US keyboard has there. */
enum
{
  Q = 24,
  W = 25,
  R = 27,
  Y = 29,
  I = 31,
  P = 33,
  A = 38,
  S = 39,
  D = 40,
  H = 43,
  J = 44,
  K = 45,
  ELSEWHERE = 200
};

static char *
name_input (SpInput input)
{
  static const char *const types[] = { "other", NULL,      "start", "pause",
                                       "back",  "restart", "retry", "undo" };

  return g_strdup (input.type == SP_INPUT_STEER ? sp_direction_to_nick (input.direction)
                                                : types[input.type]);
}

static void
assert_means (SpKeyPress key, const char *chosen_keys, const SpMatch *match, const char *expected)
{
  g_autoptr (GVariant) chosen =
      g_variant_parse (G_VARIANT_TYPE ("a{ss}"), chosen_keys, NULL, NULL, NULL);
  g_autofree char *meaning = name_input (sp_key_to_input (&key, chosen, match));

  g_test_message ("%s on key %u", gdk_keyval_name (key.keyval), key.keycode);
  g_assert_cmpstr (meaning, ==, expected);
}

static void
test_layouts (void)
{
  static const struct
  {
    SpKeyPress key;
    const char *meaning;
  } cases[] = {
    /* US, with locks and modifiers */
    { { GDK_KEY_W, W, GDK_LOCK_MASK }, "up" },
    { { GDK_KEY_J, J, GDK_SHIFT_MASK }, "down" },
    { { GDK_KEY_P, P, GDK_LOCK_MASK }, "pause" },
    { { GDK_KEY_KP_4, ELSEWHERE, 0 }, "left" },
    { { GDK_KEY_KP_Left, ELSEWHERE, 0 }, "left" },
    { { GDK_KEY_KP_5, ELSEWHERE, 0 }, "down" },
    { { GDK_KEY_r, R, 0 }, "retry" },
    { { GDK_KEY_R, R, GDK_CONTROL_MASK | GDK_LOCK_MASK }, "restart" },
    { { GDK_KEY_w, W, GDK_CONTROL_MASK }, "other" },
    /* French */
    { { GDK_KEY_z, W, 0 }, "up" },
    { { GDK_KEY_q, A, 0 }, "left" },
    { { GDK_KEY_z, W, GDK_CONTROL_MASK }, "undo" },
    /* Russian */
    { { GDK_KEY_Cyrillic_tse, W, 0 }, "up" },
    { { GDK_KEY_Cyrillic_er, H, 0 }, "left" },
    { { GDK_KEY_Cyrillic_ze, P, 0 }, "pause" },
    { { GDK_KEY_Cyrillic_ka, R, GDK_CONTROL_MASK }, "restart" },
    /* Colemak */
    { { GDK_KEY_r, S, 0 }, "down" },
    { { GDK_KEY_s, D, 0 }, "right" },
    { { GDK_KEY_p, R, 0 }, "pause" },
    { { GDK_KEY_j, Y, 0 }, "down" },
    { { GDK_KEY_e, K, 0 }, "up" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_means (cases[i].key, "{}", NULL, cases[i].meaning);
}

static void
test_ijkl (void)
{
  const SpMatch match = { .seats = { SP_SEAT_ARROWS, SP_SEAT_IJKL } };

  assert_means ((SpKeyPress){ GDK_KEY_i, I, 0 }, "{}", &match, "up");
  assert_means ((SpKeyPress){ GDK_KEY_j, J, 0 }, "{}", &match, "left");
  assert_means ((SpKeyPress){ GDK_KEY_h, H, 0 }, "{}", &match, "other");
  assert_means ((SpKeyPress){ GDK_KEY_i, I, 0 }, "{}", NULL, "other");
}

static void
test_chosen_keys (void)
{
  assert_means ((SpKeyPress){ GDK_KEY_Q, Q, GDK_LOCK_MASK }, "{'left': 'q'}", NULL, "left");
  assert_means ((SpKeyPress){ GDK_KEY_w, W, 0 }, "{'pause': 'w'}", NULL, "pause");
  assert_means ((SpKeyPress){ GDK_KEY_p, P, 0 }, "{'pause': 'no such key'}", NULL, "pause");
}

static void
test_a_key_has_one_seat (void)
{
  static const struct
  {
    SpKeyPress key;
    SpSeat seat;
    SpDirection direction;
  } cases[] = {
    { { GDK_KEY_j, J, 0 }, SP_SEAT_IJKL, SP_DIRECTION_LEFT },
    { { GDK_KEY_w, W, 0 }, SP_SEAT_WASD, SP_DIRECTION_UP },
    { { GDK_KEY_q, Q, 0 }, SP_SEAT_ARROWS, SP_DIRECTION_UP },
    /* Nobody sits at the keypad, so the choice stands. */
    { { GDK_KEY_KP_8, ELSEWHERE, 0 }, SP_SEAT_ARROWS, SP_DIRECTION_DOWN },
  };
  const SpMatch match = { .seats = { SP_SEAT_ARROWS, SP_SEAT_IJKL, SP_SEAT_WASD } };
  g_autoptr (GVariant) chosen = g_variant_ref_sink (
      g_variant_new_parsed ("{'left': 'j', 'pause': 'w', 'up': 'q', 'down': 'KP_8'}"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SpInput input = sp_key_to_input (&cases[i].key, chosen, &match);

      g_assert_cmpint (input.type, ==, SP_INPUT_STEER);
      g_assert_cmpint (input.source, ==, cases[i].seat);
      g_assert_cmpint (input.direction, ==, cases[i].direction);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/keys/layouts", test_layouts);
  g_test_add_func ("/keys/ijkl", test_ijkl);
  g_test_add_func ("/keys/chosen", test_chosen_keys);
  g_test_add_func ("/keys/one-seat", test_a_key_has_one_seat);
  return g_test_run ();
}
