#include "codec/sp-state-codec.h"

#include "codec/sp-mechanic-keys.h"
#include "codec/sp-rules-keys.h"
#include "engine/sp-probe.h"

static const char *
get_keyword (const SpKey *parent, const char *group, const char *name, guint value)
{
  const SpKey *key = sp_key_find (sp_key_find (parent, group), name);

  return key->keywords[value - key->min];
}

static void
set_count (JsonObject *object, const char *name, gboolean applies, gint64 count)
{
  if (applies)
    json_object_set_int_member (object, name, count);
  else
    json_object_set_null_member (object, name);
}

static JsonArray *
write_cell (const SpBoard *board, SpCell cell)
{
  JsonArray *pair = json_array_sized_new (2);

  json_array_add_int_element (pair, sp_board_x (board, cell));
  json_array_add_int_element (pair, sp_board_y (board, cell));
  return pair;
}

static JsonObject *
write_effects (const SpGame *game, guint snake)
{
  JsonObject *effects = json_object_new ();

  for (SpEffect effect = SP_EFFECT_NONE + 1; effect < SP_N_EFFECTS; effect++)
    {
      guint ticks_left = sp_game_get_effect_ticks_left (game, snake, effect);

      if (ticks_left > 0)
        json_object_set_int_member (effects, get_keyword (&sp_food_key, "effect", "type", effect),
                                    ticks_left);
    }
  return effects;
}

static void
set_progress (JsonObject *goal, const char *name, guint have, guint need)
{
  JsonObject *progress;

  if (need == 0)
    return;

  progress = json_object_new ();
  json_object_set_int_member (progress, "have", have);
  json_object_set_int_member (progress, "need", need);
  json_object_set_object_member (goal, name, progress);
}

static JsonObject *
write_goal (const SpGame *game, guint index)
{
  const SpGoal *goal = &game->rules->goal;
  const SpSnake *snake = &game->snakes[game->snakes[index].player];
  JsonObject *object = json_object_new ();
  guint n_plates;
  guint n_pressed = sp_game_count_pressed_plates (game, &n_plates);

  set_progress (object, "eat", snake->eaten, goal->eat);
  set_progress (object, "score", snake->score, goal->score);
  set_progress (object, "length", snake->length, goal->length);
  set_progress (object, "survive_ticks", game->tick, goal->survive_ticks);
  set_progress (object, "clear", game->n_placed_good - game->n_placed_good_left,
                goal->clear ? game->n_placed_good : 0);
  set_progress (object, "plates", n_pressed, goal->plates ? n_plates : 0);
  if (goal->exit)
    json_object_set_boolean_member (object, "exit_open", sp_game_exit_is_open (game, index));
  return object;
}

static void
add_snake_twists (JsonObject *object, const SpGame *game, guint index)
{
  const SpSnake *snake = &game->snakes[index];
  JsonArray *solid = json_array_sized_new (snake->length);
  JsonObject *timers = json_object_new ();

  for (guint i = 0; i < snake->length; i++)
    json_array_add_boolean_element (
        solid, sp_game_segment_is_solid (game, index, sp_snake_get_segment (snake, i)));
  for (SpMechanicSet left = game->in_force; left != 0;)
    {
      const SpMechanic *twist = sp_mechanics[sp_mechanic_set_pop (&left)];
      guint length;

      if (twist->get_ticks_left != NULL)
        json_object_set_int_member (timers, twist->id,
                                    twist->get_ticks_left (game, snake->player, &length));
    }
  json_object_set_int_member (object, "player", snake->player);
  json_object_set_int_member (object, "layer", snake->layer);
  json_object_set_array_member (object, "solid", solid);
  json_object_set_object_member (object, "timers", timers);
}

static JsonObject *
write_snake (const SpGame *game, guint index)
{
  const SpSnake *snake = &game->snakes[index];
  JsonObject *object = json_object_new ();
  JsonArray *body = json_array_sized_new (snake->length);

  for (guint i = 0; i < snake->length; i++)
    json_array_add_array_element (body,
                                  write_cell (game->board, sp_snake_get_segment (snake, i)->cell));
  json_object_set_array_member (object, "body", body);
  json_object_set_string_member (object, "direction", sp_direction_to_nick (snake->direction));
  json_object_set_int_member (object, "score", snake->score);
  json_object_set_int_member (object, "eaten", snake->eaten);
  json_object_set_boolean_member (object, "alive", snake->alive);
  json_object_set_string_member (object, "cause", sp_cause_to_nick (snake->cause));
  json_object_set_int_member (object, "turns", snake->turns);
  json_object_set_int_member (object, "growth_owed", snake->growth_owed);
  json_object_set_object_member (object, "effects", write_effects (game, snake->player));
  json_object_set_object_member (object, "goal",
                                 sp_rules_has_goal (game->rules) ? write_goal (game, index) : NULL);
  if (game->in_force & SP_ALL_TWISTS)
    add_snake_twists (object, game, index);
  return object;
}

static void
add_food_marks (JsonObject *object, const SpGame *game, const SpFoodMarks *marks)
{
  if (marks->number > 0)
    json_object_set_int_member (object, "number", marks->number);
  if (marks->twin > 0)
    json_object_set_array_member (object, "twin", write_cell (game->board, marks->twin - 1));
  if (marks->key > 0)
    json_object_set_array_member (object, "key", write_cell (game->board, marks->key - 1));
  if (marks->grey)
    json_object_set_boolean_member (object, "grey", TRUE);
  if (marks->shields != 0)
    {
      JsonArray *sides = json_array_new ();

      for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
        if (marks->shields >> side & 1)
          json_array_add_string_element (sides, sp_direction_to_nick (side));
      json_object_set_array_member (object, "shields", sides);
    }
  if (marks->heading > 0)
    {
      SpDirection one = marks->heading - 1;
      SpDirection other = sp_direction_clockwise (one);
      JsonArray *step = json_array_new ();

      json_array_add_int_element (step, sp_direction_dx (one) + sp_direction_dx (other));
      json_array_add_int_element (step, sp_direction_dy (one) + sp_direction_dy (other));
      json_object_set_array_member (object, "heading", step);
    }
}

/* In reading order, since the game keeps them in none. */
static JsonArray *
write_foods (const SpGame *game)
{
  JsonArray *foods = json_array_sized_new (game->n_foods);

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      const SpFood *food = sp_game_get_food_at (game, cell);
      JsonObject *object;
      guint ticks_left;

      if (food == NULL || food->marks.hidden)
        continue;

      object = json_object_new ();
      ticks_left = sp_game_get_food_ticks_left (game, food);
      json_object_set_string_member (object, "type", game->rules->foods[food->type].id);
      json_object_set_array_member (object, "at", write_cell (game->board, cell));
      set_count (object, "ticks_left", ticks_left != SP_UNLIMITED, ticks_left);
      json_object_set_boolean_member (object, "hazard",
                                      sp_food_type_is_hazard (&game->rules->foods[food->type]));
      add_food_marks (object, game, &food->marks);
      json_array_add_object_element (foods, object);
    }
  return foods;
}

static JsonArray *
write_walls (const SpGame *game)
{
  JsonArray *walls = json_array_new ();

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    if (game->tiles[cell].kind == SP_TILE_WALL)
      json_array_add_array_element (walls, write_cell (game->board, cell));
  return walls;
}

static JsonArray *
write_tiles (const SpGame *game)
{
  JsonArray *tiles = json_array_new ();

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      const SpTile *tile = &game->tiles[cell];
      JsonObject *object = tile->kind >= SP_FIRST_TILE ? sp_tile_to_json (tile) : NULL;

      if (object == NULL)
        continue;
      json_object_set_array_member (object, "at", write_cell (game->board, cell));
      json_object_set_boolean_member (object, "active", tile->active);
      if ((tile->kind == SP_TILE_MINE && tile->active) || tile->kind == SP_TILE_RISING)
        json_object_set_int_member (object, "ticks_left", tile->timer);
      json_array_add_object_element (tiles, object);
    }
  return tiles;
}

static JsonArray *
write_crates (const SpGame *game)
{
  const SpCellList *cells = sp_game_list_tiles (game, SP_TILE_CRATE);
  JsonArray *crates = json_array_new ();

  for (guint i = 0; i < game->n_placed_crates; i++)
    json_array_add_array_element (crates, json_array_new ());
  for (guint i = 0; i < cells->count; i++)
    {
      guint number = game->cells[cells->cells[i]].crate;

      while (json_array_get_length (crates) < number)
        json_array_add_array_element (crates, json_array_new ());
      json_array_add_array_element (json_array_get_array_element (crates, number - 1),
                                    write_cell (game->board, cells->cells[i]));
    }
  return crates;
}

static void
add_mechanics (JsonObject *state, const SpGame *game)
{
  JsonArray *twists = json_array_new ();

  for (SpMechanicSet left = game->in_force & SP_ALL_TWISTS; left != 0;)
    json_array_add_string_element (twists, sp_mechanics[sp_mechanic_set_pop (&left)]->id);
  json_object_set_array_member (state, "tiles", write_tiles (game));
  json_object_set_array_member (state, "crates", write_crates (game));
  json_object_set_array_member (state, "twists", twists);
}

static void
add_portals_and_exit (JsonObject *state, const SpBoard *board)
{
  JsonArray *portals = json_array_new ();

  for (guint i = 0; i < board->n_portals; i++)
    {
      JsonArray *ends = json_array_sized_new (2);

      json_array_add_array_element (ends, write_cell (board, board->portals[i].ends[0]));
      json_array_add_array_element (ends, write_cell (board, board->portals[i].ends[1]));
      json_array_add_array_element (portals, ends);
    }
  json_object_set_array_member (state, "portals", portals);
  json_object_set_array_member (state, "exit",
                                board->exit != SP_NO_CELL ? write_cell (board, board->exit) : NULL);
}

JsonNode *
sp_game_to_json (const SpGame *game, gboolean with_board)
{
  g_autoptr (JsonObject) state = json_object_new ();
  JsonArray *snakes = json_array_sized_new (game->n_snakes);

  for (guint i = 0; i < game->n_snakes; i++)
    json_array_add_object_element (snakes, write_snake (game, i));

  json_object_set_int_member (state, "tick", game->tick);
  json_object_set_string_member (state, "status", sp_status_to_nick (game->status));
  json_object_set_string_member (state, "cause", sp_cause_to_nick (game->cause));
  if (game->n_players > 1)
    set_count (state, "winner", game->winner >= 0, game->winner);
  set_count (state, "interval_us", sp_game_has_clock (game), sp_game_get_interval_us (game));
  json_object_set_int_member (state, "seed", game->seed);
  json_object_set_int_member (state, "width", game->board->width);
  json_object_set_int_member (state, "height", game->board->height);
  json_object_set_string_member (
      state, "edges", get_keyword (&sp_difficulty_key, "board", "edges", game->board->edges));
  json_object_set_array_member (state, "snakes", snakes);
  json_object_set_array_member (state, "foods", write_foods (game));
  if (game->in_force != 0 || game->rules->bodies != NULL)
    add_mechanics (state, game);
  if (with_board || (game->walls_tick == game->tick && game->tick > 0))
    json_object_set_array_member (state, "walls", write_walls (game));
  if (with_board)
    add_portals_and_exit (state, game->board);
  return json_node_init_object (json_node_alloc (), state);
}
