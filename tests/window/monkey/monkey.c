/* Sends seeded random keys and clicks into the real window. It fails if the program warns, crashes,
 * hangs or ends, and says which screens it got to. */

#include "support/sp-test-files.h"
#include "window/harness/sp-test-window.h"
#include "window/harness/sp-test-x11-private.h"

#include <X11/Xutil.h>
#include <signal.h>

/* Nothing here quits. A key that stands twice is twice as likely. */
#define KEYS                                                                                       \
  "Up Down Left Right Up Down Left Right Up Down Left Right Up Down Left Right w a s d h j k l "   \
  "KP_Up KP_Left space space space space Return Return Return Escape Escape Tab Tab Tab Tab "      \
  "shift+Tab p r u v c e x i m t z 1 3 slash plus minus period question question BackSpace "       \
  "Delete Home End Page_Up Page_Down F5 ctrl+r ctrl+z ctrl+s ctrl+f ctrl+c ctrl+shift+c ctrl+v "   \
  "ctrl+Return ctrl+Page_Down"
#define KEYS_TO_WINDOWS "F1 F10 ctrl+o ctrl+t ctrl+l ctrl+comma ctrl+question"

/* Left to itself, a monkey spends its life in one dialog. So often, it is set down elsewhere. */
#define STAY 40
#define DEAF_AFTER (25 * STAY)

/* A press on the edge of a window asks a window manager to resize it, and there is none. */
#define EDGE 16

typedef struct
{
  SpTestApp *app;
  GRand *rand;
  Window main_window;
  GHashTable *visits; /* how often it was found on each "screen/phase", or page of Home */
  GQuark place;
  int last_change; /* the number of the event after which the place last changed */
} Monkey;

static int n_events = 10000;
static int seed = 1;
static gboolean trace;
static gboolean lenient;

#define TELL(...) (trace ? g_test_message (__VA_ARGS__) : (void) 0)

static int
draw (Monkey *monkey, int end)
{
  return g_rand_int_range (monkey->rand, 0, end);
}

static int
draw_place (Monkey *monkey, int size)
{
  return EDGE + draw (monkey, 1000) * (size - 2 * EDGE) / 1000;
}

static void
write_at_home (SpTestApp *app, const char *path, const char *text)
{
  g_free (sp_test_write_file (sp_test_app_get_home (app), path, text));
}

static void
fence_in (SpTestApp *app)
{
  /* No button to close a window. */
  write_at_home (app, "config/gtk-4.0/settings.ini", "[Settings]\ngtk-decoration-layout=:\n");

  /* Whatever the game asks to have opened goes to a program that does nothing. */
  write_at_home (app, "data/applications/nothing.desktop",
                 "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n");
  write_at_home (app, "config/mimeapps.list",
                 "[Default Applications]\n"
                 "application/json=nothing.desktop\n"
                 "text/plain=nothing.desktop\n"
                 "inode/directory=nothing.desktop\n"
                 "x-scheme-handler/file=nothing.desktop\n"
                 "x-scheme-handler/http=nothing.desktop\n"
                 "x-scheme-handler/https=nothing.desktop\n");
}

/* The game's own windows say so, and its questions cannot be resized. */
static gboolean
may_be_file_chooser (Monkey *monkey)
{
  Window window = sp_test_x11_get_active_window ();
  Display *display = sp_test_x11_get_display ();
  XTextProperty id = { 0 };
  XSizeHints hints = { 0 };
  long supplied;

  XGetTextProperty (display, window, &id, XInternAtom (display, "_GTK_APPLICATION_ID", False));
  XFree (id.value);
  XGetWMNormalHints (display, window, &hints, &supplied);
  return window != monkey->main_window && id.nitems == 0 && !(hints.flags & PMaxSize);
}

static void
close_active_window (void)
{
  Window window = sp_test_x11_get_active_window ();

  TELL ("close the window");
  sp_test_close_window ();
  sp_test_wait_until (sp_test_x11_get_active_window () != window);
}

static void
press_one_of (Monkey *monkey, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  const char *key = names[draw (monkey, (int) g_strv_length (names))];

  TELL ("%s", key);
  sp_test_press (key);
}

static void
activate (const char *action, const char *id)
{
  GVariant *target = id != NULL ? g_variant_new_variant (g_variant_new_string (id)) : NULL;

  TELL ("%s %s", action, id != NULL ? id : "");
  g_variant_unref (sp_test_bus_call (
      "org.serpentspath.SerpentsPath", "/org/serpentspath/SerpentsPath/window/1", "org.gtk.Actions",
      "Activate",
      g_variant_new ("(s@ava{sv})", action,
                     g_variant_new_array (G_VARIANT_TYPE_VARIANT, &target, id != NULL), NULL),
      NULL));
}

static char *
draw_challenge (Monkey *monkey)
{
  g_autoptr (GVariant) reply = sp_test_app_call (monkey->app, "ListChallenges", NULL, NULL);
  g_autoptr (GVariant) list = g_variant_get_child_value (reply, 0);
  char *id;

  g_variant_get_child (list, (gsize) draw (monkey, (int) g_variant_n_children (list)), "(sssu)",
                       &id, NULL, NULL, NULL);
  return id;
}

static void
choose_from (Monkey *monkey, const char *page, const char *step, int most_steps)
{
  int steps = draw (monkey, most_steps);

  TELL ("%s, then %d times %s", page, steps, step);
  sp_test_press (page);
  for (; steps > 0; steps--)
    sp_test_press (step);
  sp_test_press ("Return");
}

static gboolean
go_home (Monkey *monkey)
{
  g_autoptr (GError) busy = NULL;
  g_autoptr (GVariant) reply =
      sp_test_app_call (monkey->app, "StartChallengeSelection", NULL, &busy);

  if (reply != NULL)
    sp_test_app_command (monkey->app, "ExitChallengeSelection", NULL);
  return reply != NULL;
}

static void
move_on (Monkey *monkey)
{
  g_autofree char *challenge = draw_challenge (monkey);

  while (sp_test_x11_get_active_window () != monkey->main_window)
    close_active_window ();

  /* A puzzle never ends by itself, so a run in progress is restarted, which lets go of it. */
  TELL ("move on");
  if (!go_home (monkey))
    sp_test_press ("ctrl+r");
  if (!go_home (monkey))
    return;

  switch (draw (monkey, 12))
    {
    case 0:
      choose_from (monkey, "alt+1 Home", "Right", 4);
      break;
    case 1:
      sp_test_press ("alt+1");
      break;
    case 2:
      sp_test_press ("alt+3");
      break;
    case 3:
      activate ("edit-preset", "medium");
      break;
    case 4:
      activate ("edit-level", challenge);
      break;
    case 5:
      activate (draw (monkey, 2) == 0 ? "profile" : "preferences", NULL);
      sp_test_wait_until (sp_test_x11_get_active_window () != monkey->main_window);
      break;
    case 6:
    case 7:
    case 8:
      TELL ("play %s", challenge);
      sp_test_app_command (monkey->app, "Play", challenge);
      break;
    default:
      choose_from (monkey, "alt+2 End", "k", 8);
    }
}

static void
use_pointer (Monkey *monkey, gboolean drag)
{
  const guint buttons[] = { 1, 1, 1, 1, 1, 1, 4, 5 };
  guint button = buttons[draw (monkey, G_N_ELEMENTS (buttons))];
  int width, height, x, y, to_x, to_y;

  sp_test_get_window_size (&width, &height);
  x = draw_place (monkey, width);
  y = draw_place (monkey, height);
  /* A drag on a header bar, or anywhere on a question, asks a window manager to move it. */
  if (!drag || sp_test_x11_get_active_window () != monkey->main_window)
    {
      TELL ("button %u at %d,%d", button, x, y);
      sp_test_click (x, y, button);
      return;
    }

  y = (height - EDGE + y) / 2;
  to_x = draw_place (monkey, width);
  to_y = draw_place (monkey, height);
  TELL ("drag from %d,%d to %d,%d", x, y, to_x, to_y);
  sp_test_drag (x, y, to_x, to_y);
}

static void
send_event (Monkey *monkey)
{
  int lot = draw (monkey, 200);

  if (lot == 0)
    {
      int width = 360 + draw (monkey, 700);
      int height = 480 + draw (monkey, 300);

      TELL ("resize to %d by %d", width, height);
      sp_test_resize_window (width, height);
    }
  else if (lot < 50)
    use_pointer (monkey, lot < 4);
  else
    press_one_of (monkey, lot < 197 ? KEYS : KEYS_TO_WINDOWS);

  /* Long enough for a count to end and the snake to move. */
  if (lot == 50)
    sp_test_pass_time (1200);
}

static void
note_visit (Monkey *monkey, int number)
{
  g_autoptr (JsonNode) state = sp_test_app_get_state (monkey->app);
  const char *screen = json_node_get_string (sp_test_json_find (state, "screen"));
  g_autofree char *page =
      g_str_equal (screen, "menu") ? sp_test_app_get_setting (monkey->app, "home-page") : NULL;
  char *place = g_strjoin (
      "/", screen, page != NULL ? page : json_node_get_string (sp_test_json_find (state, "phase")),
      NULL);
  guint visits = GPOINTER_TO_UINT (g_hash_table_lookup (monkey->visits, place));

  TELL ("after %d, on %s with %u windows", number, place, sp_test_count_windows ());
  if (monkey->place != g_quark_from_string (place))
    monkey->last_change = number;
  monkey->place = g_quark_from_string (place);
  g_hash_table_insert (monkey->visits, place, GUINT_TO_POINTER (visits + 1));
}

static void
report_visits (gpointer place, gpointer visits, gpointer data)
{
  g_test_message ("%5u on %s", GPOINTER_TO_UINT (visits), (char *) place);
}

static void
test_monkey (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) seed);
  g_autoptr (GHashTable) visits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Monkey monkey = { .app = app, .rand = rand, .visits = visits };

  fence_in (app);
  sp_test_app_excuse_leaks (app);
  if (lenient)
    sp_test_app_setenv (app, "G_DEBUG", NULL);
  sp_test_app_launch (app, "--seed", "1", NULL);
  monkey.main_window = sp_test_x11_get_active_window ();
  for (int number = 1; number <= n_events; number++)
    {
      /* A file chooser reaches beyond the scratch folder. */
      while (may_be_file_chooser (&monkey))
        close_active_window ();
      send_event (&monkey);
      note_visit (&monkey, number);
      if (number % STAY == 0)
        move_on (&monkey);
    }
  g_hash_table_foreach (visits, report_visits, NULL);
  g_assert_cmpuint (g_hash_table_size (visits), >, 1);
  /* A window that has gone deaf neither warns nor crashes. */
  g_assert_cmpint (n_events - monkey.last_change, <, DEAF_AFTER);

  /* Quitting might ask about the editor's unsaved work. */
  sp_test_app_send_signal (app, SIGTERM);
  sp_test_app_wait_for_exit (app);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "events", 0, 0, G_OPTION_ARG_INT, &n_events, "Send this many, instead of 10000", "N" },
    { "draw", 0, 0, G_OPTION_ARG_INT, &seed, "Draw them with this seed, instead of 1", "N" },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &trace, "Print each one", NULL },
    { "lenient", 0, 0, G_OPTION_ARG_NONE, &lenient, "Print warnings and carry on", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) options = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_test_init (&argc, &argv, NULL);
  g_option_context_add_main_entries (options, entries, NULL);
  g_option_context_parse (options, &argc, &argv, &error);
  g_assert_no_error (error);
  sp_test_desktop_start ();

  g_test_add_func ("/monkey", test_monkey);
  return g_test_run ();
}
