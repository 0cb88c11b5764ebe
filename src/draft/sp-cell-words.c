#include "draft/sp-cell-words.h"

#include "content/sp-translate.h"

#include <glib/gi18n.h>

char *
sp_describe_tile_setting (const SpParameter *parameter, guint value)
{
  static const char *const directions[SP_N_DIRECTIONS] = { N_ ("Up"), N_ ("Right"), N_ ("Down"),
                                                           N_ ("Left") };

  if (parameter->type == SP_PARAMETER_DIRECTION)
    return g_strdup (_ (directions[value]));
  if (parameter->type == SP_PARAMETER_FLAG)
    return g_strdup (_ (parameter->title));
  /* Translators: a thing and its number, such as "Group 2" or "Portal 1". */
  return g_strdup_printf (C_ ("numbered", "%s %u"), _ (parameter->title), value);
}

char *
sp_describe_placed_tile (const SpTile *tile)
{
  const SpMechanic *kind = sp_mechanics[tile->kind];
  GString *text = g_string_new (_ (kind->name));

  for (guint i = 0; i < sp_mechanic_count_parameters (kind); i++)
    {
      g_autofree char *setting = sp_describe_tile_setting (&kind->parameters[i], tile->settings[i]);

      if (tile->settings[i] != 0 || kind->parameters[i].type == SP_PARAMETER_DIRECTION)
        g_string_append_printf (text, ", %s", setting);
    }
  return g_string_free (text, FALSE);
}

/* From 1, in the reading order of their first cells. */
static guint
number_joined_crate (const SpSheet *sheet, const SpTile *crate)
{
  g_autoptr (GHashTable) earlier = g_hash_table_new (NULL, NULL);

  for (const SpTile *tile = sheet->tiles; !sp_tile_equal (tile, crate); tile++)
    if (tile->kind == SP_TILE_CRATE && tile->joined)
      g_hash_table_add (earlier, GUINT_TO_POINTER (tile->joined));
  return g_hash_table_size (earlier) + 1;
}

static char *
describe_ground (const SpRules *level, const SpSheet *sheet, const SpTile *tile)
{
  if (tile->kind == SP_TILE_FOOD)
    return g_strdup (sp_translate_name (level->foods[tile->food].look.name));
  if (tile->kind == SP_TILE_PORTAL)
    return g_strdup_printf (_ ("Portal %u"), tile->digit);
  if (tile->kind == SP_TILE_CRATE && tile->joined)
    return g_strdup_printf (_ ("Joined crate %u"), number_joined_crate (sheet, tile));
  return sp_describe_placed_tile (tile);
}

char *
sp_level_describe_spot (const SpRules *level, SpSheetSpot spot)
{
  static const char *const heads[SP_N_DIRECTIONS] = { N_ ("Head facing up"),
                                                      N_ ("Head facing right"),
                                                      N_ ("Head facing down"),
                                                      N_ ("Head facing left") };
  g_autoptr (SpSheet) sheet = sp_sheet_new (level);
  const SpSheetSnake *snake = sp_sheet_find_snake (sheet, spot);
  const SpTile *tile = sp_sheet_get_tile (sheet, spot);
  g_autofree char *ground = describe_ground (level, sheet, tile);
  g_autofree char *part = NULL;

  if (snake == NULL)
    return g_steal_pointer (&ground);

  if (sp_sheet_spot_equal (snake->head, spot))
    part = g_strdup (_ (heads[snake->direction]));
  else if (tile->kind == SP_TILE_FLOOR)
    part = g_strdup (C_ ("cell", "Body"));
  else
    /* Translators: %s is what a snake lies on, such as "Exit". */
    part = g_strdup_printf (_ ("Body on %s"), ground);

  if (sheet->n_snakes == 1)
    return g_steal_pointer (&part);
  /* Translators: as in "Snake 2: Head facing up". */
  return g_strdup_printf (_ ("Snake %u: %s"), (guint) (snake - sheet->snakes) + 1, part);
}
