#include "codec/sp-rules-codec.h"
#include "codec/sp-state-codec.h"
#include "support/sp-test-board.h"
#include "json/sp-json-io.h"

#include <string.h>

/* Single quotes stand for double ones. */
static SpRules *
read_rules (const char *quoted, SpKind kind, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (quoted), "'", '"');
  g_autoptr (JsonNode) node = sp_json_parse (text, strlen (text), NULL);

  g_assert_nonnull (node);
  return sp_rules_from_json (node, "my-test", kind, error);
}

static char *
take_text (JsonNode *node)
{
  char *text = g_strdelimit (sp_json_to_string (node, FALSE), "\"", '\'');

  json_node_unref (node);
  return text;
}

static char *
fingerprint (const char *quoted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) rules = read_rules (quoted, SP_KIND_CHALLENGE, &error);

  g_assert_no_error (error);
  return sp_rules_get_fingerprint (rules);
}

static void
test_round_trip (void)
{
  static const char whole[] =
      "{'name':'N','description':'D','stars':2,'hidden':true,"
      "'board':{'edges':'wrap','map':['1.>.aX','1#####'],'legend':{'a':'pear'}},'start_length':2,"
      "'speed':{'interval_ms':33.333,'every_points':7,'step':0.15,'max':44.5,'on_key':true},"
      "'foods':{'pear':{'name':'Pear','shape':'ghost','color':'#3a9','animation':'pulse',"
      "'points':1,'grow':2,'lifetime_ticks':3,'lethal':false,'penalty':{'points':4,'per_score':5},"
      "'shrink':null,'effect':{'type':'slow','ticks':6,'factor':1.5},'count':7,'chance':1e-06,"
      "'distance':[0,9]}},'special_every_ticks':11,'goal':{'score':3,'exit':true},"
      "'limit':{'turns':0},'reward':{'fishing':1},'category':'mazes','weight':0,"
      "'seed':4294967295,'solution':'RRR'}";
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) rules = read_rules (whole, SP_KIND_CHALLENGE, &error);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  g_assert_cmpuint (rules->speed.interval_us, ==, 33333);
  g_assert_cmpuint (rules->speed.rate, ==, 0);
  g_assert_cmpuint (rules->limit.ticks, ==, SP_UNLIMITED);
  g_assert_cmpuint (rules->foods[0].effect.type, ==, SP_EFFECT_SLOW);
  text = take_text (sp_rules_to_json (rules));
  g_assert_cmpstr (text, ==, whole);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "null", "missing" },
    { "[]", "group of keys" },
    { "{'stars':'2'}", "whole number from 1 to 3" },
    { "{'weather':1}", "no key “weather”" },
    { "{'board':{'width':201}}", "from 5 to 200" },
    { "{'board':{'map':['..>1']}}", "only one end" },
    { "{'board':{'map':['..>a']}}", "legend" },
    { "{'board':{'map':['..>a'],'legend':{'a':'pear'}}}", "legend" },
    { "{'start_length':14}", "does not fit" },
    { "{'special_every_ticks':0}", "from 1 to" },
    { "{'foods':{'a':{'chance':0.6},'b':{'chance':0.6}}}", "add up" },
    { "{'foods':{'a':{'effect':{'type':'slow'}}}}", "“ticks”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SpRules) rules = read_rules (cases[i][0], SP_KIND_ARCADE, &error);

      g_assert_null (rules);
      if (strstr (error->message, cases[i][1]) == NULL)
        g_test_fail_printf ("%s gave: %s", cases[i][0], error->message);
    }
}

/* Leaderboards are filed under fingerprints, so this is how they are made for ever. */
static void
test_fingerprint_is_of_differences (void)
{
  g_autofree char *actual = fingerprint (
      "{'name':'N','board':{'width':9,'height':25},'foods':{'a':{'count':1,'grow':0}}}");
  g_autofree char *digest = g_compute_checksum_for_string (
      G_CHECKSUM_SHA256, "{\"board\":{\"width\":9},\"foods\":{\"a\":{\"count\":1}}}", -1);

  g_assert_cmpmem (actual, strlen (actual), digest, 16);
}

static void
test_fingerprint_follows_play (void)
{
  static const struct
  {
    const char *one;
    const char *other;
    gboolean same;
  } cases[] = {
    { "{}", "{'name':'N','stars':3,'reward':{'prestige':1},'weight':1,'solution':'R'}", TRUE },
    { "{}", "{'speed':{'interval_ms':125,'max':20}}", TRUE },
    { "{}", "{'foods':{'unused':{'points':5,'count':0}}}", TRUE },
    { "{'foods':{'a':{'count':1}}}", "{'foods':{'a':{'count':1,'color':'#fff'}}}", TRUE },
    { "{'foods':{'a':{'count':1}}}", "{'foods':{'a':{'count':1,'grow':1}}}", FALSE },
    { "{}", "{'speed':{'moves_per_second':4}}", FALSE },
    { "{}", "{'seed':2}", FALSE },
    { "{}", "{'limit':{'turns':0}}", FALSE },
    { "{'board':{'map':['..>.']}}", "{'board':{'map':['..>#']}}", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *one = fingerprint (cases[i].one);
      g_autofree char *other = fingerprint (cases[i].other);

      if (g_str_equal (one, other) != cases[i].same)
        g_test_fail_printf ("%s against %s", cases[i].one, cases[i].other);
    }
}

static void
test_state (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>at1/#X...1");
  g_autoptr (SpGame) game = NULL;
  g_autofree char *text = NULL;

  rules->goal = (SpGoal){ .eat = 2, .exit = TRUE };
  sp_test_food (rules, 'a')->effect.type = SP_EFFECT_SLOW;
  sp_test_food (rules, 'a')->effect.ticks = 5;
  game = sp_game_new (rules, 7, SP_ASSIST_NONE);
  sp_test_play (game, ".");
  text = take_text (sp_game_to_json (game, TRUE));
  g_assert_cmpstr (
      text, ==,
      "{'tick':1,'status':'playing','cause':null,'interval_us':250000,'seed':7,"
      "'width':6,'height':2,'edges':'kill','snakes':[{'body':[[3,0],[2,0],[1,0],[0,0]],"
      "'direction':'right','score':10,'eaten':1,'alive':true,'cause':null,'turns':0,"
      "'growth_owed':0,'effects':{'slow':5},"
      "'goal':{'eat':{'have':1,'need':2},'exit_open':false}}],"
      "'foods':[{'type':'t','at':[4,0],'ticks_left':null,'hazard':true}],"
      "'walls':[[0,1]],'portals':[[[5,0],[5,1]]],'exit':[1,1]}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/codec/round-trip", test_round_trip);
  g_test_add_func ("/codec/refusals", test_refusals);
  g_test_add_func ("/codec/fingerprint-is-of-differences", test_fingerprint_is_of_differences);
  g_test_add_func ("/codec/fingerprint-follows-play", test_fingerprint_follows_play);
  g_test_add_func ("/codec/state", test_state);
  return g_test_run ();
}
