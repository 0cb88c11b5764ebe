/* Each kind of mistake, with the place and the words that it gets, and nothing besides. */

#include "codec/sp-rules-build.h"
#include "content/sp-test-content.h"
#include "json/sp-json-io.h"

#include <locale.h>
#include <string.h>

typedef struct
{
  const char *name;
  const char *text;
  const char *problems; /* a pattern for each, one a line */
} Mistake;

/* clang-format off */

/* The keys start on line 2, column 1. */
#define RULES(keys) "{'difficulties': {'my-a': {\n" keys "}}}"
#define CHALLENGE(keys) "{'challenges': {'my-a': {\n" keys "}}}"
#define FOOD(keys) "{'foods': {'my-a': {\n" keys "}}}"
#define WHEN(keys) "{'achievements': {'my-a': {'when': {\n" keys "}}}}"
#define MAP(rows) "'board': {'legend': {'a': 'regular'}, 'map': [\n" rows "]}"
#define TILES(rows, legend) "'board': {'map': [" rows "],\n'legend': {" legend "}}"

static const Mistake mistakes[] = {
  { "missing-comma", RULES ("'name': 'A'\n\n// far\n'stars': 2"), "2:12: error: A comma is missing*" },
  { "missing-comma-in-map", RULES (MAP ("'..>'\n'...'")), "3:6: error: A comma is missing*" },
  { "double-comma", RULES ("'stars': 2,,"), "2:12: error: *comma too many*" },
  { "missing-colon", RULES ("'stars' 2"), "2:8: error: A colon is missing*" },
  { "missing-value", RULES ("'stars': ,"), "2:8: error: A value is missing*" },
  { "curly-key", RULES ("“name”: 'A'"), "2:1: error: *curly quote*straight*" },
  { "curly-end", RULES ("'name': 'A”,\n'stars': 2"), "2:11: error: *curly quote*" },
  { "curly-end-in-line", RULES ("'name': 'A”, 'stars': 2"), "2:11: error: *curly quote*" },
  { "single-quotes", RULES ("'name': `A`"), "2:9: error: *double quotes*" },
  { "bare-key", RULES ("stars: 2"), "2:1: error: Put this key in double quotes: \"stars\"." },
  { "bare-word", RULES ("'board': {'edges': wrap}"), "2:20: error: *quotes: \"wrap\"." },
  { "open-text", RULES ("'name': 'A,\n'stars': 2"), "2:9: error: *no closing quote*" },
  { "open-comment", RULES ("/* why"), "2:1: error: This comment never ends*" },
  { "hash-comment", RULES ("# why"), "2:1: error: A comment starts with //*" },
  { "no-break-space", RULES ("'stars':\u00a02"), "2:9: error: There is a no-break space (U+00A0) here*" },
  { "zero-width-in-id", RULES ("'extends': 'ea\u200bsy'"), "2:12: error: “ea<U+200B>sy” cannot be an id*" },
  { "zero-width-in-map", RULES (MAP ("'\u00a0\u00a0>\u200b'")), "3:5: error: *a zero-width space (U+200B).*" },
  { "tab-in-map", RULES (MAP ("'\\u00a0.>\\t'")), "3:10: error: A map cannot have a tab (U+0009).*" },
  { "blank-row-too-long", RULES (MAP ("'..>.', '....',\n'\u00a0\u00a0\u00a0\u00a0\u00a0'")), "4:1: error: *row is 5, but*others is 4*" },
  { "portal-after-blanks", RULES (MAP ("'\u00a0\u00a0>\u00a01'")), "3:6: error: Portal 1 has only one end*" },
  { "fence", "~~~json\n{}\n~~~", "1:1: error: This ~~~ is a Markdown fence*" },
  { "fence-after-words", "Try this:\n~~~\n{'foods': {}}\n~~~", "2:1: error: *Markdown fence*" },
  { "closing-fence", "{}\n~~~", "2:1: error: *Markdown fence*" },
  { "words-before", "My mod\n{'foods': {}}", "1:1: error: This comes before the {*" },
  { "sokoban", "; 1\n#####\n#@$.#\n#####", "1:1: error: This file is not JSON*" },
  { "xml", "<?xml version='1.0'?>\n<level/>", "1:1: error: This file is not JSON*" },
  { "ini", "[Level]\nname=A", "1:1: error: This file is not JSON*" },
  { "rich-text", "{\\rtf1 'foods': }", "1:1: error: This file is not JSON*" },
  { "picture", "\x89PNG\r\n", "1:1: error: This file is not JSON*" },
  { "nan", RULES ("'speed': {'step': NaN}"), "2:19: error: “step” must be a number from 0 to 60." },
  { "infinity", RULES ("'stars': -Infinity"), "2:10: error: “stars” must be a whole number from 1 to 3." },
  { "decimal-comma", RULES ("'speed': {'step': 1,5}"), "2:20: error: *comma*like 1.5*" },
  { "decimal-comma-quoted", RULES ("'speed': {'step': '1,5'}"), "2:19: error: *like 1.5*" },
  { "octal", RULES ("'stars': 010"), "2:10: error: “010” is not a number*" },
  { "hexadecimal", RULES ("'stars': 0x2"), "2:10: error: “0x2” is not a number*" },
  { "nul-escape", RULES ("'name': 'a\\u0000b'"), "2:11: error: *not that of a character*" },
  { "lone-surrogate", RULES ("'name': '\\ud83d'"), "2:10: error: *not that of a character*" },
  { "latin-1", RULES ("'name': 'Caf\xe9'"), "2:13: error: *not in the UTF-8 encoding*" },
  { "brace-deleted",
    "{\n  'foods': {\n    'a': {\n      'points': 1\n    ,\n    'b': {\n    }\n  }\n}",
    "5:5: error: A } is missing here, to close the { of line 3." },
  { "brace-deleted-in-line",
    "{\n  'foods': {\n    'a': { 'points': 1,\n    'b': { 'points': 2 }\n  }\n}",
    "3:23: error: A } is missing*line 3." },
  { "last-brace-deleted", "{\n  'foods': {\n  }\n", "3:4: error: A } is missing*line 1." },
  { "bare-list", RULES ("'board': {'map':\n'..>',\n'...']}"), "2:11: error: *between [ and ]." },
  { "brace-added", "{\n  'foods': {\n    'a': { 'points': 1 }},\n    'b': {}\n  }\n}",
    "3:25: error: This } is one too many*" },
  { "opening-brace-deleted", RULES ("'speed':\n'step': 1}"), "2:1: error: *a { to open a group*" },
  { "two-roots", "{}\n{}", "2:1: error: This comes after the }*" },
  { "list-at-root", "\n[]", "2:1: error: The whole file must go between*" },
  { "empty", "", "1:1: warning: This file is empty*" },
  { "only-comments", "// soon\n", "1:1: warning: This file is empty*" },
  { "too-new", "{'gravity': 1,\n'version': 2}", "2:12: error: *newer version*" },

  { "same-map-without-gravity",
    "{'challenges': {'my-b': {'speed': {'on_key': true}, 'goal': {'exit': true}, 'board': {'map':"
    " ['..>1#X#1', '########']}, 'twists': {'gravity': true}},\n"
    "'my-a': {'extends': 'my-b', 'twists': {'gravity': false}}}}", "2:*cannot reach this exit*" },
  { "unknown-tile", RULES (TILES ("'..>k'", "'k': {'tile': 'dor'}")), "3:26: error: *Did you mean “door”?" },
  { "tile-as-food", RULES (TILES ("'..>k'", "'k': 'ice'")), "3:17: error: “ice” is a tile*" },
  { "tile-unnamed", RULES (TILES ("'..>k'", "'k': {'group': 1}")), "3:12: error: *needs the key “tile”*" },
  { "group-too-high", RULES (TILES ("'..>k'", "'k': {'tile': 'key', 'group': 5}")), "3:42: error: *from 1 to 4." },
  { "no-direction", RULES (TILES ("'..>k'", "'k': {'tile': 'arrow'}")), "3:12: error: *needs a “direction”*" },
  { "key-of-another-tile", RULES (TILES ("'..>k'", "'k': {'tile': 'ice', 'group': 2}")), "3:42: warning: *has no “group”*" },
  { "door-with-no-key", RULES (TILES ("'..>.k'", "'k': {'tile': 'door'}")), "2:24: error: Nothing opens this door*" },
  { "keys-and-plates", RULES (TILES ("'..>kpd'", "'k': {'tile': 'key'}, 'p': {'tile': 'plate'}, 'd': {'tile': 'door'}")), "2:25: error: *both keys and plates*" },
  { "food-behind-spikes", RULES (TILES ("'..>.sa'", "'s': {'tile': 'spikes'}, 'a': 'regular'")), "2:25: error: *cannot reach this food*" },
  { "no-plates", RULES ("'goal': {'plates': true}"), "2:20: error: *the map has none*" },
  { "body-through-wall", RULES ("'board': {'map': ['#.>.'],\n'bodies': ['LL']}"), "3:1: error: Step 2 of the body “LL” runs into this: Wall*" },
  { "body-ahead", RULES ("'board': {'map': ['..>..'],\n'bodies': ['R']}"), "3:1: error: This head faces its own body*" },
  { "bodies-and-heads", RULES ("'board': {'map': ['..>.'],\n'bodies': ['L', 'L']}"), "3:1: error: *one item for each head*" },
  { "unknown-twist", RULES ("'twists': {'wigns': true}"), "2:12: error: *Did you mean “wings”?" },
  { "twist-as-number", RULES ("'twists': {'wings': 3}"), "2:21: error: “wings” must be true, false*" },
  { "twist-out-of-range", RULES ("'twists': {'rubble': {'every': 0}}"), "2:32: error: *from 1 to 1000." },
  { "refused-pair", RULES ("'twists': {'wormholes': true,\n'mirror': true}"), "3:11: error: *“wormholes” and “mirror” do not combine*" },
  { "unknown-in-blender", RULES ("'twists': {'blender': {'twists': ['minse']}}"), "2:35: error: *Did you mean “mines”?" },
  { "no-room-for-twin", RULES ("'board': {'map': ['..>.']},\n'twists': {'mirror': true}"), "3:22: error: *no room for the twin*" },

  { "text-for-number", RULES ("'stars': 'many'"), "2:10: error: *whole number from 1 to 3." },
  { "number-for-text", RULES ("'name': 5"), "2:9: error: “name” must be text*" },
  { "number-for-flag", RULES ("'hidden': 1"), "2:11: error: “hidden” must be true or false." },
  { "number-for-group", RULES ("'speed': 14"), "2:10: error: *group*moves_per_second*" },
  { "list-for-section", "{\n'foods': []}", "2:10: error: “foods” must be a group*" },
  { "too-high", RULES ("'speed': {'moves_per_second': 61}"), "2:31: error: *from 1 to 60." },
  { "too-low", RULES ("'speed': {'interval_ms': 16.9}"), "2:26: error: *from 17 to 1000." },
  { "negative", FOOD ("'points': -1"), "2:11: error: *from 0 to 1,000,000." },
  { "huge", FOOD ("'points': 99999999999999999999"), "2:11: error: *from 0 to 1,000,000." },
  { "infinite", FOOD ("'points': 1e999"), "2:11: error: *from 0 to 1,000,000." },
  { "fraction", RULES ("'start_length': 2.5"), "2:17: error: *whole number, such as 2 or 3." },
  { "chance-as-percent", RULES ("'foods': {'bonus': {'chance': 25}}"), "2:31: error: *0 to 1*25%*" },
  { "chances", RULES ("'foods': {'bonus': {'chance': 0.6},\n'toxic': {'chance': 0.5}}"),
    "3:21: error: *add up to more than 1*" },
  { "distance", RULES ("'foods': {'toxic': {'distance': [5, 2]}}"), "2:33: error: *nearest comes first*" },
  { "color", FOOD ("'color': '#12'"), "2:10: error: *color such as*" },
  { "half-an-effect", FOOD ("'effect': {'type': 'slow'}"), "2:1: error: *needs the key “ticks”*" },
  { "both-speeds", RULES ("'speed': {'moves_per_second': 9,\n'interval_ms': 90}"),
    "3:16: error: *Keep only one*" },
  { "above-max", RULES ("'extends': 'hard',\n'speed': {'moves_per_second': 30}"),
    "3:31: warning: The speed starts above “max”*" },

  { "unknown-key", FOOD ("'ponts': 5"), "2:1: warning: *“ponts”*Did you mean “points”?" },
  { "unlike-any-key", FOOD ("'smell': 5"), "2:1: warning: *The keys are: extends, name, *" },
  { "key-too-high-up", RULES ("'width': 9"), "2:1: warning: *inside \"board\"*" },
  { "key-of-rules", FOOD ("'chance': 0.5"), "2:1: warning: *inside a difficulty*" },
  { "key-twice", FOOD ("'grow': 1,\n'Grow': 2"), "3:1: warning: “grow” is given twice*" },
  { "id-twice", "{'foods': {'a': {},\n'a': {}}}", "2:1: warning: “a” is given twice*" },
  { "unknown-keyword", RULES ("'board': {'edges': 'warp'}"), "2:20: error: *Did you mean “wrap”?" },
  { "unknown-food", RULES ("'foods': {'bonsu': {'count': 1}}"), "2:11: error: *mean “bonus”?" },
  { "name-for-id", RULES ("'foods': {'apple': {'count': 1}}"), "2:11: error: *mean “regular”?" },
  { "unknown-parent", RULES ("'extends': 'meduim', 'goal': {'exit': true}"),
    "2:12: error: *“meduim”. Did you mean “medium”?" },
  { "removing-nothing", "{'difficulties': {\n'hrad': null}}", "2:1: warning: *no “hrad” to remove*" },
  { "bad-id", "{'foods': {\n'my food': {}}}", "2:1: error: “my food” cannot be an id*" },
  { "shared-ids", "{'challenges': {\n'hard': {}}}", "2:1: error: *already an id in “difficulties”*" },
  { "reserved-id", "{'challenges': {\n'daily-2030-01-01': {}}}", "2:1: error: *daily challenge*" },
  { "own-parent", RULES ("'extends': 'my-a'"), "2:12: error: *loop*" },
  { "loop", "{'difficulties': {'a': {'extends': 'b'},\n'b': {'extends': 'a'}}}",
    "1:36: error: This needs “b”*\n2:18: error: “b” extends “a”*loop*" },

  { "ragged", RULES (MAP ("'..>',\n'....',\n'....'")), "3:1: error: *row is 3*others is 4*" },
  { "map-character", RULES (MAP ("'..>.',\n'.é..'")), "4:3: error: A map cannot have “é”*" },
  { "lone-portal", RULES (MAP ("'..>.',\n'..7.'")), "4:4: error: Portal 7 has only one end*" },
  { "five-heads", RULES (MAP ("'>>>>>'")), "3:6: error: *at most 4 heads*" },
  { "no-legend", RULES (MAP ("'..>.A'")), "3:6: error: *which food or tile “A” is*" },
  { "legend-food", RULES ("'board': {'map': ['..>a'],\n'legend': {'a': 'reguler'}}"),
    "3:17: error: *Did you mean “regular”?" },
  { "body-on-map", RULES (MAP ("'....',\n'#>..'")), "4:3: error: A body of length 3 does not fit*" },
  { "body-too-long", RULES ("'start_length': 14"), "2:17: error: *length 14 does not fit*" },
  { "body-of-shipped", "{'difficulties': {'master': {\n'start_length': 8}}}", "2:17: error: *fit*" },
  { "sealed-food", RULES (MAP ("'..>.#a'")), "3:7: error: *cannot reach this food*" },
  { "through-a-wormhole", RULES ("'twists': {'wormholes': true}, 'goal': {'exit': true}, " MAP ("'..>a#a.X'")), "" },
  { "wormhole-to-nowhere", RULES ("'twists': {'wormholes': true}, " MAP ("'..>aa#a'")), "3:8: error: *cannot reach this food*" },
  { "in-the-room-of-a-twin", RULES ("'twists': {'mirror': true}, " MAP ("'..>..#a....'")), "" },
  { "flies-out", RULES ("'twists': {'wings': true}, " MAP ("'..>.#a',\n'.....#'")), "" },
  { "cannot-fly-out", RULES ("'twists': {'wings': true}, " MAP ("'..>.#a',\n'....##'")), "3:7: error: *cannot reach this food*" },
  { "magnet-behind-a-wall", RULES ("'twists': {'magnet': true}, " MAP ("'..>.#a',\n'.....#'")), "3:7: error: *cannot reach this food*" },
  { "sealed-exit", RULES ("'goal': {'exit': true}, " MAP ("'..>.#X'")),
    "3:7: error: *cannot reach this exit*" },
  { "sealed-idle-exit", RULES (MAP ("'..>.#X'")), "3:7: error: *cannot reach this exit*" },
  { "idle-exit", RULES (MAP ("'..>.X'")), "3:6: warning: This exit never opens*" },
  { "facing-wall", RULES (MAP ("'..>#',\n'....'")), "3:4: warning: *facing a wall*" },
  { "facing-wall-with-no-clock", RULES ("'speed': {'on_key': true}, " MAP ("'..>#'")), "" },
  { "lone-arena", "{'arenas': {\n'my-a': {}}}", "2:1: error: An arena needs*" },

  { "no-exit", RULES ("'goal': {'exit': true}"), "2:18: error: *Put an X on the map." },
  { "nothing-to-clear", RULES ("'goal': {'clear': true}"), "2:19: error: *no map places*" },
  { "too-little-food", RULES ("'goal': {'eat': 2}, " MAP ("'..>a'")), "2:17: error: *eat 2*" },
  { "too-few-points", RULES ("'goal': {'score': 11}, " MAP ("'..>a'")), "2:19: error: *score of 11*" },
  { "too-little-room", RULES ("'goal': {'length': 626}"), "2:20: error: *no room*" },
  { "limit-before-goal", RULES ("'goal': {'survive_ticks': 9},\n'limit': {'ticks': 8}"),
    "3:20: error: The limit on ticks*" },
  { "losing-solution", CHALLENGE ("'solution': 'RRU', 'goal': {'clear': true}, " MAP ("'..>..a'")),
    "2:13: warning: This solution does not win*" },
  { "solution-letters", CHALLENGE ("'solution': 'NSEW'"), "2:13: error: *U, D, L and R*" },

  { "unknown-fact", WHEN ("'scor': 5"), "2:1: error: *Did you mean “score”?" },
  { "unknown-id-in-fact", WHEN ("'played': ['easy', 'hrad']"), "2:20: error: *mean “hard”?" },
  { "unknown-cause", WHEN ("'deaths_by': {'wal': 1}"), "2:22: error: *mean “wall”?" },
  { "crossed-bounds", WHEN ("'score': {'at_least': 2, 'at_most': 1}"), "2:1: error: *never hold*" },
  { "empty-condition", WHEN (""), "1:28: error: This condition asks for nothing*" },
  { "no-condition", "{'achievements': {\n'my-a': {}}}", "2:1: error: *needs the key “when”*" },

  { "all-at-once",
    RULES ("'stars': 4,\n'nmae': 'A',\n'foods': {'bonsu': {}},\n'start_length': 99"),
    "2:10: error: *1 to 3.\n3:1: warning: *“name”?\n4:11: error: *“bonus”?\n5:17: error: *fit*" },
  { "no-echoes", RULES ("'goal': {'exit': true, 'clear': true}, " MAP ("'..>aX',\n'..'")),
    "4:1: error: The length of this row*" },
};

/* clang-format on */

static void
assert_problems (const SpCatalog *catalog, const char *patterns)
{
  g_autoptr (GPtrArray) diagnostics = sp_catalog_check (catalog);
  g_autofree char *problems = sp_test_describe_problems (diagnostics);
  g_auto (GStrv) expected = g_strsplit (patterns, "\n", -1);

  if (diagnostics->len != g_strv_length (expected) || !g_pattern_match_simple (patterns, problems))
    g_test_fail_printf ("Expected: %s; got: %s", patterns, g_strdelimit (problems, "\n", '|'));
}

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autoptr (SpCatalog) catalog = sp_test_load_text (mistake->text);

  assert_problems (catalog, mistake->problems);
  g_assert_nonnull (sp_catalog_find_rules (catalog, "master"));
  if (strstr (mistake->problems, "error") != NULL)
    g_assert_null (sp_catalog_find_rules (catalog, "my-a"));
}

static void
assert_refused (GString *text, const char *pattern)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (text->str);

  assert_problems (catalog, pattern);
  g_string_free (text, TRUE);
}

static void
test_limits (void)
{
  GString *deep = g_string_new (NULL);
  GString *large = g_string_new ("{}");
  GString *many = g_string_new ("{'foods': {");

  for (guint i = 0; i < 100000; i++)
    g_string_append_c (deep, '[');
  assert_refused (deep, "1:33: error: *more than 32 deep*");

  g_string_set_size (large, SP_MAX_FILE_SIZE + 1);
  memset (large->str + 2, ' ', large->len - 2);
  assert_refused (large, "1:1: error: *larger than 16 MiB*");

  for (guint i = 0; i <= SP_MAX_ENTRIES; i++)
    g_string_append_printf (many, "\n'f%u': {},", i);
  assert_refused (many, "20002:1: error: *more than 20,000 entries*");
}

static void
test_error_under_flood (void)
{
  g_autoptr (GString) text = g_string_new ("{");
  g_autoptr (SpCatalog) catalog = NULL;

  for (guint i = 0; i < 1500; i++)
    g_string_append_printf (text, "'key%u': 1,", i);
  catalog = sp_test_load_text (g_string_append (text, "'foods': 5}")->str);
  g_assert_cmpuint (sp_diagnostics_count_errors (sp_catalog_get_diagnostics (catalog)), ==, 1);
}

/* It would win, after most of an hour. Neither loading nor a window waits for that. */
static void
test_endless_solution (void)
{
  g_autofree char *moves = g_strnfill (200000, 'R');
  g_autofree char *text = g_strdup_printf (
      CHALLENGE ("'solution': '%s', 'goal': {'survive_ticks': 200000},"
                 " 'board': {'width': 200, 'height': 200, 'edges': 'wrap'},"
                 " 'foods': {'regular': {'count': 30000, 'lifetime_ticks': 1, 'grow': 0}}"),
      moves);
  g_autoptr (SpCatalog) catalog = sp_test_load_text (text);

  g_assert_cmpuint (sp_catalog_get_diagnostics (catalog)->len, ==, 0);
  g_assert_true (sp_rules_solution_seems_to_win (sp_catalog_find_rules (catalog, "my-a")));
}

static void
test_limit_spares_shipped (void)
{
  g_autoptr (GString) text = g_string_new ("{'foods': {");
  g_autoptr (SpCatalog) catalog = NULL;

  for (guint i = 0; i < SP_MAX_ENTRIES; i++)
    g_string_append_printf (text, "'f%u': {},", i);
  sp_test_save ("z.json", "{'foods': {'one-too-many': {}}}");
  catalog = sp_test_load_text (g_string_append (text, "}}")->str);
  assert_problems (catalog, "1:1: error: With this file*20,000 entries*");
  g_assert_nonnull (sp_catalog_find_food (catalog, "f19999"));
  g_assert_null (sp_catalog_find_food (catalog, "one-too-many"));
}

static void
test_flood (void)
{
  g_autoptr (GString) text = g_string_new ("{");
  g_autoptr (SpCatalog) catalog = NULL;
  const GPtrArray *diagnostics;
  const SpDiagnostic *last;

  for (guint i = 0; i < 1500; i++)
    g_string_append_printf (text, "'key%u': 1,", i);
  catalog = sp_test_load_text (g_string_append_c (text, '}')->str);
  diagnostics = sp_catalog_get_diagnostics (catalog);
  g_assert_cmpuint (diagnostics->len, ==, 1001);
  g_assert_cmpuint (sp_diagnostics_count_errors (diagnostics), ==, 0);

  last = diagnostics->pdata[1000];
  g_assert_nonnull (strstr (last->message, "the rest are not listed"));
  g_assert_cmpuint (strlen (last->line_text), <, 500);
  g_assert_true (g_str_has_prefix (last->line_text + last->caret, "\"key1000\""));
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *path = g_strconcat ("/mistakes/", mistakes[i].name, NULL);

      g_test_add_data_func (path, &mistakes[i], test_mistake);
    }
  g_test_add_func ("/mistakes/limits", test_limits);
  g_test_add_func ("/mistakes/flood", test_flood);
  g_test_add_func ("/mistakes/error-under-flood", test_error_under_flood);
  g_test_add_func ("/mistakes/limit-spares-shipped", test_limit_spares_shipped);
  g_test_add_func ("/mistakes/endless-solution", test_endless_solution);
  return g_test_run ();
}
