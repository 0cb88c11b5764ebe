/* Bots play every pair of twists, and larger sets, on open boards, on maps with tiles and against
 * each other. The state must stay sound, and every way of getting back to a tick must agree. */

#include "bot/sp-rival.h"
#include "codec/sp-rules-codec.h"
#include "codec/sp-state-codec.h"
#include "engine/sp-probe.h"
#include "replay/sp-cursor.h"
#include "replay/sp-recorder.h"
#include "support/sp-test-board.h"
#include "json/sp-json-io.h"

#include <string.h>

#define MAX_TICKS 160
#define CLEAR_AHEAD 3

static const char *const maps[] = {
  "............/............/............/............/............/"
  ".....>....../............/............/............/............",
  "1.........../..>......K../............/....##....../....##..ii../"
  "..c.....ii../.......u..../..M.....Z.../.e..D......./...........1",
  ".............../..>............/.............../.............../.............../"
  ".............../.............../.............../..........<..../...............",
};

static guint n_meals;

static SpRules *
make_rules (SpMechanicSet twists, SpRandom *random)
{
  SpRules *rules = sp_test_rules_new (maps[sp_random_below (random, G_N_ELEMENTS (maps))]);

  rules->edges = sp_random_below (random, 3) == 0 ? SP_EDGES_WRAP : SP_EDGES_KILL;
  sp_test_food (rules, 'a')->count = 1 + sp_random_below (random, 3);
  sp_test_food (rules, 'a')->lifetime_ticks = sp_random_below (random, 2) * 30;
  sp_test_food (rules, 'b')->chance = SP_MILLION / 4;
  sp_test_food (rules, 't')->chance = SP_MILLION / 4;
  for (SpMechanicSet left = twists; left != 0;)
    sp_rules_add_twist (rules, sp_mechanic_set_pop (&left));
  rules->twists[sp_twist_index (SP_TWIST_CLOSING_IN)].settings[0] = 20;
  return rules;
}

static void
assert_cells_add_up (const SpGame *game)
{
  g_autofree guint *segments = g_new0 (guint, game->board->n_cells);
  guint n_listed[SP_FIRST_TWIST] = { 0 };
  guint n_foods = 0;

  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    for (guint i = 0; snake->alive && i < snake->length; i++)
      segments[sp_snake_get_segment (snake, i)->cell]++;

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      const SpOccupancy *there = &game->cells[cell];
      const SpFood *food = sp_game_get_food_at (game, cell);
      SpMechanicId kind = game->tiles[cell].kind;

      g_assert_cmpuint (there->segments, ==, segments[cell]);
      g_assert_cmpint (sp_cell_set_contains (game->free_cells, cell), ==,
                       kind == SP_TILE_FLOOR && !there->segments && !there->food && !there->crate);
      g_assert_false (there->segments > 0 && (kind == SP_TILE_WALL || there->crate > 0));
      g_assert_true (food == NULL || food->cell == cell);
      g_assert_true (food == NULL || food->marks.hidden
                     || (kind == SP_TILE_FLOOR && !there->crate));
      g_assert_true (food == NULL || food->marks.twin == 0
                     || sp_game_get_food_at (game, food->marks.twin - 1)->marks.twin == cell + 1);
      n_foods += food != NULL;
      n_listed[kind]++;
      n_listed[SP_TILE_CRATE] += there->crate > 0;
    }
  g_assert_cmpuint (n_foods, ==, game->n_foods);
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    g_assert_cmpuint (sp_game_list_tiles (game, kind)->count, ==, n_listed[kind]);
}

/* Bodies move on, crates can be pushed and locks opened, so those are no bar. */
static void
reach_from (const SpGame *game, SpCell cell, gboolean *reached)
{
  reached[cell] = TRUE;
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    {
      SpCell next = sp_board_step (game->board, cell, way);
      const SpFood *food = next != SP_NO_CELL ? sp_game_get_food_at (game, next) : NULL;

      if (next != SP_NO_CELL && !reached[next] && !sp_tile_always_bars (&game->tiles[next], way)
          && !(food != NULL && food->marks.shields >> sp_direction_opposite (way) & 1))
        reach_from (game, next, reached);
    }
}

static void
assert_food_is_reachable (const SpGame *game)
{
  g_autofree gboolean *reached = g_new0 (gboolean, game->board->n_cells);

  for (guint i = 0; i < game->n_snakes; i++)
    if (game->snakes[i].alive)
      reach_from (game, sp_snake_get_head (&game->snakes[i]), reached);
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    {
      g_assert_true (reached[food->cell] || !sp_game_food_is_meal (game, food));
      g_assert_true (food->marks.key == 0 || reached[food->marks.key - 1]);
    }
}

/* Nothing that blocks appears just ahead of a head. The map's own tiles give notice. */
static void
assert_no_ambush (const SpGame *before, const SpGame *game)
{

  for (guint i = 0; i < game->n_snakes && game->status == SP_STATUS_PLAYING; i++)
    {
      SpDirection way = game->snakes[i].direction;
      SpCell cell = sp_snake_get_head (&game->snakes[i]);

      for (guint ahead = 1; ahead <= CLEAR_AHEAD && game->snakes[i].alive; ahead++)
        {
          cell = sp_board_step (game->board, cell, way);
          if (sp_game_meet_ground (before, i, cell, way, 1) != SP_CAUSE_NONE
              || game->board->tiles[cell].kind != SP_TILE_FLOOR || game->cells[cell].segments > 0)
            break;
          g_assert_cmpint (sp_game_meet_ground (game, i, cell, way, 1), ==, SP_CAUSE_NONE);
        }
    }
}

static gboolean
was_entered (const SpGame *game, SpCell cell)
{
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    if (snake->moved && sp_board_step (game->board, snake->came_from, snake->last_move) == cell)
      return TRUE;
  return FALSE;
}

static void
assert_food_is_plain (const SpGame *before, const SpGame *game)
{
  for (const SpFood *food = before->foods; food < before->foods + before->n_foods; food++)
    {
      const SpFood *now = sp_game_get_food_at (game, food->cell);

      g_assert_cmpint (food->origin, !=, SP_FOOD_EXTRA);
      g_assert_true (sp_game_get_edible_at (before, food->cell) == food);
      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        g_assert_cmpint (sp_game_meet_ground (before, 0, food->cell, way, 1), ==, SP_CAUSE_NONE);
      g_assert_true ((now != NULL && now->born_tick == food->born_tick)
                     || food->last_tick <= game->tick || was_entered (game, food->cell));
    }
}

/* What the mechanics claim in `keeps`, on which the solver's proofs rest. */
static void
assert_claims_hold (SpKeeps keeps, const SpGame *before, const SpGame *game)
{
  if (keeps & SP_KEEPS_FOOD)
    assert_food_is_plain (before, game);

  for (guint i = 0; i < game->n_snakes; i++)
    {
      const SpSnake *snake = &game->snakes[i];
      const SpSnake *was = &before->snakes[i];

      if (snake->alive && (keeps & SP_KEEPS_PACE))
        {
          g_assert_cmpuint (snake->player, ==, i);
          g_assert_cmpuint (sp_snake_get_head (snake), ==,
                            sp_board_step (game->board, sp_snake_get_head (was), snake->direction));
        }
      if (snake->direction != was->direction && (keeps & SP_KEEPS_TURNS))
        g_assert_cmpuint (snake->turns, ==, was->turns + 1);
    }
}

static char *
describe (const SpGame *game)
{
  g_autoptr (JsonNode) state = sp_game_to_json (game, TRUE);

  json_object_set_int_member (json_node_get_object (state), "random", (gint64) game->random.state);
  return sp_json_to_string (state, FALSE);
}

static void
assert_state (const SpGame *game, const char *expected)
{
  g_autofree char *state = describe (game);

  g_assert_cmpstr (state, ==, expected);
}

/* A suspended run is a replay that has been written, read and taken up again. */
static void
assert_ways_back_agree (SpRecorder *recorder, const SpGame *end, const SpGame *middle)
{
  g_autoptr (GDateTime) date = g_date_time_new_utc (2030, 1, 1, 0, 0, 0);
  g_autoptr (SpReplay) recorded = sp_recorder_to_replay (recorder, end, NULL, date);
  g_autofree char *text = sp_replay_to_string (recorded);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpReplay) replay = sp_replay_parse (text, strlen (text), &error);
  g_autofree char *at_end = describe (end);
  g_autofree char *in_middle = describe (middle);
  g_autoptr (SpGame) rewound = sp_recorder_rewind (recorder, middle->tick);
  g_autoptr (SpGame) resumed = NULL;
  g_autoptr (SpCursor) cursor = NULL;

  g_assert_no_error (error);
  g_assert_nonnull (strstr (text, "\"engine\": 2"));
  g_assert_true (sp_replay_verify (replay, NULL));
  assert_state (rewound, in_middle);
  resumed = sp_replay_play_through (replay, NULL, NULL);
  assert_state (resumed, at_end);
  cursor = sp_cursor_new (replay, 0);
  sp_cursor_seek (cursor, end->tick);
  sp_cursor_seek (cursor, middle->tick);
  assert_state (sp_cursor_get_game (cursor), in_middle);
}

/* Now and then a key comes early, to wait in the queue. */
static void
steer (SpGame *game, GPtrArray *bots, SpRandom *random)
{
  for (guint i = 0; i < game->n_players; i++)
    if (game->snakes[i].alive)
      {
        sp_game_steer (game, i, sp_rival_choose (bots->pdata[i], game, i));
        if (sp_random_below (random, 40) == 0)
          sp_game_steer (game, i, sp_random_below (random, SP_N_DIRECTIONS));
      }
}

static void
play (SpMechanicSet twists, guint32 seed)
{
  SpRandom random = { seed };
  g_autoptr (SpRules) rules = make_rules (twists, &random);
  g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  g_autoptr (SpGame) middle = sp_game_copy (game);
  g_autoptr (SpGame) before = sp_game_copy (game);
  SpKeeps keeps = sp_rules_get_keeps (rules);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (GPtrArray) bots = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_rival_free);

  g_test_message ("twists %" G_GINT64_MODIFIER "x, seed %u", twists, seed);
  for (guint i = 0; i < game->n_players; i++)
    g_ptr_array_add (bots, sp_rival_new (game, SP_SKILL_INTERMEDIATE, seed));
  while (game->status == SP_STATUS_PLAYING && game->tick < MAX_TICKS)
    {
      assert_cells_add_up (game);
      assert_food_is_reachable (game);
      if (sp_random_below (&random, game->tick + 1) == 0)
        sp_game_assign (middle, game);
      steer (game, bots, &random);
      sp_game_assign (before, game);
      sp_game_tick (game);
      assert_no_ambush (before, game);
      assert_claims_hold (keeps, before, game);
      sp_recorder_note_tick (recorder, game);
    }
  assert_ways_back_agree (recorder, game, middle);
  n_meals += game->snakes[0].eaten;
}

static gboolean
can_join (SpMechanicSet twists, SpMechanicId twist)
{
  while (twists != 0)
    if (!sp_twists_combine (twist, sp_mechanic_set_pop (&twists)))
      return FALSE;
  return TRUE;
}

static void
test_every_pair (void)
{
  guint32 seed = 0;

  n_meals = 0;
  for (guint round = 0; round < (g_test_slow () ? 100 : 2); round++)
    for (SpMechanicId one = SP_FIRST_TWIST; one < SP_N_MECHANICS; one++)
      for (SpMechanicId other = one + 1; other < SP_N_MECHANICS; other++)
        if (sp_twists_combine (one, other))
          play (SP_BIT (one) | SP_BIT (other), seed++);
  g_assert_cmpuint (n_meals, >, 3 * seed);
}

static void
test_larger_sets (void)
{
  guint n_games = g_test_slow () ? 20000 : 200;

  n_meals = 0;
  for (guint32 seed = 0; seed < n_games; seed++)
    {
      SpRandom random = { ~seed };
      SpMechanicSet twists = SP_BIT (SP_TWIST_LANTERN);

      for (guint tries = 3 + sp_random_below (&random, 20); tries > 0; tries--)
        {
          SpMechanicId twist = SP_FIRST_TWIST + sp_random_below (&random, SP_N_TWISTS);

          twists |= can_join (twists, twist) ? SP_BIT (twist) : 0;
        }
      play (twists, seed);
    }
  g_assert_cmpuint (n_meals, >, n_games);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mixes/every-pair", test_every_pair);
  g_test_add_func ("/mixes/larger-sets", test_larger_sets);
  return g_test_run ();
}
