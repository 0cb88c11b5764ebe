#include "support/sp-test-board.h"

#include <string.h>

static SpFoodType *
add_food (SpRules *rules, char letter, SpShape shape, const char *color)
{
  const char id[] = { letter, '\0' };
  SpFoodType *food = sp_rules_add_food (rules, id);

  food->look = (SpFoodLook){ g_strdup (id), shape, g_strdup (color), SP_ANIMATION_NONE };
  food->effect.factor = 2 * SP_MILLION;
  sp_map_set_food_letter (rules, letter, food);
  return food;
}

static void
add_foods (SpRules *rules)
{
  SpFoodType *food;

  food = add_food (rules, 'a', SP_SHAPE_APPLE, "food");
  food->points = 10;
  food->grow = 1;

  food = add_food (rules, 'b', SP_SHAPE_STAR, "bonus_food");
  food->points = 25;
  food->grow = 1;
  food->lifetime_ticks = 60;

  food = add_food (rules, 't', SP_SHAPE_DIAMOND, "poison_food");
  food->penalty.points = 5;
  food->penalty.per_score = 50;
  food->shrink.min = 1;
  food->shrink.divisor = 10;
  food->lifetime_ticks = 60;

  food = add_food (rules, 'k', SP_SHAPE_SKULL, "poison_food");
  food->lethal = TRUE;
  food->lifetime_ticks = 60;

  add_food (rules, 'm', SP_SHAPE_CIRCLE, "#3a9")->grow = 3;
}

static void
add_tiles (SpRules *rules)
{
  static const struct
  {
    const char *letters; /* for each value of its first setting, from this one on */
    guint first;
    SpMechanicId kind;
  } tiles[] = {
    { "Kq", 1, SP_TILE_KEY },     { "PQ", 1, SP_TILE_PLATE },   { "DE", 1, SP_TILE_DOOR },
    { "cJ", 0, SP_TILE_CRATE },   { "H", 1, SP_TILE_CRATE },    { "i", 0, SP_TILE_ICE },
    { "nesw", 0, SP_TILE_ARROW }, { "ABCF", 0, SP_TILE_GATE },  { "u", 0, SP_TILE_CRUMBLE },
    { "O", 0, SP_TILE_PIT },      { "SYZ", 0, SP_TILE_SPIKES }, { "M", 0, SP_TILE_MINE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    for (guint j = 0; tiles[i].letters[j] != '\0'; j++)
      sp_map_set_letter (rules, tiles[i].letters[j],
                         (SpTile){ .kind = tiles[i].kind, .settings = { tiles[i].first + j } });
}

SpRules *
sp_test_rules_new_open (guint width, guint height)
{
  SpRules *rules = sp_rules_new ();

  rules->id = g_strdup ("my-test");
  rules->kind = SP_KIND_ARCADE;
  rules->name = g_strdup ("Test");
  rules->description = g_strdup ("");
  rules->stars = 1;
  rules->width = width;
  rules->height = height;
  rules->start_length = 3;
  rules->speed = (SpSpeed){ .rate = 8 * SP_MILLION, .step = SP_MILLION, .max = 60 * SP_MILLION };
  rules->special_every_ticks = 10;
  add_foods (rules);
  add_tiles (rules);
  return rules;
}

SpRules *
sp_test_rules_new (const char *map)
{
  g_auto (GStrv) rows = g_strsplit (map, "/", -1);
  g_autofree char *cells = g_strjoinv (NULL, rows);
  SpRules *rules = sp_test_rules_new_open (strlen (rows[0]), g_strv_length (rows));

  g_assert_cmpuint (strlen (cells), ==, (gsize) rules->width * rules->height);
  rules->map = g_ref_string_new (cells);
  return rules;
}

SpFoodType *
sp_test_food (SpRules *rules, char letter)
{
  return (SpFoodType *) sp_rules_get_legend_food (rules, letter);
}

gboolean
sp_test_start_fits (const SpBoard *board, const SpRules *rules, guint snake)
{
  g_autoptr (GArray) body = sp_board_trace_start (board, rules, snake);

  return body->len == sp_rules_get_start_length (rules, snake);
}

void
sp_test_play (SpGame *game, const char *keys)
{
  for (; *keys != '\0'; keys++)
    {
      SpDirection direction;

      if (sp_direction_from_letter (*keys, &direction))
        sp_game_steer (game, 0, direction);
      sp_game_tick (game);
    }
}

static char
draw_cell (const SpGame *game, SpCell cell)
{
  const SpFood *food = sp_game_get_food_at (game, cell);

  if (game->cells[cell].segments > 0)
    {
      const SpSnake *snake = &game->snakes[game->cells[cell].snake];

      if (sp_snake_get_head (snake) == cell)
        return sp_direction_to_arrow (snake->direction);
      return 'o';
    }
  if (food != NULL)
    return game->rules->foods[food->type].id[0];
  if (game->cells[cell].crate > 0)
    return game->cells[cell].joined ? (char) game->cells[cell].joined : 'c';
  if (game->tiles[cell].kind == SP_TILE_FLOOR)
    return SP_MAP_FLOOR;
  if (game->tiles[cell].kind == SP_TILE_WALL)
    return SP_MAP_WALL;
  if (game->tiles[cell].kind == SP_TILE_DOOR && game->tiles[cell].active)
    return '_';
  if (game->tiles[cell].kind == game->board->tiles[cell].kind)
    return game->rules->map[cell];
  return game->tiles[cell].kind == SP_TILE_PIT ? 'O' : '?';
}

char *
sp_test_draw (const SpGame *game)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      if (cell > 0 && sp_board_x (game->board, cell) == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, draw_cell (game, cell));
    }
  return g_string_free (text, FALSE);
}
