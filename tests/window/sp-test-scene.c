#include "window/sp-test-scene.h"

#include "content/sp-catalog.h"
#include "support/sp-test-files.h"

typedef struct
{
  void (*play) (SpTestApp *app);
} Scene;

static SpTestApp *shared_app;
static char *last_progress;

static char *
hide_shipped_challenges (void)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  const GPtrArray *challenges = sp_catalog_get_challenges (catalog);
  GString *text = g_string_new ("{\"challenges\": {");

  for (guint i = 0; i < challenges->len; i++)
    g_string_append_printf (text, "\"%s\": {\"hidden\": true},\n",
                            ((SpRules *) challenges->pdata[i])->id);
  return g_string_free (g_string_append (text, "}}"), FALSE);
}

SpTestApp *
sp_test_scene_new_app (void)
{
  SpTestApp *app = sp_test_app_new ();
  g_autofree char *source = sp_test_source_path ("tests/window/content/rules.json");
  g_autofree char *rules = sp_test_read_file (source);
  g_autofree char *hidden = hide_shipped_challenges ();

  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "rules.json", rules));
  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "hidden.json", hidden));
  return app;
}

static void
drop_signals (SpTestApp *app, const char *name)
{
  for (guint left = sp_test_app_count_signals (app, name); left > 0; left--)
    g_variant_unref (sp_test_app_take_signal (app, name));
}

static void
play_scene (gconstpointer scene)
{
  if (shared_app == NULL)
    {
      shared_app = sp_test_scene_new_app ();
      sp_test_app_launch (shared_app, NULL);
      sp_assert_state (shared_app, "problems", "0");
    }
  sp_test_scene_leave (shared_app);
  drop_signals (shared_app, "RunFinished");
  drop_signals (shared_app, "ChallengeModeStarted");
  drop_signals (shared_app, "ChallengeSelectionStarted");
  ((const Scene *) scene)->play (shared_app);
}

void
sp_test_scene_add (const char *path, void (*play) (SpTestApp *app))
{
  g_test_add_data_func_full (path, g_memdup2 (&(Scene){ play }, sizeof (Scene)), play_scene,
                             g_free);
}

int
sp_test_scene_run (void)
{
  int status = g_test_run ();

  g_clear_pointer (&shared_app, sp_test_app_free);
  g_clear_pointer (&last_progress, g_free);
  return status;
}

static gboolean
has_state (SpTestApp *app, const char *path, const char *value)
{
  return g_str_equal (sp_test_app_query (app, path), value);
}

void
sp_test_scene_leave (SpTestApp *app)
{
  for (SpTestWait wait = { 0 }; !has_state (app, "screen", "menu");)
    {
      sp_test_press ("Escape");
      sp_test_wait_step (&wait, "the start screen");
    }
}

void
sp_test_scene_open (SpTestApp *app, const char *id)
{
  if (!has_state (app, "phase", "null") && !has_state (app, "phase", "ready"))
    sp_test_press ("ctrl+r");
  sp_test_app_command (app, "Play", id);
  sp_assert_state (app, "phase", "ready");
}

void
sp_test_scene_wait_for_tick (SpTestApp *app, gint64 tick)
{
  for (SpTestWait wait = { 0 }; sp_test_app_query_int (app, "game.tick") < tick;)
    {
      if (has_state (app, "phase", "paused"))
        sp_test_press ("space");
      sp_test_wait_step (&wait, "a tick");
    }
}

const char *
sp_test_scene_read_progress (SpTestApp *app, const char *path)
{
  g_autofree char *output = NULL;
  g_autoptr (JsonNode) progress = NULL;
  JsonNode *node;

  g_assert_cmpint (sp_test_app_run (app, &output, "progress", "--json", NULL), ==, 0);
  progress = json_from_string (output, NULL);
  node = sp_test_json_find (progress, path);
  g_free (last_progress);
  last_progress = node != NULL ? json_to_string (node, FALSE) : g_strdup ("null");
  return last_progress;
}
