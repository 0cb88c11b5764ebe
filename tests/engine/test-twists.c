/* What each twist does. tests/replay/test-mixes.c checks what must hold when they combine. */

#include "engine/sp-probe.h"
#include "support/sp-test-board.h"

#include <stdlib.h>

/* A row of food to eat one after another, over open floor for a twist to use. */
#define BARE "/............"
#define FEAST "..>aaaaaa..." BARE BARE BARE BARE BARE BARE BARE BARE BARE

static SpRules *
with_twist (SpRules *rules, SpMechanicId twist, guint setting)
{
  sp_rules_add_twist (rules, twist);
  if (setting > 0)
    rules->twists[sp_twist_index (twist)].settings[0] = setting;
  return rules;
}

static SpGame *
start (const char *map, guint length, SpMechanicId twist, guint setting)
{
  g_autoptr (SpRules) rules = with_twist (sp_test_rules_new (map), twist, setting);

  rules->start_length = length;
  rules->goal.survive_ticks = 10000;
  return sp_game_new (rules, 1, SP_ASSIST_NONE);
}

/* With one apple kept on the board, and edges that wrap. */
static SpGame *
start_open (SpMechanicId twist, guint32 seed)
{
  g_autoptr (SpRules) rules = with_twist (sp_test_rules_new_open (15, 15), twist, 0);

  rules->edges = SP_EDGES_WRAP;
  sp_test_food (rules, 'a')->count = 1;
  return sp_game_new (rules, seed, SP_ASSIST_NONE);
}

static guint
count_tiles (const SpGame *game, SpMechanicId kind)
{
  guint count = 0;

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    count += game->tiles[cell].kind == kind;
  return count;
}

/* By the shortest way over free floor; the last step goes in @direction if that is not -1. */
static void
walk_to (SpGame *game, SpCell target, int direction)
{
  const SpBoard *board = game->board;
  SpCell goal =
      direction < 0 ? target : sp_board_step (board, target, sp_direction_opposite (direction));

  for (SpCell head; (head = sp_snake_get_head (&game->snakes[0])) != goal;)
    {
      SpDirection best = game->snakes[0].direction;
      guint least = G_MAXUINT;

      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        {
          SpCell next = sp_board_step (board, head, way);
          guint distance = sp_board_get_distance (board, next, goal);

          if ((next == goal || sp_cell_set_contains (game->free_cells, next)) && distance < least)
            {
              best = way;
              least = distance;
            }
        }
      sp_game_steer (game, 0, sp_game_get_key (game, 0, best));
      sp_game_tick (game);
      sp_assert_playing (game);
      g_assert_cmpuint (game->tick, <, 1000);
    }
  if (direction >= 0)
    {
      sp_game_steer (game, 0, direction);
      sp_game_tick (game);
    }
}

static void
test_things_that_meals_place (void)
{
  static const struct
  {
    SpMechanicId twist;
    guint setting;
    SpMechanicId tile;
    guint counts[5];
  } cases[] = {
    { SP_TWIST_RUBBLE, 0, SP_TILE_WALL, { 1, 1, 2, 2, 3 } },
    { SP_TWIST_RUBBLE, 3, SP_TILE_WALL, { 1, 1, 1, 2, 2 } },
    { SP_TWIST_GATES, 1, SP_TILE_GATE, { 1, 2, 3, 4, 5 } },
    { SP_TWIST_MINES, 0, SP_TILE_MINE, { 1, 2, 3, 4, 5 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = start (FEAST, 3, cases[i].twist, cases[i].setting);

      for (gsize meal = 0; meal < G_N_ELEMENTS (cases[i].counts); meal++)
        {
          sp_game_tick (game);
          g_assert_cmpuint (count_tiles (game, cases[i].tile), ==, cases[i].counts[meal]);
        }
    }
}

static void
test_rubble_needs_room (void)
{
  g_autoptr (SpGame) game =
      start ("..>a.........../##############./...............", 3, SP_TWIST_RUBBLE, 1);

  sp_game_tick (game);
  g_assert_cmpuint (count_tiles (game, SP_TILE_WALL), ==, 14);
}

static void
test_statues (void)
{
  g_autoptr (SpGame) game =
      start ("............" BARE "/....>a....aa" BARE BARE, 3, SP_TWIST_STATUES, 2);

  sp_test_play (game, "...");
  g_assert_cmpuint (count_tiles (game, SP_TILE_WALL), ==, 2);
  sp_test_play (game, "...");
  sp_assert_board (game, "............" BARE "/..####oooo>a" BARE BARE);
  sp_test_play (game, ".");
  g_assert_cmpuint (count_tiles (game, SP_TILE_WALL), ==, 0);
}

static void
test_arrows (void)
{
  g_autoptr (SpGame) game =
      start ("......./......./..>..../......./......./.......", 1, SP_TWIST_ARROWS, 0);

  sp_test_play (game, ".DR");
  g_assert_cmpuint (game->tiles[2 * 7 + 3].direction, ==, SP_DIRECTION_DOWN);
  sp_test_play (game, "UL");
  g_assert_cmpuint (sp_snake_get_head (&game->snakes[0]), ==, 2 * 7 + 3);
  sp_test_play (game, ".");
  g_assert_cmpuint (sp_snake_get_head (&game->snakes[0]), ==, 3 * 7 + 3);
  g_assert_cmpuint (game->tiles[2 * 7 + 3].kind, ==, SP_TILE_FLOOR);
}

static void
test_frost (void)
{
  g_autoptr (SpGame) game = start (FEAST, 3, SP_TWIST_FROST, 0);
  guint frozen = 0;

  for (guint meal = 0; meal < 6; meal++)
    {
      sp_game_tick (game);
      frozen = count_tiles (game, SP_TILE_ICE);
      g_assert_cmpuint (frozen, >, 0);
      g_assert_cmpuint (frozen, <=, game->board->n_cells / 4);
    }
  g_assert_cmpuint (frozen, >, 9);
}

static void
test_closing_in (void)
{
  g_autoptr (SpRules) rules = with_twist (sp_test_rules_new_open (13, 13), SP_TWIST_CLOSING_IN, 20);
  g_autoptr (SpGame) game = NULL;

  sp_test_food (rules, 'a')->count = 1;
  sp_test_food (rules, 'a')->grow = 0;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  while (game->tick < 400)
    {
      sp_test_play (game, (const char[]){ "DLUR"[game->tick % 4], '\0' });
      if (game->tick <= 20)
        g_assert_cmpuint (count_tiles (game, SP_TILE_RISING) > 0, >=,
                          game->tick >= 10 && game->tick < 20);
      if (game->tick < 20)
        g_assert_cmpuint (count_tiles (game, SP_TILE_WALL), ==, 0);
    }
  sp_assert_playing (game);
  g_assert_cmpuint (count_tiles (game, SP_TILE_WALL), ==, 13 * 13 - 7 * 7);
  g_assert_cmpuint (game->n_foods, ==, 1);
}

static void
test_in_order (void)
{
  g_autoptr (SpGame) game = start ("a.../>a../....", 1, SP_TWIST_IN_ORDER, 0);
  g_autoptr (SpGame) open = start_open (SP_TWIST_IN_ORDER, 1);

  sp_test_play (game, ".U");
  g_assert_cmpuint (game->snakes[0].eaten, ==, 0);
  sp_test_play (game, "LDR");
  g_assert_cmpuint (game->snakes[0].eaten, ==, 2);

  for (guint meal = 0; meal < 7; meal++)
    {
      const SpFood *food = open->foods;

      g_assert_cmpuint (open->n_foods, ==, 5 - meal % 5);
      while (food->marks.number != meal % 5 + 1)
        food++;
      walk_to (open, food->cell, -1);
      g_assert_cmpuint (open->snakes[0].eaten, ==, meal + 1);
    }
}

static void
test_deliveries (void)
{
  g_autoptr (SpGame) game = start_open (SP_TWIST_DELIVERIES, 1);
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  const SpBoard *board = game->board;
  SpCell plate = game->foods[0].cell;

  g_assert_true (game->foods[0].marks.hidden);
  g_assert_cmpuint (game->tiles[plate].kind, ==, SP_TILE_PLATE);
  while (crates->count > 0)
    walk_to (game, crates->cells[0],
             sp_board_x (board, crates->cells[0]) != sp_board_x (board, plate) ? SP_DIRECTION_RIGHT
                                                                               : SP_DIRECTION_DOWN);
  g_assert_cmpuint (game->snakes[0].eaten, ==, 0);
  sp_game_tick (game);
  g_assert_cmpuint (game->snakes[0].eaten, ==, 1);
  g_assert_cmpuint (crates->count, ==, 1);
}

static void
test_wormholes (void)
{
  g_autoptr (SpGame) game = start (".>a../...../.a...", 2, SP_TWIST_WORMHOLES, 0);
  guint interval = sp_game_get_interval_us (game);

  sp_game_tick (game);
  sp_assert_board (game, "oo.../...../.>...");
  g_assert_cmpuint (sp_game_get_interval_us (game), >, interval);
  sp_test_play (game, "..");
  sp_assert_board (game, "...../...../.oo>.");
  g_assert_cmpuint (sp_game_get_interval_us (game), ==, interval);
}

static void
test_locks (void)
{
  g_autoptr (SpGame) game = start_open (SP_TWIST_LOCKS, 1);
  g_autoptr (SpGame) rash = sp_game_copy (game);
  SpCell food = game->foods[0].cell;

  walk_to (rash, food, SP_DIRECTION_DOWN);
  sp_assert_ended (rash, "lost", "wall");
  walk_to (game, game->foods[0].marks.key - 1, -1);
  walk_to (game, food, -1);
  g_assert_cmpuint (game->snakes[0].eaten, ==, 1);
  g_assert_cmpuint (count_tiles (game, SP_TILE_KEY), ==, 1);
}

static void
test_shields (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (SpGame) game = start_open (SP_TWIST_SHIELDS, seed);
      guint shields = game->foods[0].marks.shields;

      g_assert_true (shields > 0 && shields < 15);
      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        g_assert_cmpuint (sp_game_meet_ground (game, 0, game->foods[0].cell, way, 1), ==,
                          shields >> sp_direction_opposite (way) & 1 ? SP_CAUSE_WALL : 0);
    }
}

static void
test_dizzy (void)
{
  g_autoptr (SpGame) game = start_open (SP_TWIST_DIZZY, 1);

  g_assert_cmpuint (game->n_foods, ==, 2);
  walk_to (game, game->foods[game->foods[1].marks.grey].cell, -1);
  g_assert_cmpuint (game->snakes[0].score, ==, 0);
  for (guint tick = 0; tick < 20; tick++)
    {
      SpDirection way = sp_direction_clockwise (game->snakes[0].direction);

      g_assert_true (sp_game_steer (game, 0, sp_direction_opposite (way)));
      sp_game_tick (game);
      g_assert_cmpuint (game->snakes[0].direction, ==, way);
    }
  g_assert_cmpuint (sp_game_get_key (game, 0, SP_DIRECTION_UP), ==, SP_DIRECTION_UP);
}

static void
test_wings (void)
{
  g_autoptr (SpGame) game = start ("..../.a../..../####/>...", 1, SP_TWIST_WINGS, 0);
  const SpBoard *board = game->board;
  g_autoptr (SpGame) open = start_open (SP_TWIST_WINGS, 1);

  for (guint tick = 1; tick <= 6; tick++)
    {
      SpCell from = open->foods[0].cell;

      sp_game_tick (open);
      g_assert_cmpuint (sp_board_get_distance (open->board, from, open->foods[0].cell), ==,
                        tick % 2 == 0 ? 2 : 0);
    }
  /* No head can get up there, so no cell of it is free to fly to. */
  sp_test_play (game, "..");
  g_assert_cmpuint (game->foods[0].cell, ==, sp_board_cell (board, 1, 1));
}

static void
test_wings_bounce (void)
{
  g_autoptr (SpGame) game =
      start ("......../......a./......../......../>.......", 1, SP_TWIST_WINGS, 1);

  game->foods[0].marks.heading = 1 + SP_DIRECTION_RIGHT;
  sp_test_play (game, "..");
  sp_assert_board (game, "......../......../......../......a./..>.....");
}

static void
test_magnet (void)
{
  g_autoptr (SpGame) game = start (">......./...k..../...a...a", 1, SP_TWIST_MAGNET, 0);

  sp_test_play (game, "..");
  sp_assert_board (game, "..>...../...k..../..a....a");
  sp_test_play (game, "D");
  g_assert_cmpuint (game->snakes[0].eaten, ==, 1);
}

static void
test_two_headed (void)
{
  g_autoptr (SpGame) game = start ("...>./....a/.....", 3, SP_TWIST_TWO_HEADED, 0);

  sp_game_tick (game);
  sp_game_steer (game, 0, SP_DIRECTION_DOWN);
  sp_game_steer (game, 0, SP_DIRECTION_RIGHT);
  sp_game_tick (game);
  sp_assert_board (game, "..<oo/....o/.....");
  sp_test_play (game, "..");
  sp_assert_board (game, "<ooo./...../.....");
}

static void
test_beads (void)
{
  g_autoptr (SpGame) odd = start ("......./....>../.......", 5, SP_TWIST_BEADS, 0);
  g_autoptr (SpGame) even = sp_game_copy (odd);

  sp_test_play (odd, ".DLUU");
  sp_assert_playing (odd);
  sp_test_play (even, "DLU");
  sp_assert_ended (even, "lost", "self");
}

static void
test_mirror (void)
{
  g_autoptr (SpGame) game = start (".>.../...../...../..a..", 2, SP_TWIST_MIRROR, 0);
  g_autoptr (SpGame) centred = start_open (SP_TWIST_MIRROR, 1);

  sp_test_play (game, ".");
  sp_assert_board (game, ".o>../...../...../..<oo");
  g_assert_cmpuint (game->snakes[0].score, ==, 10);
  sp_test_play (game, "D");
  sp_assert_board (game, "..o../..v../..^../..oo.");
  sp_test_play (game, ".");
  sp_assert_ended (game, "lost", "self");

  g_assert_cmpuint (centred->n_snakes, ==, 2);
  g_assert_cmpuint (sp_snake_get_head (&centred->snakes[0])
                        + sp_snake_get_head (&centred->snakes[1]),
                    ==, centred->board->n_cells - 1);
}

static void
test_mirror_shares_death (void)
{
  g_autoptr (SpGame) game = start (">..../...../..#..", 1, SP_TWIST_MIRROR, 0);

  sp_test_play (game, "..");
  sp_assert_ended (game, "lost", "wall");
  g_assert_false (game->snakes[0].alive);
}

static void
test_shadow (void)
{
  g_autoptr (SpGame) old = start ("....../....>a/......", 5, SP_TWIST_SHADOW, 0);
  g_autoptr (SpGame) new = start ("......./....>a./.......", 5, SP_TWIST_SHADOW, 0);

  sp_test_play (old, ".DLUU");
  sp_assert_playing (old);
  sp_test_play (new, "..DLU");
  sp_assert_ended (new, "lost", "self");
}

static void
test_lantern (void)
{
  g_autoptr (SpGame) game = start (">...........a", 1, SP_TWIST_LANTERN, 0);
  g_autoptr (GString) seen = g_string_new (NULL);

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    g_string_append_c (seen, sp_game_can_see (game, cell) ? '*' : ' ');
  g_assert_cmpstr (seen->str, ==, "****      ***");
}

static void
test_hunger (void)
{
  g_autoptr (SpGame) game = start ("..>...a..........", 3, SP_TWIST_HUNGER, 3);

  sp_test_play (game, "...");
  g_assert_cmpuint (game->snakes[0].length, ==, 2);
  sp_test_play (game, "...");
  g_assert_cmpuint (game->snakes[0].length, ==, 3);
  sp_test_play (game, "...");
  sp_assert_playing (game);
  sp_test_play (game, ".");
  sp_assert_ended (game, "lost", "starved");
}

static void
test_peaceful (void)
{
  g_autoptr (SpGame) game = start (".>k/..#/#.#", 2, SP_TWIST_PEACEFUL, 0);

  sp_test_play (game, "..U");
  sp_assert_board (game, "o>k/..#/#.#");
  sp_test_play (game, "D");
  sp_assert_playing (game);
  sp_test_play (game, ".");
  sp_assert_ended (game, "lost", "trapped");
}

static void
test_blender (void)
{
  const SpMechanicSet listed = SP_BIT (SP_TWIST_MINES) | SP_BIT (SP_TWIST_LANTERN);
  g_autoptr (SpGame) game = start (FEAST, 3, SP_TWIST_BLENDER, listed >> SP_FIRST_TWIST);
  SpMechanicSet before = 0;

  for (guint meal = 0; meal < 4; meal++, sp_game_tick (game))
    {
      g_assert_cmpuint (__builtin_popcountll (game->in_force & listed), ==, 1);
      g_assert_cmpuint (game->in_force & listed, !=, before);
      before = game->in_force & listed;
    }
  g_assert_cmpuint (count_tiles (game, SP_TILE_MINE), ==, 2);
}

/* Each twist alone wins a map whose food a plain snake cannot get to. */
static void
test_food_behind_walls (void)
{
  static const struct
  {
    SpMechanicId twist;
    const char *map;
    const char *keys;
  } cases[] = {
    { SP_TWIST_WORMHOLES, "..>a.#a.a./.....#..../.a...#....", "..." },
    { SP_TWIST_MIRROR, "..>...../########/...a....", ".." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
      g_autoptr (SpBoard) plain = sp_board_new (rules);
      g_autoptr (SpGame) game = NULL;

      rules->goal.clear = TRUE;
      game = sp_game_new (with_twist (rules, cases[i].twist, 0), 1, SP_ASSIST_NONE);
      g_assert_cmpuint (game->board->n_reachable, >, plain->n_reachable);
      sp_test_play (game, cases[i].keys);
      sp_assert_ended (game, "won", "goal");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/twists/things-that-meals-place", test_things_that_meals_place);
  g_test_add_func ("/twists/rubble-needs-room", test_rubble_needs_room);
  g_test_add_func ("/twists/statues", test_statues);
  g_test_add_func ("/twists/arrows", test_arrows);
  g_test_add_func ("/twists/frost", test_frost);
  g_test_add_func ("/twists/closing-in", test_closing_in);
  g_test_add_func ("/twists/in-order", test_in_order);
  g_test_add_func ("/twists/deliveries", test_deliveries);
  g_test_add_func ("/twists/wormholes", test_wormholes);
  g_test_add_func ("/twists/food-behind-walls", test_food_behind_walls);
  g_test_add_func ("/twists/locks", test_locks);
  g_test_add_func ("/twists/shields", test_shields);
  g_test_add_func ("/twists/dizzy", test_dizzy);
  g_test_add_func ("/twists/wings", test_wings);
  g_test_add_func ("/twists/wings-bounce", test_wings_bounce);
  g_test_add_func ("/twists/magnet", test_magnet);
  g_test_add_func ("/twists/two-headed", test_two_headed);
  g_test_add_func ("/twists/beads", test_beads);
  g_test_add_func ("/twists/mirror", test_mirror);
  g_test_add_func ("/twists/mirror-shares-death", test_mirror_shares_death);
  g_test_add_func ("/twists/shadow", test_shadow);
  g_test_add_func ("/twists/lantern", test_lantern);
  g_test_add_func ("/twists/hunger", test_hunger);
  g_test_add_func ("/twists/peaceful", test_peaceful);
  g_test_add_func ("/twists/blender", test_blender);
  return g_test_run ();
}
