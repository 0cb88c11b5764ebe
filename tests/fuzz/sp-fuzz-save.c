/* The target for a player's folder. An input is one of its files, as its first character says. The
 * others are sound and as short as can be, since reading JSON is most of what a run costs. */

#include "fuzz/sp-fuzz.h"

#include "codec/sp-rules-codec.h"
#include "progress/sp-boards.h"
#include "progress/sp-journal.h"
#include "progress/sp-journey.h"
#include "progress/sp-leaderboards.h"
#include "progress/sp-standing.h"
#include "progress/sp-statistics.h"
#include "support/sp-test-files.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#define BOARD 'B'
#define SUSPENDED_RUN 'S'
#define PROFILE 'P' /* or any other */

/* Saving costs many times what reading does, so only one input in so many goes on to that. */
#define SAVE_EVERY 32

static const char shipped_content[] =
    "{'progression': {'first_level_xp': 100, 'xp_exponent': 1.5, 'arcade_points_per_xp': 10,"
    " 'max_fishing': 30, 'gold_percent': 100, 'silver_percent': 125}}";
static const char content[] =
    "{'foods': {'pear': {}}, 'worlds': {'my-world': {'stops': ['my-door', 'my-fall']}},"
    " 'achievements': {'my-all': {'when': {'world_won': {'my-world': 100}}},"
    "  'my-flier': {'when': {'eaten_with': {'wings': 5}}}},"
    " 'challenges': {"
    "  'my-door': {'start_length': 1, 'board': {'map': ['>.X']}, 'goal': {'exit': true},"
    "   'solution': 'RR'},"
    "  'my-fall': {'start_length': 1, 'board': {'map': ['>.X', '###']}, 'goal': {'exit': true},"
    "   'twists': {'gravity': {}}, 'speed': {'on_key': true}, 'solution': 'RR'}}}";

#define SCORE                                                                                      \
  "{'id':'run','serial':1,'difficulty':'my-door','difficulty_name':'Door','kind':'challenge',\n"   \
  "'fingerprint':'1f','modified':true,'assisted':true,'name':'A','date':'2030-01-02T03:04:05Z',\n" \
  "'score':9,'length':3,'won':true,'cause':'goal','ticks':2,'time_us':9,'board':'ab'}"
#define RUN_START                                                                                  \
  "S{'format':'serpents-path-replay','version':1,'engine':2,'id':'a','date':'2030-01-02T03:04:"    \
  "05Z',"                                                                                          \
  "\n'rounds':[{'seed':1,'status':'playing','ticks':1,"

/* Between them they have every key. */
static const char *const seed_texts[] = {
  "P{'version':1,\n'level':2,\n'xp':5,\n'prestige':1,\n'fishing':1,\n'serial':3,\n"
  "'achievements':{'my-all':'2030-01-02T03:04:05Z'},\n'achievement_progress':{'my-flier':2},\n"
  "'themes':{'a':'2030-01-02T03:04:05Z'},\n'theme_progress':{'b':1}}",
  "P{'version':1,\n'tally':{'runs':2,'wins':1,'total_score':9,'total_eaten':1,'total_ticks':4,\n"
  "'total_portals':1,'total_ms':9,'longest':3,'days_played':1,'last_day':741079,'best_streak':1,\n"
  "'challenges_won':1,'silver_medals':1,'gold_medals':1,'matches':1,'matches_won':1,'rewinds':1,\n"
  "'ghosts_beaten':1,'replays_watched':1,'levels_saved':1,\n'total_ate':{'pear':1},\n"
  "'deaths_by':{'spikes':1},\n'wins_of':{'my-door':1}}}",
  "P{'version':1,\n'tally':{'medals':{'my-door':'gold'}},\n'shipped_tally':{'runs':1},\n"
  "'won_on':{'my-door':{'any':'bronze',\n'1f':'gold'}}}",
  "P{'version':1,\n'daily':{'medals':{'daily-2030-01-01':'gold'},\n'won':1,\n'last_day':741080,\n"
  "'streak':1,\n'best_streak':2,\n'previous_last_day':741078,\n'previous_streak':2}}",
  "P{'version':1,\n'recent':[" SCORE "]}",
  "P{'version':1,\n'suspended':[{'id':'run',\n'mode':'path',\n'streak':1,\n'unranked':true,\n"
  "'hinted':true,\n'first_day':741079,\n'seats':[1,5]}]}",
  "P{'version':1,\n'histories':[{'id':'a','modified':true,'name':'A','times':[1],'scores':[2]}],\n"
  "'journal':[{'type':'medal',\n'time':1,\n'name':'A',\n'number':3}]}",
  "B{'version':1,'scores':[\n{'score':1},\n" SCORE "]}",
  RUN_START "'time_us':0,\n'snakes':[{'score':0,'length':1,'eaten':0,'turns':'@2R'}]}],\n"
            "'kind':'challenge','rules':{'start_length':1,\n'board':{'map':['>.>.X','#####']},\n"
            "'goal':{'exit':true},'speed':{'on_key':true},'twists':{'gravity':{}}}}",
  RUN_START "'time_us':125000,\n'snakes':[{'score':0,'length':3,'eaten':0,'turns':'U'}]}],\n"
            "'kind':'arcade','rules':{'speed':{'moves_per_second':8},\n'board':{'width':8,"
            "'height':8},\n'twists':{'wings':{}}}}",
};

static char *folder;
static char *board_path;
static SpCatalog *catalog;
static SpReplay *wins[2]; /* of a challenge, and of the same as a daily one */

/* Single quotes keep the JSON here readable. */
static char *
requote (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

static void
remove_files (const char *path)
{
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (g_unlink (child) != 0)
        {
          remove_files (child);
          g_rmdir (child);
        }
    }
}

static void
remove_folder (void)
{
  remove_files (folder);
  g_rmdir (folder);
}

static void
set_up (void)
{
  g_autoptr (GDateTime) date = g_date_time_new_utc (2030, 1, 2, 3, 4, 5);
  g_autofree char *shipped_text = requote (shipped_content);
  g_autofree char *text = requote (content);
  g_autofree char *path = NULL;
  g_autofree char *fingerprint = NULL;
  g_autofree char *board = NULL;
  g_autoptr (SpRules) daily = NULL;
  g_autoptr (SpCatalog) shipped = NULL;
  const SpRules *door;

  folder = g_dir_make_tmp ("sp-fuzz-XXXXXX", NULL);
  g_assert_cmpint (atexit (remove_folder), ==, 0);
  path = sp_test_write_file (folder, "shipped.json", shipped_text);
  shipped = sp_catalog_load (&(SpContentSources){ path, NULL, NULL }, NULL);
  catalog = sp_catalog_lay_text (shipped, "own.json", text, -1);
  if (sp_catalog_get_diagnostics (catalog)->len > 0)
    g_error ("%s", sp_diagnostic_to_string (sp_catalog_get_diagnostics (catalog)->pdata[0]));

  door = sp_catalog_find_rules (catalog, "my-door");
  daily = sp_rules_copy (door);
  g_free (daily->id);
  daily->id = g_strdup ("daily-2030-01-02");
  wins[0] = sp_replay_new_from_moves (door, door->seed, door->solution, date);
  wins[1] = sp_replay_new_from_moves (daily, door->seed, door->solution, date);

  fingerprint = sp_rules_get_fingerprint (door);
  board = sp_make_board_name (door->id, fingerprint, FALSE);
  board_path = g_strdup_printf ("boards/%s.json", board);
  remove_files (folder);
}

void
sp_fuzz_add_save_seeds (GPtrArray *seeds)
{
  if (folder == NULL)
    set_up ();
  for (gsize i = 0; i < G_N_ELEMENTS (seed_texts); i++)
    g_ptr_array_add (seeds, requote (seed_texts[i]));
}

static void
write_file (const char *name, const char *data, gssize length)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir (parent, 0700);
  g_assert_true (
      g_file_set_contents_full (path, data, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
read_profile (SpStore *store)
{
  const GPtrArray *achievements = sp_catalog_get_achievements (catalog);
  g_autoptr (SpSuspendedRun) suspended = sp_store_get_suspended_run (store);
  GDate today = { 0 };

  g_date_set_dmy (&today, 2, G_DATE_JANUARY, 2030);
  g_ptr_array_unref (sp_store_list_recent_runs (store));
  g_ptr_array_unref (sp_store_list_journal (store));
  g_strfreev (sp_store_list_won_achievements (store));
  sp_statistics_free (sp_store_get_statistics (store));
  sp_journey_free (sp_journey_new (catalog, store));
  sp_store_get_daily_streak (store, &today);
  g_assert_cmpuint (sp_store_get_ranks (store).player_level, >=, 1);
  for (guint i = 0; i < achievements->len; i++)
    sp_store_get_achievement_state (store, catalog, achievements->pdata[i]);
}

/* Returns whether nothing was wrong. */
static gboolean
read_part (SpStore *store, char part)
{
  if (part == SUSPENDED_RUN)
    {
      g_autoptr (SpSuspendedRun) run = sp_store_get_suspended_run (store);

      return run != NULL && sp_suspended_run_check (run, NULL, NULL);
    }
  if (part != BOARD && sp_store_get_notices (store)->len == 0)
    read_profile (store);
  g_ptr_array_unref (sp_store_list_leaderboards (store, NULL));
  return sp_store_get_notices (store)->len == 0;
}

/* Whatever was found, the game goes on, and what it then saves is sound and has the medal. */
static void
play_on (char part, gboolean was_sound, const SpReplay *win)
{
  g_autoptr (SpStore) store = sp_store_new (folder);
  g_autoptr (SpStore) later = NULL;

  sp_outcome_free (sp_store_file_run (store, catalog, win, NULL));
  g_assert_cmpuint (sp_store_get_medal (store, catalog, win->rules), ==, SP_MEDAL_GOLD);
  if (!was_sound)
    return;

  later = sp_store_new_read_only (folder);
  g_assert_true (read_part (later, part));
  g_assert_cmpuint (sp_store_get_medal (later, catalog, win->rules), ==, SP_MEDAL_GOLD);
}

gboolean
sp_fuzz_run_save (const char *data, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, length);
  guint draw = g_bytes_hash (bytes);
  g_autoptr (SpStore) store = NULL;
  char part = (char) (length > 0 ? data[0] : PROFILE);
  gboolean accepted;

  if (length == 0 || (part == SUSPENDED_RUN && sp_fuzz_claims_many_ticks (data, length)))
    return FALSE;

  if (part == SUSPENDED_RUN)
    write_file ("profile.json", "{\"version\":1,\"suspended\":[{\"id\":\"run\"}]}", -1);
  write_file (part == BOARD           ? board_path
              : part == SUSPENDED_RUN ? "replays/run.json"
                                      : "profile.json",
              data + 1, (gssize) length - 1);

  store = sp_store_new_read_only (folder);
  accepted = read_part (store, part);
  if (draw % SAVE_EVERY == 0)
    play_on (part, accepted, wins[draw / SAVE_EVERY % G_N_ELEMENTS (wins)]);
  remove_files (folder);
  return accepted;
}
