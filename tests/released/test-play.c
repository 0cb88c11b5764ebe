/* Rules that have been released play the same for ever. play.txt has, for each of them, its
 * fingerprint and a digest of every tick of some games, as release 1.0 played them. If this fails,
 * undo the change: people's medals and replays rest on it.
 *
 * The snakes are steered from here, not by a bot, so that the bots are free to improve.
 */

#include "codec/sp-rules-codec.h"
#include "content/sp-catalog.h"
#include "engine/sp-game.h"
#include "support/sp-test-files.h"

#include <stdlib.h>

#define N_GAMES 12
#define MAX_TICKS 1500
/* One key in this many is pressed blindly, so that games end in every way. */
#define BLUNDER_ODDS 150

#define ADD(digest, ...)                                                                           \
  add_numbers (digest, (const gint64[]){ __VA_ARGS__ },                                            \
               sizeof ((const gint64[]){ __VA_ARGS__ }) / sizeof (gint64))

static void
add_numbers (guint64 *digest, const gint64 *numbers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    *digest = ((*digest << 5 | *digest >> 59) ^ (guint64) numbers[i]) * 0x100000001b3u;
}

static void
add_snake (guint64 *digest, const SpGame *game, guint index)
{
  const SpSnake *snake = &game->snakes[index];

  ADD (digest, snake->length, snake->growth_owed, snake->direction, snake->n_queued, snake->score,
       snake->eaten, snake->turns, snake->alive, snake->cause, snake->fatal_cell, snake->moved,
       snake->tail_moved, sp_game_exit_is_open (game, index));
  for (SpEffect effect = SP_EFFECT_SLOW; effect <= SP_EFFECT_DOUBLE; effect++)
    ADD (digest, sp_game_get_effect_ticks_left (game, index, effect));
  for (guint i = 0; i < snake->length; i++)
    {
      const SpSegment *segment = sp_snake_get_segment (snake, i);

      ADD (digest, segment->cell, segment->direction, segment->fed);
    }
}

static void
add_state (guint64 *digest, const SpGame *game)
{
  ADD (digest, game->tick, (gint64) game->elapsed_us, game->status, game->cause, game->winner,
       (gint64) game->random.state, sp_game_get_interval_us (game));
  for (guint i = 0; i < game->n_snakes; i++)
    add_snake (digest, game, i);
  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      const SpFood *food = sp_game_get_food_at (game, cell);

      if (food != NULL)
        ADD (digest, cell, food->type, food->origin, sp_game_get_food_ticks_left (game, food));
    }
  for (const SpEvent *event = game->events; event < game->events + game->n_events; event++)
    ADD (digest, event->type, event->snake, event->cell, event->food_type, event->points,
         event->segments_lost);
}

static guint
measure_to_food (const SpGame *game, SpCell from)
{
  const SpBoard *board = game->board;
  int nearest = 2 * SP_MAX_BOARD_SIDE;

  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    nearest = MIN (nearest, abs (sp_board_x (board, food->cell) - sp_board_x (board, from))
                                + abs (sp_board_y (board, food->cell) - sp_board_y (board, from)));
  return nearest;
}

/* Toward any food, good or bad, by a move that does not crash at once. */
static SpDirection
choose (const SpGame *game, guint snake, SpGame *trial, SpRandom *random)
{
  SpDirection best = sp_random_below (random, SP_N_DIRECTIONS);
  guint best_cost = G_MAXUINT;

  if (sp_random_below (random, BLUNDER_ODDS) == 0)
    return best;

  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    {
      guint cost = sp_random_below (random, 3);

      sp_game_assign (trial, game);
      sp_game_steer (trial, snake, direction);
      sp_game_tick (trial);
      cost += measure_to_food (game, sp_snake_get_head (&trial->snakes[snake]));
      if (trial->snakes[snake].moved && cost < best_cost)
        {
          best = direction;
          best_cost = cost;
        }
    }
  return best;
}

static void
add_game (guint64 *digest, const SpRules *rules, guint number)
{
  static const SpAssists assists[] = { SP_ASSIST_NONE, SP_ASSIST_NONE, SP_ASSIST_ON_KEY,
                                       SP_ASSIST_HALF_SPEED | SP_ASSIST_LONG_TIMERS };
  g_autoptr (SpGame) game =
      sp_game_new (rules, rules->seed + number, assists[number % G_N_ELEMENTS (assists)]);
  g_autoptr (SpGame) trial = sp_game_copy (game);
  const char *line = number == 0 && rules->solution != NULL ? rules->solution : "";
  SpRandom random = { number };

  add_state (digest, game);
  while (game->status == SP_STATUS_PLAYING && game->tick < MAX_TICKS)
    {
      for (guint i = 0; i < game->n_snakes; i++)
        {
          SpDirection direction = choose (game, i, trial, &random);

          if (*line != '\0')
            sp_direction_from_letter (*line++, &direction);
          sp_game_steer (game, i, direction);
        }
      sp_game_tick (game);
      add_state (digest, game);
    }
}

static void
test_same_play (void)
{
  g_autofree char *content = sp_test_source_path ("data/content");
  g_autofree char *path = sp_test_source_path ("tests/released/play.txt");
  g_autofree char *text = sp_test_read_file (path);
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&(SpContentSources){ .shipped = content }, NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 80);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", -1);
      const SpRules *rules = sp_catalog_find_rules (catalog, words[0]);
      g_autofree char *fingerprint = NULL;
      g_autofree char *now = NULL;
      guint64 digest = 0;

      g_assert_nonnull (rules);
      for (guint number = 0; number < N_GAMES; number++)
        add_game (&digest, rules, number);
      fingerprint = sp_rules_get_fingerprint (rules);
      now = g_strdup_printf ("%s %s %016" G_GINT64_MODIFIER "x", rules->id, fingerprint, digest);
      g_assert_cmpstr (now, ==, *line);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/released/same-play", test_same_play);
  return g_test_run ();
}
