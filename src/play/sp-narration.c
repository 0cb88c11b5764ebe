#include "play/sp-narration.h"

#include "content/sp-translate.h"
#include "engine/sp-probe.h"

#include <glib/gi18n.h>

static const SpFood *
find_nearest_meal (const SpGame *game, SpCell from)
{
  const SpFood *nearest = NULL;
  guint least = G_MAXUINT;

  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    {
      guint distance = sp_board_get_distance (game->board, from, food->cell);

      if (distance < least && sp_game_food_is_meal (game, food)
          && sp_game_get_edible_at (game, food->cell) != NULL)
        {
          least = distance;
          nearest = food;
        }
    }
  return nearest;
}

/* Whether a head could go on over this cell with nothing to think about. */
static gboolean
is_plain (const SpGame *game, SpCell cell, SpDirection direction)
{
  const SpFood *food;

  if (sp_game_meet_ground (game, 0, cell, direction, 1) != SP_CAUSE_NONE
      || !sp_cell_set_contains (game->floor, cell) || game->cells[cell].segments > 0
      || !sp_game_can_see (game, cell))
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

char *
sp_narrate_tile (const SpTile *tile)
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

static void
append_tile (GString *text, const SpGame *game, SpCell cell)
{
  g_autofree char *name = game->cells[cell].crate > 0 ? g_strdup (_ (sp_mechanic_crate.name))
                                                      : sp_narrate_tile (&game->tiles[cell]);

  append_place (text, game->board, name, cell);
}

/* Ends even where the way wraps, since it then comes round to the snake itself. */
static void
append_way_ahead (GString *text, const SpGame *game, const SpSnake *snake)
{
  SpCell cell = sp_snake_get_head (snake);
  guint count = 0;

  while (
      is_plain (game, cell = sp_board_step (game->board, cell, snake->direction), snake->direction))
    count++;
  g_string_append_printf (text, ngettext ("%u free cell ahead.", "%u free cells ahead.", count),
                          count);
  g_string_append_c (text, ' ');
  if (cell != SP_NO_CELL && sp_game_can_see (game, cell)
      && (game->tiles[cell].kind >= SP_FIRST_TILE || game->cells[cell].crate > 0))
    append_tile (text, game, cell);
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

  append_place (text, game->board, sp_translate_content (game->rules->foods[food->type].look.name),
                food->cell);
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
    g_string_append_printf (text, "%s. ", _ (sp_mechanics[sp_mechanic_set_pop (&left)]->name));
  if (sp_game_get_key (game, 0, SP_DIRECTION_UP) != SP_DIRECTION_UP)
    g_string_append_printf (text, "%s ", _ ("The keys are reversed."));
  for (guint i = game->n_players; i < game->n_snakes; i += game->n_players)
    append_place (text, game->board, _ ("Other head"), sp_snake_get_head (&game->snakes[i]));
}

char *
sp_narrate_board (const SpGame *game)
{
  static const char *const headings[SP_N_DIRECTIONS] = { N_ ("Heading up."), N_ ("Heading right."),
                                                         N_ ("Heading down."),
                                                         N_ ("Heading left.") };
  const SpSnake *snake = &game->snakes[0];
  const SpFood *food = find_nearest_meal (game, sp_snake_get_head (snake));
  GString *text = g_string_new (NULL);

  append_place (text, game->board, _ ("Head"), sp_snake_get_head (snake));
  if (snake->alive)
    {
      g_string_append_printf (text, "%s ", _ (headings[snake->direction]));
      append_way_ahead (text, game, snake);
    }
  if (food != NULL)
    append_meal (text, game, food);
  append_tiles (text, game, sp_snake_get_head (snake));
  append_twists (text, game);
  if (sp_game_exit_is_open (game, 0))
    append_place (text, game->board, _ ("Exit"), game->board->exit);
  g_string_append_printf (text, _ ("Score %u, length %u."), snake->score, snake->length);
  return g_string_free (text, FALSE);
}
