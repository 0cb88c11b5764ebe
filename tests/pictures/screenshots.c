/* Saves the manual's pictures of the real window in the current folder. */

#include "window/sp-test-playing.h"

#include <gio/gio.h>

#define WIDTH 950
#define HEIGHT 710
/* Long enough for the map to slide, and for the status line to clear. */
#define SETTLE_MS 2500

static void
launch (SpTestApp *app, const char *option)
{
  sp_test_app_launch (app, option, NULL);
  sp_test_resize_window (WIDTH, HEIGHT);
}

static void
save (const char *name)
{
  sp_test_move_pointer (WIDTH + 100, 0);
  sp_test_pass_time (SETTLE_MS);
  sp_test_save_screenshot (name);
}

static void
activate (const char *action, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, "org.serpentspath.SerpentsPath", "/org/serpentspath/SerpentsPath/window/1",
      "org.gtk.Actions", "Activate", g_variant_new_parsed ("(%s, [<%s>], @a{sv} {})", action, id),
      NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, &error);

  g_assert_no_error (error);
}

/* Wins the first world, which brings the snake to the bridge into the second. */
static void
win_first_world (SpTestApp *app)
{
  g_autofree char *output = NULL;
  g_autoptr (JsonNode) list = NULL;
  JsonArray *all;

  sp_test_app_run (app, &output, "list", "--json", NULL);
  list = json_from_string (output, NULL);
  all = json_node_get_array (list);
  sp_test_app_set_setting (app, "assist-on-key", "true");
  launch (app, NULL);
  for (guint i = 0; i < json_array_get_length (all); i++)
    {
      JsonObject *entry = json_array_get_object_element (all, i);

      if (g_strcmp0 (json_object_get_string_member (entry, "world"), "meadow") != 0)
        continue;
      sp_test_app_command (app, "Play", json_object_get_string_member (entry, "id"));
      sp_test_app_wait_for (app, "phase", "ready");
      sp_test_win (app);
    }
  sp_test_app_quit (app);
  sp_test_app_set_setting (app, "assist-on-key", "false");
}

int
main (int argc, char **argv)
{
  g_autoptr (SpTestApp) app = NULL;

  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  app = sp_test_app_new ();
  win_first_world (app);

  sp_test_app_set_setting (app, "home-page", "'path'");
  launch (app, NULL);
  save ("path.png");
  activate ("edit-preset", "fireflies");
  save ("custom-game.png");
  sp_test_app_quit (app);

  launch (app, NULL);
  activate ("edit-level", "the-keep");
  save ("editor.png");
  sp_test_app_quit (app);

  sp_test_app_set_setting (app, "style", "'dark'");
  launch (app, "--play=after-you");
  save ("run.png");
  sp_test_app_quit (app);
  return 0;
}
