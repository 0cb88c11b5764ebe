#include "engine/sp-map.h"

#include "engine/sp-mechanic.h"

#include <string.h>

SpTile
sp_map_read_character (const SpRules *rules, char character)
{
  SpDirection direction;

  if (character == SP_MAP_FLOOR || character == ' ')
    return (SpTile){ .kind = SP_TILE_FLOOR };
  if (character == SP_MAP_WALL)
    return (SpTile){ .kind = SP_TILE_WALL };
  if (character == SP_MAP_EXIT)
    return (SpTile){ .kind = SP_TILE_EXIT };
  if (g_ascii_isdigit (character))
    return (SpTile){ .kind = SP_TILE_PORTAL, .settings = { character - '0' } };
  if (sp_direction_from_arrow (character, &direction))
    return (SpTile){ .kind = SP_TILE_HEAD, .settings = { direction } };
  if (rules != NULL && g_ascii_isalpha (character)
      && rules->legend[character - 'A'].kind != SP_TILE_FLOOR)
    return rules->legend[character - 'A'];
  return (SpTile){ .kind = SP_TILE_UNKNOWN };
}

SpTile
sp_map_get_tile (const SpRules *rules, SpCell cell)
{
  return sp_map_read_character (rules, rules->map != NULL ? rules->map[cell] : SP_MAP_FLOOR);
}

SpTile *
sp_map_read (const SpRules *rules)
{
  guint n_cells = rules->width * rules->height;
  SpTile *tiles = g_new0 (SpTile, n_cells);

  for (guint cell = 0; rules->map != NULL && cell < n_cells; cell++)
    tiles[cell] = sp_map_get_tile (rules, cell);
  return tiles;
}

void
sp_map_set_letter (SpRules *rules, char letter, SpTile tile)
{
  /* The letter is what tells one joined crate from another. */
  if (tile.kind == SP_TILE_CRATE && tile.joined)
    tile.joined = (guchar) letter;
  rules->legend[letter - 'A'] = tile;
}

void
sp_map_set_food_letter (SpRules *rules, char letter, const SpFoodType *food)
{
  sp_map_set_letter (rules, letter,
                     (SpTile){ .kind = SP_TILE_FOOD, .settings = { food - rules->foods } });
}

static gboolean
stands_for (const SpRules *rules, char character, const SpTile *tile)
{
  SpTile meaning = sp_map_read_character (rules, character);

  return sp_tile_equal (&meaning, tile);
}

/* NUL if neither the format nor the legend has one. */
static char
find_character (const SpRules *rules, const SpTile *tile)
{
  for (const char *each = ".#X^>v<0123456789" SP_MAP_LETTERS; *each != '\0'; each++)
    if (stands_for (rules, *each, tile))
      return *each;
  return '\0';
}

/* One that @text does not use; a letter of the thing's name keeps the saved map readable. */
static char
choose_letter (const SpRules *rules, const SpTile *tile, const char *text, gsize length)
{
  const SpMechanic *kind = sp_mechanics[tile->kind];
  g_autofree char *name = tile->kind == SP_TILE_FOOD
                              ? g_ascii_strdown (rules->foods[tile->food].look.name, -1)
                              : g_strdup_printf ("%c%s", kind->letter, kind->id);
  g_autofree char *letters = g_strconcat (name, SP_MAP_LETTERS, NULL);

  for (const char *letter = letters; *letter != '\0'; letter++)
    if (strchr (SP_MAP_LETTERS, *letter) != NULL && memchr (text, *letter, length) == NULL)
      return *letter;
  return '\0';
}

gboolean
sp_map_write (SpRules *rules, const SpTile *tiles, guint width, guint height)
{
  gsize n_cells = (gsize) width * height;
  gboolean same_size = rules->map != NULL && width == rules->width && height == rules->height;
  g_autofree char *text = g_malloc0 (n_cells + 1);
  SpRules draft = *rules;

  for (gsize cell = 0; cell < n_cells; cell++)
    if (same_size && stands_for (rules, rules->map[cell], &tiles[cell]))
      text[cell] = rules->map[cell];
    else
      text[cell] = find_character (rules, &tiles[cell]);

  for (gsize cell = 0; cell < n_cells; cell++)
    if (text[cell] == '\0')
      {
        char letter = choose_letter (rules, &tiles[cell], text, n_cells);

        if (letter == '\0')
          return FALSE;
        sp_map_set_letter (&draft, letter, tiles[cell]);
        for (gsize other = cell; other < n_cells; other++)
          if (sp_tile_equal (&tiles[other], &tiles[cell]))
            text[other] = letter;
      }

  memcpy (rules->legend, draft.legend, sizeof rules->legend);
  g_clear_pointer (&rules->map, g_ref_string_release);
  rules->map = g_ref_string_new (text);
  rules->width = width;
  rules->height = height;
  return TRUE;
}

const SpFoodType *
sp_rules_get_legend_food (const SpRules *rules, char letter)
{
  SpTile tile = sp_map_read_character (rules, letter);

  return tile.kind == SP_TILE_FOOD ? &rules->foods[tile.food] : NULL;
}

gboolean
sp_map_uses_letter (const SpRules *rules, char letter)
{
  return rules->map != NULL && strchr (rules->map, letter) != NULL;
}

SpMechanicSet
sp_map_get_legend_tiles (const SpRules *rules)
{
  SpMechanicSet kinds = 0;

  for (guint i = 0; i < SP_LEGEND_SIZE; i++)
    if (rules->legend[i].kind >= SP_FIRST_TILE && sp_map_uses_letter (rules, (char) ('A' + i)))
      kinds |= SP_BIT (rules->legend[i].kind);
  return kinds;
}

gboolean
sp_rules_uses_food (const SpRules *rules, const SpFoodType *food)
{
  if (food->count > 0 || food->chance > 0)
    return TRUE;

  for (guint i = 0; i < SP_LEGEND_SIZE; i++)
    if (rules->legend[i].kind == SP_TILE_FOOD && &rules->foods[rules->legend[i].food] == food
        && sp_map_uses_letter (rules, (char) ('A' + i)))
      return TRUE;
  return FALSE;
}

gboolean
sp_rules_has_points (const SpRules *rules)
{
  for (guint i = 0; i < rules->n_foods; i++)
    if (rules->foods[i].points > 0 && sp_rules_uses_food (rules, &rules->foods[i]))
      return TRUE;
  return FALSE;
}

guint
sp_rules_count_snakes (const SpRules *rules)
{
  guint heads = 0;

  for (const char *cell = rules->map; cell != NULL && *cell != '\0'; cell++)
    heads += sp_map_read_character (NULL, *cell).kind == SP_TILE_HEAD;
  return sp_rules_has_gravity (rules) ? 1 : MAX (heads, 1);
}
