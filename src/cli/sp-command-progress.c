/* progress [--json]: the player's ranks, achievements and leaderboards. Changes nothing. */

#include "cli/sp-command.h"
#include "content/sp-locations.h"
#include "content/sp-translate.h"
#include "progress/sp-leaderboards.h"
#include "progress/sp-standing.h"
#include "json/sp-form.h"

#include <glib/gi18n.h>

static gboolean as_json;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

static void
write_score (JsonObject *object, const SpScore *score, guint rank)
{
  g_autofree char *replay =
      score->replay_path != NULL ? g_filename_display_name (score->replay_path) : NULL;

  json_object_set_string_member (object, "difficulty", score->difficulty);
  json_object_set_string_member (object, "fingerprint", score->fingerprint);
  json_object_set_boolean_member (object, "modified", score->modified);
  json_object_set_boolean_member (object, "assisted", score->assisted);
  json_object_set_string_member (object, "name", score->name);
  sp_member_set_date (object, "date", score->date);
  sp_member_set_number (object, "score", score->score);
  json_object_set_boolean_member (object, "won", score->won);
  sp_member_set_number (object, "ticks", score->ticks);
  json_object_set_string_member (object, "replay", replay);
  sp_member_set_number (object, "rank", rank);
  sp_member_set_number (object, "length", score->length);
  sp_member_set_number (object, "time_us", score->time_us);
}

static void
print_json (SpStore *store, const SpCatalog *catalog, const GPtrArray *boards)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
  g_auto (GStrv) won = sp_store_list_won_achievements (store);
  SpRanks ranks = sp_store_get_ranks (store);
  JsonArray *achievements;
  JsonArray *scores;

  sp_member_set_number (root, "level", ranks.player_level);
  sp_member_set_number (root, "xp", ranks.xp);
  sp_member_set_number (
      root, "xp_needed",
      sp_get_xp_needed (sp_catalog_get_progression (catalog), ranks.player_level));
  sp_member_set_number (root, "prestige", ranks.prestige);
  sp_member_set_number (root, "fishing", ranks.fishing);
  achievements = sp_member_ensure_array (root, "achievements");
  for (GStrv id = won; *id != NULL; id++)
    json_array_add_string_element (achievements, *id);
  scores = sp_member_ensure_array (root, "scores");
  for (guint i = 0; i < boards->len; i++)
    {
      const SpLeaderboard *board = boards->pdata[i];

      for (guint place = 0; place < board->scores->len; place++)
        write_score (sp_array_add_object (scores), board->scores->pdata[place], place + 1);
    }

  sp_print_json (node, FALSE);
}

static void
print_achievements (SpStore *store, const SpCatalog *catalog)
{
  const GPtrArray *achievements = sp_catalog_get_achievements (catalog);
  g_autoptr (GString) lines = g_string_new (NULL);
  guint n_won = 0;

  for (guint i = 0; i < achievements->len; i++)
    {
      const SpAchievement *achievement = achievements->pdata[i];
      g_autofree char *name = sp_make_printable (sp_translate_name (achievement->name));

      if (!sp_store_get_achievement_state (store, catalog, achievement).unlocked)
        continue;
      n_won++;
      g_string_append_printf (lines, "\n  %s", name);
    }
  /* Translators: the last %s is the list of them, one on each line. */
  sp_print_line (_ ("Achievements: %u of %u%s"), n_won, achievements->len, lines->str);
}

static char *
describe_result (const SpScore *score)
{
  if (score->kind == SP_KIND_ARCADE || !score->won)
    return g_strdup_printf (ngettext ("%u point", "%u points", score->score), score->score);
  if (score->kind == SP_KIND_TRIAL && score->time_us > 0)
    /* Translators: a time in seconds. */
    return g_strdup_printf (_ ("%.2f s"), (double) score->time_us / G_USEC_PER_SEC);
  return g_strdup_printf (ngettext ("%u move", "%u moves", score->ticks), score->ticks);
}

static void
print_board (const SpLeaderboard *board)
{
  const SpScore *latest = board->latest;
  g_autofree char *name = sp_make_printable (
      latest->difficulty != NULL ? sp_translate_name (latest->difficulty_name) : "—");
  g_autoptr (GString) heading = g_string_new (name);

  if (latest->modified)
    g_string_append_printf (heading, " · %s", C_ ("leaderboard", "modified"));
  if (latest->assisted)
    g_string_append_printf (heading, " · %s", C_ ("leaderboard", "assisted"));
  sp_print_line ("\n%s", heading->str);

  for (guint place = 0; place < board->scores->len; place++)
    {
      const SpScore *score = board->scores->pdata[place];
      g_autofree char *result = describe_result (score);
      g_autofree char *day = g_date_time_format (score->date, "%F");

      sp_print_line ("%4u  %14s  %s  %s", place + 1, result, day, score->name);
    }
}

static void
print_text (SpStore *store, const SpCatalog *catalog, const GPtrArray *boards)
{
  SpRanks ranks = sp_store_get_ranks (store);

  sp_print_line (
      _ ("Level %u, with %lu of %lu XP toward the next"), ranks.player_level, (gulong) ranks.xp,
      (gulong) sp_get_xp_needed (sp_catalog_get_progression (catalog), ranks.player_level));
  sp_print_line (_ ("Prestige rank %u, fishing rank %u"), ranks.prestige, ranks.fishing);
  print_achievements (store, catalog);
  for (guint i = 0; i < boards->len; i++)
    print_board (boards->pdata[i]);
}

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autofree char *folder = sp_locate_player_data ();
  g_autoptr (SpStore) store = sp_store_new_read_only (folder);
  g_autoptr (GPtrArray) boards = sp_store_list_leaderboards (store, NULL);
  const GPtrArray *notices = sp_store_get_notices (store);

  for (guint i = 0; i < notices->len; i++)
    sp_invocation_fail (invocation, SP_EXIT_OK, "%s", ((SpNotice *) notices->pdata[i])->message);
  if (as_json)
    print_json (store, sp_invocation_get_catalog (invocation), boards);
  else
    print_text (store, sp_invocation_get_catalog (invocation), boards);
  return SP_EXIT_OK;
}

const SpCommand sp_command_progress = {
  .name = "progress",
  .summary = N_ ("Show your level, ranks, achievements and leaderboards"),
  .options = options,
  .run = run,
};
