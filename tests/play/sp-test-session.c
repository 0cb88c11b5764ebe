#include "sp-test-session.h"

#include "json/sp-json-io.h"

#include <string.h>

static const char content[] =
    "{'foods': {'regular': {'points': 10, 'grow': 1}},"
    " 'progression': {'first_level_xp': 100, 'xp_exponent': 1.5, 'arcade_points_per_xp': 10,"
    "  'max_fishing': 30, 'gold_percent': 100, 'silver_percent': 125},"
    " 'difficulties': {"
    "  'loop': {'board': {'width': 60, 'height': 60, 'edges': 'wrap'}, 'foods': {'regular': "
    "{'count': 1, 'grow': 0, 'lifetime_ticks': 100}}},"
    "  'dash': {'board': {'map': ['..>.a', '.....'], 'legend': {'a': 'regular'}}, 'speed': "
    "{'interval_ms': 100}, 'goal': {'eat': 1}, 'reward': {'xp_percent': 50}}},"
    " 'challenges': {"
    "  'first': {'extends': 'dash', 'category': 'a', 'solution': 'RR'},"
    "  'third': {'extends': 'dash', 'category': 'b'},"
    "  'second': {'extends': 'dash', 'category': 'a'},"
    "  'secret': {'extends': 'dash', 'category': 'a', 'hidden': true},"
    "  'puzzle': {'extends': 'dash', 'category': 'b', 'weight': 0, 'board': {'map': ['..>..', "
    "'...sa'], 'legend': {'s': {'tile': 'spikes'}}}, 'speed': {'on_key': true}, 'solution': "
    "'RRD'}},"
    " 'arenas': {'pit': {'board': {'map': ['..>.....', '..>..#..', '..>..#..', '..>..#..', "
    "'........']}, 'foods': {'regular': {'count': 0}}}}}";

static char *
write_content (const char *folder, const char *name, const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  return sp_test_write_file (folder, name, json);
}

static SpCatalog *
load (Play *play, const char *extra)
{
  const char *extras[] = { extra, NULL };
  SpCatalog *catalog =
      sp_catalog_load (&(SpContentSources){ .shipped = play->content, .extra = extras }, NULL);
  const GPtrArray *problems = sp_catalog_get_diagnostics (catalog);

  if (problems->len > 0)
    g_error ("%s", sp_diagnostic_to_string (problems->pdata[0]));
  return catalog;
}

static void
count_finished (Play *play)
{
  play->n_finished++;
}

void
play_relaunch (Play *play)
{
  g_autoptr (SpCatalog) catalog = load (play, NULL);

  g_clear_object (&play->session);
  g_clear_object (&play->store);
  play->store = sp_store_new (play->data);
  play->session = sp_session_new (catalog, play->store, 1);
  sp_session_set_options (play->session, &(SpPlayerOptions){ .player_name = "Tester" });
  g_signal_connect_swapped (play->session, "run-finished", G_CALLBACK (count_finished), play);
}

gboolean
play_continue (Play *play)
{
  g_autoptr (SpSuspendedRun) kept = sp_store_get_suspended_run (play->store);

  if (kept == NULL)
    return FALSE;

  g_assert_true (sp_suspended_run_check (kept, NULL, NULL));
  return sp_session_continue (play->session, kept, NULL);
}

void
play_edit (Play *play, const char *text)
{
  g_autofree char *path = write_content (g_get_user_config_dir (), "edit.json", text);
  g_autoptr (SpCatalog) catalog = load (play, path);

  sp_session_set_catalog (play->session, catalog);
}

static void
set_up (Play *play, gconstpointer data)
{
  play->content = g_build_filename (g_get_user_data_dir (), "content", NULL);
  play->data = g_build_filename (g_get_user_data_dir (), "progress", NULL);
  play->now = G_TIME_SPAN_HOUR;
  g_free (write_content (play->content, "all.json", content));
  play_relaunch (play);
}

static void
tear_down (Play *play, gconstpointer data)
{
  g_assert_finalize_object (play->session);
  g_object_unref (play->store);
  g_free (play->data);
  g_free (play->content);
}

void
play_add (const char *path, void (*test) (Play *play, gconstpointer data))
{
  g_test_add (path, Play, NULL, set_up, test, tear_down);
}

void
play_start (Play *play, const char *id)
{
  g_autoptr (GError) error = NULL;

  sp_session_play (play->session, id, NULL, &error);
  g_assert_no_error (error);
}

void
play_start_puzzle (Play *play, const char *map, const char *more)
{
  g_autofree char *text = g_strdup_printf (
      "{'challenges': {'drawn': {'hidden': true, 'board': {'map': [%s], 'legend': {'a': 'regular',"
      " 'i': {'tile': 'ice'}, 's': {'tile': 'spikes'},"
      " 'u': {'tile': 'arrow', 'direction': 'up'}, 'd': {'tile': 'arrow', 'direction': 'down'},"
      " 'l': {'tile': 'arrow', 'direction': 'left'}, 'r': {'tile': 'arrow', 'direction': "
      "'right'}}},"
      " 'speed': {'on_key': true}, 'goal': {'clear': true}},"
      " 'test': {'extends': 'drawn'%s%s}}}",
      map, more != NULL ? ", " : "", more != NULL ? more : "");

  play_edit (play, text);
  play_start (play, "test");
}

void
play_start_gravity (Play *play, const char *map)
{
  g_autofree char *text = g_strdup_printf (
      "{'challenges': {'test': {'board': {'map': [%s], 'legend': {'a': 'regular'}},"
      " 'speed': {'on_key': true}, 'twists': {'gravity': true}, 'goal': {'exit': true}}}}",
      map);

  play_edit (play, text);
  play_start (play, "test");
}

void
play_click (Play *play, SpDirection way)
{
  sp_session_handle_input (play->session, &(SpInput){ .type = SP_INPUT_STEER, .direction = way },
                           play->now);
}

gboolean
play_press (Play *play, const char *keys)
{
  static const char commands[] = "x- pe!rz?><";
  gboolean taken = FALSE;

  for (; *keys != '\0'; keys++)
    {
      SpInput input = { .type = SP_INPUT_STEER, .source = SP_SEAT_ARROWS };

      if (g_ascii_isupper (*keys))
        sp_direction_from_letter (*keys, &input.direction);
      else
        input.type = (SpInputType) (strchr (commands, *keys) - commands);
      taken = sp_session_handle_input (play->session, &input, play->now);
    }
  return taken;
}

void
play_wait (Play *play, gint64 span)
{
  gint64 end = play->now + span;
  gint64 deadline;

  while ((deadline = sp_session_get_deadline (play->session)) != SP_NO_DEADLINE && deadline <= end)
    {
      play->now = MAX (play->now, deadline);
      sp_session_advance (play->session, play->now);
    }
  play->now = end;
}

const SpGame *
play_game (Play *play)
{
  return sp_run_get_game (sp_session_get_run (play->session));
}

char *
play_where (Play *play)
{
  g_autofree char *text = sp_session_describe (play->session);
  g_autoptr (JsonNode) root = sp_json_parse (text, strlen (text), NULL);
  JsonObject *state = json_node_get_object (root);

  return g_strjoin (" ", json_object_get_string_member (state, "screen"),
                    json_object_get_string_member_with_default (state, "phase", "-"),
                    json_object_get_string_member_with_default (state, "id", "-"), NULL);
}
