/* The rivals and the arenas. With -m slow, what is asked of all arenas together is asked of each.
 */

#include "bot/sp-rival.h"
#include "content/sp-catalog.h"
#include "support/sp-test-board.h"
#include "support/sp-test-files.h"

#define ROUNDS 200
#define MAX_TICKS 3000
#define MAX_MEAN_SECONDS 75

static const GPtrArray *arenas;

typedef struct
{
  guint wins[SP_MAX_PLAYERS];
  guint64 elapsed_us;
} Tally;

static void
play_round (const SpRules *rules, const SpSkill *skills, guint seed, Tally *tally)
{
  g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  g_autoptr (GPtrArray) rivals = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_rival_free);

  for (guint i = 0; i < game->n_snakes; i++)
    g_ptr_array_add (rivals, sp_rival_new (game, skills[i], seed * SP_MAX_PLAYERS + i));
  while (game->status == SP_STATUS_PLAYING)
    {
      for (guint i = 0; i < game->n_snakes; i++)
        sp_game_steer (game, i, sp_rival_choose (rivals->pdata[i], game, i));
      sp_game_tick (game);
      g_assert_cmpuint (game->tick, <, MAX_TICKS);
    }
  if (game->winner >= 0)
    tally->wins[game->winner]++;
  tally->elapsed_us += game->elapsed_us;
}

static SpRules *
keep_two_heads (const SpRules *arena)
{
  g_autoptr (SpBoard) board = sp_board_new (arena);
  g_autofree char *map = g_strdup (arena->map);
  SpRules *rules = sp_rules_copy (arena);

  map[board->starts[1].head] = map[board->starts[2].head] = SP_MAP_FLOOR;
  g_ref_string_release (rules->map);
  rules->map = g_ref_string_new (map);
  return rules;
}

static guint
count_batches (void)
{
  return g_test_slow () ? arenas->len : 1;
}

static const SpRules *
choose_arena (guint batch, guint round)
{
  return arenas->pdata[g_test_slow () ? batch : round / 2 % arenas->len];
}

static void
test_beats_the_skill_below (gconstpointer data)
{
  SpSkill skill = GPOINTER_TO_UINT (data);
  const SpSkill seats[] = { skill, skill - 1, skill, skill - 1, skill };

  for (guint batch = 0; batch < count_batches (); batch++)
    {
      Tally tallies[2] = { 0 }; /* with the better bot first, and second */
      guint n_wins;

      for (guint round = 0; round < ROUNDS; round++)
        {
          g_autoptr (SpRules) rules = keep_two_heads (choose_arena (batch, round));

          play_round (rules, &seats[round % 2], round, &tallies[round % 2]);
        }
      n_wins = tallies[0].wins[0] + tallies[1].wins[1];
      g_test_message ("%u wins in %d rounds", n_wins, ROUNDS);
      g_assert_cmpuint (n_wins * 100, >=, 70 * ROUNDS);
      g_assert_cmpuint (tallies[0].elapsed_us / (ROUNDS / 2), <,
                        MAX_MEAN_SECONDS * G_TIME_SPAN_SECOND);
    }
}

static void
test_starts_win_evenly (void)
{
  SpSkill skill = g_test_slow () ? SP_SKILL_INTERMEDIATE : SP_SKILL_BEGINNER;
  const SpSkill seats[SP_MAX_PLAYERS] = { skill, skill, skill, skill };

  for (guint batch = 0; batch < count_batches (); batch++)
    {
      Tally tally = { 0 };

      for (guint round = 0; round < ROUNDS; round++)
        play_round (choose_arena (batch, round), seats, round, &tally);
      g_test_message ("%u, %u, %u and %u wins; %u s a round", tally.wins[0], tally.wins[1],
                      tally.wins[2], tally.wins[3],
                      (guint) (tally.elapsed_us / ROUNDS / G_TIME_SPAN_SECOND));
      for (guint i = 0; i < SP_MAX_PLAYERS; i++)
        {
          g_assert_cmpuint (tally.wins[i] * 100, >=, 12 * ROUNDS);
          g_assert_cmpuint (tally.wins[i] * 100, <=, 35 * ROUNDS);
        }
    }
}

/* All that a head meets, breadth first, told relative to the way that it starts
 * facing. Two starts with the same story are the same start, portals and all. */
static char *
tell_story (const SpRules *rules, guint snake, gboolean mirrored)
{
  g_autoptr (SpBoard) board = sp_board_new (rules);
  g_autofree guint *numbers = g_new0 (guint, board->n_cells);
  g_autofree SpCell *queue = g_new (SpCell, board->n_cells);
  GString *story = g_string_new (NULL);
  guint n_found = 1;

  queue[0] = board->starts[snake].head;
  numbers[queue[0]] = 1;
  for (guint i = 0; i < n_found; i++)
    for (guint turn = 0; turn < SP_N_DIRECTIONS; turn++)
      {
        SpDirection direction =
            (board->starts[snake].direction + (mirrored ? -turn : turn)) % SP_N_DIRECTIONS;
        SpCell cell = sp_board_step (board, queue[i], direction);

        if (cell == SP_NO_CELL || board->tiles[cell].kind == SP_TILE_WALL)
          {
            g_string_append_c (story, SP_MAP_WALL);
            continue;
          }
        if (numbers[cell] == 0)
          {
            queue[n_found++] = cell;
            numbers[cell] = n_found;
          }
        g_string_append_printf (
            story, "%u%c", numbers[cell],
            sp_direction_from_arrow (rules->map[cell], &direction) ? '@' : rules->map[cell]);
      }
  return g_string_free (story, FALSE);
}

static void
test_arenas_are_symmetric (void)
{
  g_assert_cmpuint (arenas->len, >=, 8);
  for (guint i = 0; i < arenas->len; i++)
    {
      const SpRules *rules = arenas->pdata[i];
      g_autofree char *first = tell_story (rules, 0, FALSE);

      g_assert_cmpuint (sp_rules_count_snakes (rules), ==, SP_MAX_PLAYERS);
      for (guint snake = 1; snake < SP_MAX_PLAYERS; snake++)
        {
          g_autofree char *turned = tell_story (rules, snake, FALSE);
          g_autofree char *mirrored = tell_story (rules, snake, TRUE);

          /* Two players take the first and the last, which must face each other across the middle.
           */
          g_assert_true (g_str_equal (first, turned)
                         || (snake != 3 && g_str_equal (first, mirrored)));
        }
    }
}

static void
test_does_not_peek (void)
{
  g_autoptr (SpGame) game = sp_game_new (arenas->pdata[0], 1, SP_ASSIST_NONE);
  g_autoptr (SpGame) secret = sp_game_copy (game);
  g_autoptr (SpRival) rival = sp_rival_new (game, SP_SKILL_EXPERT, 1);
  g_autoptr (SpRival) twin = sp_rival_new (game, SP_SKILL_EXPERT, 1);

  while (game->status == SP_STATUS_PLAYING && game->tick < 100)
    {
      sp_game_assign (secret, game);
      secret->random.state++;
      for (guint i = 0; i < game->n_snakes; i++)
        sp_game_steer (secret, i, sp_direction_clockwise (game->snakes[i].direction));

      for (guint i = 0; i < game->n_snakes; i++)
        {
          SpDirection choice = sp_rival_choose (rival, game, i);

          g_assert_cmpint (sp_rival_choose (twin, secret, i), ==, choice);
          sp_game_steer (game, i, choice);
        }
      sp_game_tick (game);
    }
  g_assert_cmpuint (game->tick, ==, 100);
}

/* The tail opens the pocket in time after an apple, but not after a melon. */
static void
test_counts_its_growth (void)
{
  for (guint grow = 1; grow <= 3; grow += 2)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new ("....>......./"
                                                     "##..m#....../"
                                                     "######......");
      g_autoptr (SpGame) game = NULL;
      g_autoptr (SpRival) rival = NULL;

      rules->start_length = 5;
      sp_test_food (rules, 'm')->grow = grow;
      game = sp_game_new (rules, 1, SP_ASSIST_NONE);
      rival = sp_rival_new (game, SP_SKILL_EXPERT, 1);
      g_assert_cmpint (sp_rival_choose (rival, game, 0), ==,
                       grow == 1 ? SP_DIRECTION_DOWN : SP_DIRECTION_RIGHT);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *shipped = NULL;
  g_autoptr (SpCatalog) catalog = NULL;

  g_test_init (&argc, &argv, NULL);
  shipped = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  arenas = sp_catalog_get_arenas (catalog);
  g_test_add_data_func ("/rival/intermediate-beats-beginner",
                        GUINT_TO_POINTER (SP_SKILL_INTERMEDIATE), test_beats_the_skill_below);
  g_test_add_data_func ("/rival/expert-beats-intermediate", GUINT_TO_POINTER (SP_SKILL_EXPERT),
                        test_beats_the_skill_below);
  g_test_add_func ("/rival/counts-its-growth", test_counts_its_growth);
  g_test_add_func ("/rival/does-not-peek", test_does_not_peek);
  g_test_add_func ("/arenas/symmetric", test_arenas_are_symmetric);
  g_test_add_func ("/arenas/starts-win-evenly", test_starts_win_evenly);
  return g_test_run ();
}
