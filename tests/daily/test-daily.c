#include "bot/sp-balance.h"
#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "daily/sp-daily.h"

#include <string.h>

static void
test_ids (void)
{
  static const char *const good[] = { "daily-2028-02-29", "daily-0001-01-01", "daily-9999-12-31" };
  static const char *const bad[] = {
    "",
    "daily-",
    "daily-2027-02-29",
    "daily-2027-13-01",
    "daily-2027-00-10",
    "daily-2027-01-00",
    "daily-0000-01-01",
    "daily-2027-1-001",
    "daily-2027-1-1",
    "daily-2027-01-011",
    "daily-2027/01/01",
    "daily-+027-01-01",
    "weekly-027-01-01",
  };
  GDate date;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autoptr (SpRules) rules = NULL;

      g_assert_true (sp_daily_parse_id (good[i], &date));
      rules = sp_daily_new_rules (&date);
      g_assert_cmpstr (rules->id, ==, good[i]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (sp_daily_parse_id (bad[i], NULL));
}

static void
assert_walls_are_symmetric (const SpRules *rules)
{
  gsize last = strlen (rules->map) - 1;

  for (gsize cell = 0; cell <= last; cell++)
    g_assert_cmpint (rules->map[cell] == SP_MAP_WALL, ==, rules->map[last - cell] == SP_MAP_WALL);
}

static char *
describe_play (const SpRules *rules)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %u %d %s %u %u", rules->map, rules->width, rules->edges,
                   rules->solution, rules->speed.interval_us, rules->limit.ticks);
  for (guint i = 0; i < rules->n_foods; i++)
    g_string_append_printf (text, " %s %u %u", rules->foods[i].id, rules->foods[i].points,
                            rules->foods[i].grow);
  return g_string_free (text, FALSE);
}

/* The digest is of every board and line of the year. People's scores and streaks rest on them: if
 * it changes, undo the change. */
static void
test_a_year (void)
{
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GDate date;

  for (sp_daily_parse_id ("daily-2027-01-01", &date); g_date_get_year (&date) == 2027;
       g_date_add_days (&date, 1))
    {
      g_autoptr (SpRules) rules = sp_daily_new_rules (&date);
      g_autoptr (GArray) problems = sp_rules_find_problems (rules);
      char *text = describe_play (rules);

      g_assert_true (sp_rules_solution_wins (rules));
      g_assert_cmpuint (strlen (rules->solution), >=, 25);
      g_assert_cmpuint (problems->len, ==, 0);
      assert_walls_are_symmetric (rules);
      g_checksum_update (digest, (const guchar *) text, -1);
      g_assert_true (g_hash_table_add (seen, text));
    }
  g_assert_cmpstr (g_checksum_get_string (digest), ==,
                   "4d1125d17e45ab1eadcf87b3254790a4b8f6e894c312f55706e9a7306ff28e91");
}

static void
test_a_week (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GDate date;

  for (sp_daily_parse_id ("daily-2027-03-01", &date); g_date_get_day (&date) <= 7;
       g_date_add_days (&date, 1))
    {
      g_autoptr (SpRules) rules = sp_daily_new_rules (&date);
      g_autoptr (SpBalance) balance = sp_balance_new (rules, 40, 1, NULL);
      g_autoptr (JsonNode) json = sp_rules_to_json (rules);
      g_autoptr (SpRules) stored = sp_rules_from_json (json, rules->id, rules->kind, NULL);

      g_assert_true (g_hash_table_add (names, g_strdup (rules->name)));
      g_assert_true (sp_rules_solution_wins (stored));
      g_assert_cmpuint (sp_balance_count_wins (balance, rules->stars < 3 ? SP_SKILL_INTERMEDIATE
                                                                         : SP_SKILL_EXPERT),
                        >, 20);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/ids", test_ids);
  g_test_add_func ("/daily/a-week", test_a_week);
  g_test_add_func ("/daily/a-year", test_a_year);
  return g_test_run ();
}
