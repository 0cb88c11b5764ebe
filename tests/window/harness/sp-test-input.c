#include "window/harness/sp-test-input.h"

#include "window/harness/sp-test-screen.h"
#include "window/harness/sp-test-x11-private.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

#define DRAG_STEPS 8

/* The keys that go down for one stroke, in order. */
typedef struct
{
  KeyCode codes[6];
  guint n_codes;
} Chord;

static void
add_code (Chord *chord, KeyCode code)
{
  g_assert_cmpuint (chord->n_codes, <, G_N_ELEMENTS (chord->codes));
  chord->codes[chord->n_codes++] = code;
}

/* Asks the server each time, since Xlib's copy of the layout goes stale. */
static KeyCode
find_code (KeySym symbol, int level)
{
  Display *display = sp_test_x11_get_display ();
  int first, last, n_levels;
  KeyCode found = 0;
  KeySym *symbols;

  XDisplayKeycodes (display, &first, &last);
  symbols = XGetKeyboardMapping (display, (KeyCode) first, last - first + 1, &n_levels);
  for (int code = first; code <= last && found == 0; code++)
    if (symbols[(code - first) * n_levels + level] == symbol)
      found = (KeyCode) code;
  XFree (symbols);
  return found;
}

static void
add_symbol (Chord *chord, KeySym symbol)
{
  KeyCode code = find_code (symbol, 0);

  if (code == 0)
    {
      code = find_code (symbol, 1);
      /* The keypad's digits come with Num Lock, which is the test's to press. */
      if (!IsKeypadKey (symbol))
        add_symbol (chord, XK_Shift_L);
    }
  if (code == 0)
    g_error ("This layout has no key for %s", XKeysymToString (symbol));
  add_code (chord, code);
}

static KeySym
parse_symbol (const char *name)
{
  const char *const modifiers[][2] = { { "ctrl", "Control_L" },
                                       { "shift", "Shift_L" },
                                       { "alt", "Alt_L" } };
  KeySym symbol;

  for (gsize i = 0; i < G_N_ELEMENTS (modifiers); i++)
    if (g_str_equal (name, modifiers[i][0]))
      name = modifiers[i][1];
  symbol = XStringToKeysym (name);
  if (symbol == NoSymbol)
    g_error ("There is no key named “%s”", name);
  return symbol;
}

static Chord
parse_chord (const char *text)
{
  g_auto (GStrv) names = g_strsplit (text, "+", -1);
  Chord chord = { 0 };

  for (GStrv name = names; *name != NULL; name++)
    if (**name == '#')
      add_code (&chord, (KeyCode) g_ascii_strtoull (*name + 1, NULL, 10));
    else
      add_symbol (&chord, parse_symbol (*name));
  return chord;
}

static void
send_chord (const Chord *chord, gboolean down)
{
  for (guint i = 0; i < chord->n_codes; i++)
    XTestFakeKeyEvent (sp_test_x11_get_display (), chord->codes[down ? i : chord->n_codes - 1 - i],
                       down, CurrentTime);
}

/* They leave in one write, so a stalled test cannot hold a key down long enough to repeat. */
static void
tap_chords (const GArray *chords)
{
  sp_test_x11_get_active_window ();
  for (guint i = 0; i < chords->len; i++)
    {
      send_chord (&g_array_index (chords, Chord, i), TRUE);
      send_chord (&g_array_index (chords, Chord, i), FALSE);
    }
  sp_test_sync ();
}

void
sp_test_press (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  g_autoptr (GArray) chords = g_array_new (FALSE, FALSE, sizeof (Chord));

  for (GStrv name = names; *name != NULL; name++)
    {
      Chord chord = parse_chord (*name);

      g_array_append_val (chords, chord);
    }
  tap_chords (chords);
}

void
sp_test_type (const char *text)
{
  g_autoptr (GArray) chords = g_array_new (FALSE, FALSE, sizeof (Chord));

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      Chord chord = { 0 };

      /* In Latin-1, a character's key symbol is its code point. */
      add_symbol (&chord, g_utf8_get_char (at));
      g_array_append_val (chords, chord);
    }
  tap_chords (chords);
}

static void
move_key (const char *key, gboolean down)
{
  Chord chord = parse_chord (key);

  sp_test_x11_tend_focus ();
  send_chord (&chord, down);
  sp_test_sync ();
}

void
sp_test_hold (const char *key)
{
  move_key (key, TRUE);
}

void
sp_test_release (const char *key)
{
  move_key (key, FALSE);
}

void
sp_test_set_layout (const char *layout, const char *variant)
{
  const char *argv[] = { "setxkbmap", "-layout", layout, "-variant", variant != NULL ? variant : "",
                         NULL };
  g_autoptr (GError) error = NULL;
  int status;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  sp_test_sync ();
}

void
sp_test_move_pointer (int x, int y)
{
  Display *display = sp_test_x11_get_display ();
  Window child;

  XTranslateCoordinates (display, sp_test_x11_get_active_window (), DefaultRootWindow (display), x,
                         y, &x, &y, &child);
  XTestFakeMotionEvent (display, 0, x, y, CurrentTime);
  sp_test_sync ();
}

void
sp_test_click (int x, int y, guint button)
{
  sp_test_move_pointer (x, y);
  XTestFakeButtonEvent (sp_test_x11_get_display (), button, True, CurrentTime);
  XTestFakeButtonEvent (sp_test_x11_get_display (), button, False, CurrentTime);
  sp_test_sync ();
}

void
sp_test_drag (int from_x, int from_y, int to_x, int to_y)
{
  sp_test_move_pointer (from_x, from_y);
  XTestFakeButtonEvent (sp_test_x11_get_display (), Button1, True, CurrentTime);
  for (int step = 1; step <= DRAG_STEPS; step++)
    sp_test_move_pointer (from_x + (to_x - from_x) * step / DRAG_STEPS,
                          from_y + (to_y - from_y) * step / DRAG_STEPS);
  XTestFakeButtonEvent (sp_test_x11_get_display (), Button1, False, CurrentTime);
  sp_test_sync ();
}
