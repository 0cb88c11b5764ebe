#include "window/sp-test-playing.h"

static void
test_novice (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, "--play", "novice", "--seed", "7", NULL);
  g_test_message ("lost %u", sp_test_win (app));
  g_assert_cmpstr (sp_test_app_query (app, "game.status"), ==, "won");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_test_add_func ("/window/novice", test_novice);
  return g_test_run ();
}
