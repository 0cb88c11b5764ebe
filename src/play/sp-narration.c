#include "play/sp-narration.h"

#include "content/sp-translate.h"
#include "engine/gravity/sp-gravity-play.h"
#include "engine/sp-probe.h"

#include <glib/gi18n.h>

static gboolean
is_next_meal (const SpGame *game, const SpFood *food)
{
  return sp_game_food_is_meal (game, food) && sp_game_get_edible_at (game, food->cell) != NULL;
}

static gboolean
is_grey (const SpGame *game, const SpFood *food)
{
  return food->marks.grey;
}

static const SpFood *
find_nearest_food (const SpGame *game, SpCell from,
                   gboolean (*test) (const SpGame *game, const SpFood *food))
{
  const SpFood *nearest = NULL;
  guint least = G_MAXUINT;

  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    {
      guint distance = sp_board_get_distance (game->board, from, food->cell);

      if (distance < least && test (game, food))
        {
          least = distance;
          nearest = food;
        }
    }
  return nearest;
}

static gboolean
has_solid_body (const SpGame *game, SpCell cell)
{
  for (const SpSnake *snake = game->snakes;
       game->cells[cell].segments > 0 && snake < game->snakes + game->n_snakes; snake++)
    for (guint i = 0; !snake->lifted && i < snake->length; i++)
      if (sp_snake_get_segment (snake, i)->cell == cell
          && sp_game_segment_is_solid (game, 0, sp_snake_get_segment (snake, i)))
        return TRUE;
  return FALSE;
}

/* Whether a head could go on over this cell with nothing to think about. */
static gboolean
is_plain (const SpGame *game, SpCell cell, SpDirection direction)
{
  const SpFood *food;

  if (sp_game_meet_ground (game, 0, cell, direction, 1) != SP_CAUSE_NONE
      || !sp_cell_set_contains (game->floor, cell) || has_solid_body (game, cell)
      || cell == sp_snake_get_head (&game->snakes[0]) || !sp_game_can_see (game, cell))
    return FALSE;
  food = sp_game_get_food_at (game, cell);
  return food == NULL || sp_game_food_is_meal (game, food);
}

static const char *
name_group (const SpTile *tile)
{
  static const char *const names[SP_MAX_GROUPS] = { N_ ("group 1"), N_ ("group 2"), N_ ("group 3"),
                                                    N_ ("group 4") };

  return _ (names[tile->group - 1]);
}

static const char *
name_direction (SpDirection direction)
{
  static const char *const names[SP_N_DIRECTIONS] = { N_ ("pointing up"), N_ ("pointing right"),
                                                      N_ ("pointing down"), N_ ("pointing left") };

  return _ (names[direction]);
}

/* Such as "Door, group 2, closed". */
static char *
narrate_tile (const SpTile *tile)
{
  static const char *const states[SP_FIRST_TWIST][2] = {
    [SP_TILE_DOOR] = { NC_ ("tile", "closed"), NC_ ("tile", "open") },
    [SP_TILE_PLATE] = { NULL, NC_ ("tile", "pressed") },
    [SP_TILE_SPIKES] = { NC_ ("tile", "down"), NC_ ("tile", "up") },
    [SP_TILE_MINE] = { NULL, NC_ ("tile", "lit") },
  };
  const SpMechanic *kind = sp_mechanics[tile->kind];
  const char *state = states[tile->kind][tile->active];
  GString *text = g_string_new (_ (kind->name));

  if (g_strcmp0 (kind->parameters[0].key, "group") == 0)
    g_string_append_printf (text, ", %s", name_group (tile));
  if (kind->parameters[0].type == SP_PARAMETER_DIRECTION)
    g_string_append_printf (text, ", %s", name_direction (tile->direction));
  if (state != NULL)
    g_string_append_printf (text, ", %s", g_dpgettext2 (NULL, "tile", state));
  return g_string_free (text, FALSE);
}

static void
append_place (GString *text, const SpBoard *board, const char *name, SpCell cell)
{
  /* Translators: a thing on the board and its place, as in "Apple at column 3, row 7." */
  g_string_append_printf (text, _ ("%s at column %d, row %d."), name, sp_board_x (board, cell) + 1,
                          sp_board_y (board, cell) + 1);
  g_string_append_c (text, ' ');
}

/* In how many moves a tile that keeps time does harm, or stops doing it; or 0. */
static guint
count_moves_to_change (const SpTile *tile)
{
  SpCause now = sp_tile_meet (tile, SP_DIRECTION_UP, 0);

  if (tile->kind == SP_TILE_MINE || tile->kind == SP_TILE_RISING)
    return tile->timer;
  for (guint wait = 1; wait <= G_MAXUINT8; wait++)
    if (sp_tile_meet (tile, SP_DIRECTION_UP, wait) != now)
      return wait;
  return 0;
}

static void
append_countdown (GString *text, guint moves)
{
  if (moves == 0)
    return;

  /* Translators: follows the name of a twist or a tile that keeps time, such as a lit mine. */
  g_string_append_printf (text, ngettext ("%u move to go.", "%u moves to go.", moves), moves);
  g_string_append_c (text, ' ');
}

static void
append_food (GString *text, const SpGame *game, const SpFood *food)
{
  const char *name = sp_translate_name (game->rules->foods[food->type].look.name);

  append_place (text, game->board, food->marks.grey ? _ ("Grey twin") : name, food->cell);
}

static void
append_tile (GString *text, const SpGame *game, SpCell cell)
{
  g_autofree char *name = game->cells[cell].crate > 0 ? g_strdup (_ (sp_mechanic_crate.name))
                                                      : narrate_tile (&game->tiles[cell]);

  append_place (text, game->board, name, cell);
  append_countdown (text, count_moves_to_change (&game->tiles[cell]));
}

static void
append_way_ahead (GString *text, const SpGame *game, const SpSnake *snake)
{
  SpCell cell = sp_snake_get_head (snake);
  SpDirection way = snake->direction;
  guint count = 0;

  if (sp_game_leads (game, cell, &way))
    {
      g_autofree char *tile = narrate_tile (&game->tiles[cell]);

      /* Translators: %s is the tile under the head, such as "Ice". */
      g_string_append_printf (text, _ ("%s: you cannot turn."), tile);
      g_string_append_c (text, ' ');
    }
  while (count < game->board->n_cells
         && is_plain (game, cell = sp_board_step (game->board, cell, way), way))
    count++;
  g_string_append_printf (text, ngettext ("%u free cell ahead.", "%u free cells ahead.", count),
                          count);
  g_string_append_c (text, ' ');
  if (cell == SP_NO_CELL)
    return;

  if (!sp_game_can_see (game, cell))
    g_string_append_printf (text, "%s ", _ ("Then it is dark."));
  else if (game->tiles[cell].kind >= SP_FIRST_TILE || game->cells[cell].crate > 0)
    append_tile (text, game, cell);
  else if (game->cells[cell].food > 0)
    append_food (text, game, sp_game_get_food_at (game, cell));
}

/* The nearest of each kind. */
static void
append_tiles (GString *text, const SpGame *game, SpCell from)
{
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    {
      const SpCellList *list = sp_game_list_tiles (game, kind);
      SpCell nearest = SP_NO_CELL;

      for (guint i = 0; i < list->count; i++)
        if (sp_game_can_see (game, list->cells[i])
            && (nearest == SP_NO_CELL
                || sp_board_get_distance (game->board, from, list->cells[i])
                       < sp_board_get_distance (game->board, from, nearest)))
          nearest = list->cells[i];
      if (nearest != SP_NO_CELL)
        append_tile (text, game, nearest);
    }
}

static void
append_meal (GString *text, const SpGame *game, const SpFood *food)
{
  static const char *const open_sides[SP_N_DIRECTIONS] = { N_ ("Open from above."),
                                                           N_ ("Open from the right."),
                                                           N_ ("Open from below."),
                                                           N_ ("Open from the left.") };
  static const char *const flights[SP_N_DIRECTIONS] = { N_ ("Flying up and right."),
                                                        N_ ("Flying down and right."),
                                                        N_ ("Flying down and left."),
                                                        N_ ("Flying up and left.") };

  append_food (text, game, food);
  if (food->marks.number > 0)
    {
      g_string_append_printf (text, _ ("It is number %u."), food->marks.number);
      g_string_append_c (text, ' ');
    }
  if (food->marks.heading > 0)
    g_string_append_printf (text, "%s ", _ (flights[food->marks.heading - 1]));
  if (food->marks.key > 0)
    append_place (text, game->board, _ ("The key to its lock"), food->marks.key - 1);
  if (food->marks.twin > 0)
    append_place (text, game->board, _ ("Its twin"), food->marks.twin - 1);
  for (SpDirection side = 0; food->marks.shields != 0 && side < SP_N_DIRECTIONS; side++)
    if (!(food->marks.shields >> side & 1))
      g_string_append_printf (text, "%s ", _ (open_sides[side]));
}

static void
append_twists (GString *text, const SpGame *game)
{
  for (SpMechanicSet left = game->in_force & SP_ALL_TWISTS; left != 0;)
    {
      const SpMechanic *twist = sp_mechanics[sp_mechanic_set_pop (&left)];
      guint length;

      g_string_append_printf (text, "%s. ", _ (twist->name));
      if (twist->get_ticks_left != NULL)
        append_countdown (text, twist->get_ticks_left (game, 0, &length));
    }
  if (sp_game_has (game, SP_TWIST_TWO_HEADED))
    append_place (text, game->board, _ ("Tail"), sp_snake_get_tail (&game->snakes[0]));
  if (sp_game_get_key (game, 0, SP_DIRECTION_UP) != SP_DIRECTION_UP)
    g_string_append_printf (text, "%s ", _ ("The keys are reversed."));
  for (guint i = game->n_players; i < game->n_snakes; i += game->n_players)
    append_place (text, game->board, _ ("Other head"), sp_snake_get_head (&game->snakes[i]));
}

static void
append_fall (GString *text, const SpGame *game)
{
  guint rows = game->tick > 0 ? game->gravity->trace.n_drops : 0;

  if (rows == 0)
    return;
  g_string_append_printf (text, ngettext ("A fall of %u row.", "A fall of %u rows.", rows), rows);
  g_string_append_c (text, ' ');
}

static gboolean
holds_up (const SpGame *game, guint snake, SpCell cell)
{
  const SpTile *tile = &game->tiles[cell];
  const SpOccupancy *there = &game->cells[cell];

  return tile->kind == SP_TILE_WALL || tile->kind == SP_TILE_CRUMBLE
         || (tile->kind == SP_TILE_DOOR && !tile->active) || there->food > 0 || there->crate > 0
         || (there->segments > 0 && there->snake != snake);
}

/* From the side, what matters is the snake's shape, what holds it up, and where it may go. */
static void
append_footing (GString *text, const SpGame *game, guint index)
{
  static const char *const blocked[SP_N_DIRECTIONS] = { N_ ("Blocked above."),
                                                        N_ ("Blocked to the right."),
                                                        N_ ("Blocked below."),
                                                        N_ ("Blocked to the left.") };
  const SpSnake *snake = &game->snakes[index];

  append_place (text, game->board, _ ("Tail"),
                sp_snake_get_segment (snake, snake->length - 1)->cell);
  for (guint i = 0; i < snake->length; i++)
    {
      SpCell cell = sp_snake_get_segment (snake, i)->cell;
      SpCell below = sp_board_get_neighbor (game->board, cell, SP_DIRECTION_DOWN);

      if (below != SP_NO_CELL && holds_up (game, index, below))
        {
          append_place (text, game->board, _ ("Held up"), cell);
          break;
        }
    }
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    if (sp_game_probe (game, index, way).crashes)
      g_string_append_printf (text, "%s ", _ (blocked[way]));
}

static void
append_other_snakes (GString *text, const SpGame *game, guint chosen)
{
  for (guint i = 0; i < game->n_snakes; i++)
    if (i != chosen && game->snakes[i].length > 0)
      {
        g_autofree char *name = g_strdup_printf (_ ("Snake %u"), i + 1);

        append_place (text, game->board, name, sp_snake_get_head (&game->snakes[i]));
      }
}

static char *
narrate_from_the_side (const SpGame *game, guint chosen)
{
  const SpSnake *snake = &game->snakes[chosen];
  const SpFood *food = find_nearest_food (game, sp_snake_get_head (snake), is_next_meal);
  GString *text;

  if (snake->length == 0)
    return g_strdup (_ ("Every snake has left."));

  text = g_string_new (NULL);
  append_fall (text, game);
  append_place (text, game->board, _ ("Head"), sp_snake_get_head (snake));
  if (game->status == SP_STATUS_PLAYING)
    append_footing (text, game, chosen);
  append_other_snakes (text, game, chosen);
  if (food != NULL)
    append_meal (text, game, food);
  append_tiles (text, game, sp_snake_get_head (snake));
  append_place (text, game->board, sp_game_exit_is_open (game, 0) ? _ ("Exit") : _ ("Closed exit"),
                game->board->exit);
  g_string_append_printf (text, _ ("Length %u."), snake->length);
  return g_string_free (text, FALSE);
}

static char *
narrate_from_above (const SpGame *game)
{
  static const char *const headings[SP_N_DIRECTIONS] = { N_ ("Heading up."), N_ ("Heading right."),
                                                         N_ ("Heading down."),
                                                         N_ ("Heading left.") };
  const SpSnake *snake = &game->snakes[0];
  const SpFood *food = find_nearest_food (game, sp_snake_get_head (snake), is_next_meal);
  const SpFood *grey = find_nearest_food (game, sp_snake_get_head (snake), is_grey);
  GString *text = g_string_new (NULL);

  append_place (text, game->board, _ ("Head"), sp_snake_get_head (snake));
  if (snake->alive)
    {
      g_string_append_printf (text, "%s ", _ (headings[snake->direction]));
      append_way_ahead (text, game, snake);
    }
  if (food != NULL)
    append_meal (text, game, food);
  if (grey != NULL)
    append_food (text, game, grey);
  append_tiles (text, game, sp_snake_get_head (snake));
  append_twists (text, game);
  if (sp_game_exit_is_open (game, 0))
    append_place (text, game->board, _ ("Exit"), game->board->exit);
  g_string_append_printf (text, _ ("Score %u, length %u."), snake->score, snake->length);
  return g_string_free (text, FALSE);
}

char *
sp_narrate_board (const SpGame *game, guint chosen_snake)
{
  return game->gravity != NULL ? narrate_from_the_side (game, chosen_snake)
                               : narrate_from_above (game);
}
