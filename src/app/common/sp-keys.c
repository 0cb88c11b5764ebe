#include "app/common/sp-keys.h"

#include <glib/gi18n.h>
#include <string.h>

#define LAST_LATIN_CHARACTER 0x24f

static const SpKeyAction actions[] = {
  { "up", N_ ("Up"), "Up", SP_INPUT_STEER, SP_DIRECTION_UP },
  { "down", N_ ("Down"), "Down", SP_INPUT_STEER, SP_DIRECTION_DOWN },
  { "left", N_ ("Left"), "Left", SP_INPUT_STEER, SP_DIRECTION_LEFT },
  { "right", N_ ("Right"), "Right", SP_INPUT_STEER, SP_DIRECTION_RIGHT },
  { "start", N_ ("Start"), "space", SP_INPUT_START, 0 },
  { "pause", N_ ("Pause"), "p", SP_INPUT_PAUSE, 0 },
  { "restart", N_ ("Restart"), "<Control>r", SP_INPUT_RESTART, 0 },
};

/* Blocks of four keys, each in the order of SpDirection. */
typedef guint Block[SP_N_DIRECTIONS];

static const Block arrows = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };
static const Block keypad = { GDK_KEY_KP_Up, GDK_KEY_KP_Right, GDK_KEY_KP_Down, GDK_KEY_KP_Left };
static const Block keypad_digits = { GDK_KEY_KP_8, GDK_KEY_KP_6, GDK_KEY_KP_2, GDK_KEY_KP_4 };
static const Block wasd = { GDK_KEY_w, GDK_KEY_d, GDK_KEY_s, GDK_KEY_a };
static const Block ijkl_block = { GDK_KEY_i, GDK_KEY_l, GDK_KEY_k, GDK_KEY_j };
static const Block hjkl = { GDK_KEY_k, GDK_KEY_l, GDK_KEY_j, GDK_KEY_h };

const SpKeyAction *
sp_list_key_actions (guint *n_actions)
{
  *n_actions = G_N_ELEMENTS (actions);
  return actions;
}

/* The letter at this key's place on a US keyboard, or 0. X11 and Wayland number keys alike. */
static guint
get_position (const SpKeyPress *key)
{
  static const struct
  {
    guint first_keycode;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (key->keycode >= rows[i].first_keycode
        && key->keycode - rows[i].first_keycode < strlen (rows[i].letters))
      return (guchar) rows[i].letters[key->keycode - rows[i].first_keycode];
  return 0;
}

guint
sp_key_get_letter (const SpKeyPress *key)
{
  if (gdk_keyval_to_unicode (key->keyval) > LAST_LATIN_CHARACTER && get_position (key) != 0)
    return get_position (key);
  return gdk_keyval_to_lower (key->keyval);
}

gboolean
sp_key_is_chord (const SpKeyPress *key)
{
  return (key->state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0;
}

static gboolean
steers (const Block block, guint keyval, SpSeat source, SpInput *input)
{
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    if (block[direction] == keyval)
      {
        *input = (SpInput){ .type = SP_INPUT_STEER, .direction = direction, .source = source };
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_chosen (GVariant *chosen, guint letter, SpInput *input)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      const char *name;

      if (g_variant_lookup (chosen, actions[i].name, "&s", &name)
          && gdk_keyval_to_lower (gdk_keyval_from_name (name)) == letter)
        {
          *input = (SpInput){ .type = actions[i].type,
                              .direction = actions[i].direction,
                              .source = SP_SEAT_ARROWS };
          return TRUE;
        }
    }
  return FALSE;
}

static SpInputType
get_command (guint letter)
{
  switch (letter)
    {
    case GDK_KEY_space:
    case GDK_KEY_KP_Space:
      return SP_INPUT_START;
    case GDK_KEY_p:
    case GDK_KEY_Pause:
      return SP_INPUT_PAUSE;
    case GDK_KEY_Escape:
      return SP_INPUT_BACK;
    case GDK_KEY_r:
    case GDK_KEY_F5:
      return SP_INPUT_RETRY;
    case GDK_KEY_u:
    case GDK_KEY_z:
    case GDK_KEY_BackSpace:
      return SP_INPUT_UNDO;
    case GDK_KEY_question:
      return SP_INPUT_HINT;
    case GDK_KEY_Tab:
      return SP_INPUT_NEXT_SNAKE;
    case GDK_KEY_ISO_Left_Tab:
      return SP_INPUT_PREVIOUS_SNAKE;
    default:
      return SP_INPUT_OTHER;
    }
}

static SpInputType
get_chord_command (const SpKeyPress *key, guint letter)
{
  if ((key->state & GDK_CONTROL_MASK) && letter == GDK_KEY_r)
    return SP_INPUT_RESTART;
  if ((key->state & GDK_CONTROL_MASK) && letter == GDK_KEY_z)
    return SP_INPUT_UNDO;
  if ((key->state & GDK_CONTROL_MASK) && letter == GDK_KEY_h)
    return SP_INPUT_HINT;
  return SP_INPUT_OTHER;
}

static gboolean
steers_a_seat (const SpKeyPress *key, SpInput *input)
{
  guint letter = sp_key_get_letter (key);
  /* The keypad's 5 is where a hand expects Down. */
  guint digit = letter == GDK_KEY_KP_5 || letter == GDK_KEY_KP_Begin ? GDK_KEY_KP_2 : letter;

  return steers (wasd, get_position (key), SP_SEAT_WASD, input)
         || steers (ijkl_block, get_position (key), SP_SEAT_IJKL, input)
         || steers (arrows, letter, SP_SEAT_ARROWS, input)
         || steers (keypad, letter, SP_SEAT_KEYPAD, input)
         || steers (keypad_digits, digit, SP_SEAT_KEYPAD, input);
}

SpInput
sp_key_to_input (const SpKeyPress *key, GVariant *chosen, const SpMatch *match)
{
  guint letter = sp_key_get_letter (key);
  SpInput of_seat;
  gboolean is_of_seat = steers_a_seat (key, &of_seat);
  SpInput input = { .type = SP_INPUT_OTHER };

  if (sp_key_is_chord (key))
    return (SpInput){ .type = get_chord_command (key, letter) };
  if (is_of_seat && sp_match_count_seats (match, of_seat.source) > 0)
    return of_seat;
  if (is_chosen (chosen, letter, &input))
    return input;
  if (is_of_seat && of_seat.source != SP_SEAT_IJKL)
    return of_seat;

  input.type = get_command (letter);
  if (input.type == SP_INPUT_OTHER && sp_match_count_seats (match, SP_SEAT_IJKL) == 0
      && !steers (hjkl, letter, SP_SEAT_IJKL, &input))
    steers (hjkl, get_position (key), SP_SEAT_IJKL, &input);
  if (input.type == SP_INPUT_OTHER)
    steers (wasd, letter, SP_SEAT_WASD, &input);
  return input;
}

SpInput
sp_key_read (const SpKeyPress *key, GSettings *settings, const SpMatch *match)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (settings, "keys");

  return sp_key_to_input (key, chosen, match);
}

SpKeyPress
sp_key_find_on_layout (const char *name)
{
  GdkDisplay *display = gdk_display_get_default ();
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  SpKeyPress key = { 0 };
  int count = 0;

  /* By the count: GTK 4.8 reports success for a key that the layout lacks. */
  if (name[0] == '#')
    {
      key.keycode = (guint) g_ascii_strtoull (name + 1, NULL, 10);
      gdk_display_map_keycode (display, key.keycode, NULL, &keyvals, &count);
      key.keyval = count > 0 ? keyvals[0] : GDK_KEY_question;
    }
  else if (gtk_accelerator_parse (name, &key.keyval, &key.state))
    {
      gdk_display_map_keyval (display, key.keyval, &places, &count);
      key.keycode = count > 0 ? places[0].keycode : 0;
    }
  return key;
}

static gboolean
does (GSettings *settings, const char *name, SpInputType type)
{
  SpKeyPress key = sp_key_find_on_layout (name);

  return sp_key_read (&key, settings, NULL).type == type;
}

const char *
sp_key_name_retry (GSettings *settings)
{
  return does (settings, "r", SP_INPUT_RETRY) ? "R" : "F5";
}

const char *
sp_key_name_pause (GSettings *settings)
{
  return does (settings, "p", SP_INPUT_PAUSE) ? "P" : "Pause";
}

char *
sp_key_name_seat (SpSeat seat)
{
  g_auto (GStrv) keys = NULL;

  if (seat != SP_SEAT_WASD && seat != SP_SEAT_IJKL)
    return g_strdup (sp_seat_get_label (seat));

  keys = g_strsplit (seat == SP_SEAT_WASD ? SP_WASD_PLACES : SP_IJKL_PLACES, " ", -1);
  for (char **key = keys; *key != NULL; key++)
    {
      guint keyval = sp_key_find_on_layout (*key).keyval;

      g_free (*key);
      *key = gtk_accelerator_get_label (keyval, 0);
    }
  return g_strjoinv (" ", keys);
}
