/* The bots play under every twist in the table, and win small challenges with each tile. */

#include "bot/sp-balance.h"
#include "bot/sp-lookahead.h"
#include "bot/sp-planner.h"
#include "bot/sp-rival.h"
#include "support/sp-test-board.h"

#define GAMES 5
#define MEALS 20

static SpRules *
make_twisted_rules (SpRules *rules, SpMechanicId twist)
{
  sp_test_food (rules, 'a')->count = 1;
  sp_rules_add_twist (rules, twist);
  return rules;
}

static guint
count_expert_wins (const SpRules *rules)
{
  g_autoptr (SpBalance) balance = sp_balance_new (rules, GAMES, 1, NULL);

  return sp_balance_count_wins (balance, SP_SKILL_EXPERT);
}

static void
test_twist_alone (gconstpointer twist)
{
  g_autoptr (SpRules) rules =
      make_twisted_rules (sp_test_rules_new_open (17, 15), GPOINTER_TO_UINT (twist));

  rules->goal.eat = MEALS;
  g_assert_cmpuint (count_expert_wins (rules), >, GAMES / 2);
}

static void
test_twist_in_versus (gconstpointer twist)
{
  g_autoptr (SpRules) rules = make_twisted_rules (
      sp_test_rules_new ("................./................./...>............./"
                         "................./................./................./"
                         "................./................./................./"
                         "................./................./................./"
                         "................./...>............./................."),
      GPOINTER_TO_UINT (twist));
  guint n_meals = 0;

  rules->limit.ticks = 150;
  for (guint seed = 0; seed < GAMES; seed++)
    {
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      g_autoptr (SpRival) one = sp_rival_new (game, SP_SKILL_INTERMEDIATE, seed);
      g_autoptr (SpRival) other = sp_rival_new (game, SP_SKILL_INTERMEDIATE, ~seed);

      while (game->status == SP_STATUS_PLAYING)
        {
          sp_game_steer (game, 0, sp_rival_choose (one, game, 0));
          sp_game_steer (game, 1, sp_rival_choose (other, game, 1));
          sp_game_tick (game);
        }
      n_meals += game->snakes[0].eaten + game->snakes[1].eaten;
    }
  g_assert_cmpuint (n_meals, >=, 2 * GAMES);
}

/* The new head often faces a statue, and only the pause gives time to turn. */
static void
test_reacts_in_a_pause (void)
{
  g_autoptr (SpRules) rules =
      make_twisted_rules (sp_test_rules_new_open (15, 13), SP_TWIST_STATUES);

  sp_rules_add_twist (rules, SP_TWIST_TWO_HEADED);
  rules->goal.eat = MEALS;
  g_assert_cmpuint (count_expert_wins (rules), >, GAMES / 2);
}

typedef struct
{
  const char *name;
  const char *map;
  SpGoal goal;
} Challenge;

static const Challenge challenges[] = {
  { "keys",
    "......#....#...../..>...#..q.#...../......D....E...X./.K....#....#.....",
    { .exit = TRUE } },
  { "plate-held-by-body",
    "........#....../..>.....#....../......P.D....X./........#......",
    { .exit = TRUE } },
  { "plate-that-needs-growth",
    "..a.a.a.#....../..>.....#....../..P.....D....X./.a...a..#......",
    { .exit = TRUE } },
  { "plate-held-by-crate",
    "..........#..../..>.......#..../....c.....D..X./..........#..../.P........#....",
    { .exit = TRUE } },
  { "crates",
    "............/..>........./....c...c.../............/..P..##..P../......c...../"
    "............/.....P....../............",
    { .plates = TRUE } },
  { "ice",
    "..>..iiiiiii..../.....ii#iiii..a./.a...iiiii#i..../.....iiiiiii..../.....i#iiiii..a.",
    { .clear = TRUE } },
  { "arrows",
    "......#......./..>...e...s.../......#.....a./.a....w...w.../....X.#.......",
    { .clear = TRUE, .exit = TRUE } },
  { "gates",
    "......#......./..>...B......./......#.....a./.a....F......./....X.#.......",
    { .clear = TRUE, .exit = TRUE } },
  { "crumble",
    ".....OOOO...../..>..uuuu...../.....OOOO..a../.a...uuuu...../..X..OOOO.....",
    { .clear = TRUE, .exit = TRUE } },
  { "spikes",
    ".....S....Z...../..>..Z....Z...../.....Z....Z..a../.a...Z....Z...../..X..S....Z.....",
    { .clear = TRUE, .exit = TRUE } },
  { "mines",
    "............../..>....M.a..../............../.aM.....M..M../.....Ma.....a./..............",
    { .clear = TRUE } },
};

static void
test_challenge (gconstpointer data)
{
  const Challenge *challenge = data;
  g_autoptr (SpRules) rules = sp_test_rules_new (challenge->map);

  rules->goal = challenge->goal;
  g_assert_cmpuint (count_expert_wins (rules), >, GAMES / 2);
}

/* A search for a way onto plates that the body cannot span is slow, and always fails. */
static void
test_grows_for_plates (void)
{
  g_autoptr (SpRules) rules =
      sp_test_rules_new ("..>....../........./P.......P/........./...m.m...");
  g_autoptr (SpGame) game = NULL;
  g_autoptr (SpPlanner) planner = NULL;
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (SpRouteStep));

  rules->goal.plates = TRUE;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  planner = sp_planner_new (game, SP_FULL_FORESIGHT, 1);
  sp_planner_plan (planner, game, 0, route);
  for (guint i = 0; i < route->len; i++)
    sp_make_move (game, 0, g_array_index (route, SpRouteStep, i).direction);
  g_assert_cmpuint (game->snakes[0].eaten, ==, 1);
  g_assert_cmpuint (count_expert_wins (rules), >, GAMES / 2);
}

static void
add_case (const char *group, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", group, name);

  g_test_add_data_func (path, data, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    {
      /* Its puzzles are the solver's to play. */
      if (twist == SP_TWIST_GRAVITY)
        continue;
      add_case ("alone", sp_mechanics[twist]->id, GUINT_TO_POINTER (twist), test_twist_alone);
      add_case ("versus", sp_mechanics[twist]->id, GUINT_TO_POINTER (twist), test_twist_in_versus);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (challenges); i++)
    add_case ("tiles", challenges[i].name, &challenges[i], test_challenge);
  g_test_add_func ("/alone/grows-for-plates", test_grows_for_plates);
  g_test_add_func ("/alone/reacts-in-a-pause", test_reacts_in_a_pause);
  return g_test_run ();
}
