#include "draft/sp-tile-set.h"

#define MOST_CHOICES 4

void
sp_tile_set_init (SpTileSet *set)
{
  for (SpMechanicId kind = 0; kind < SP_FIRST_TWIST; kind++)
    set->tiles[kind] = sp_tile_new (kind);
}

static void
share_setting (SpTileSet *set, const SpParameter *parameter, guint value)
{
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    for (guint i = 0; i < sp_mechanic_count_parameters (sp_mechanics[kind]); i++)
      {
        const SpParameter *other = &sp_mechanics[kind]->parameters[i];

        if (g_str_equal (other->key, parameter->key))
          set->tiles[kind].settings[i] = CLAMP (value, other->min, other->max);
      }
}

void
sp_tile_set_choose (SpTileSet *set, SpTile tile)
{
  const SpMechanic *kind = sp_mechanics[tile.kind];

  for (guint i = 0; i < sp_mechanic_count_parameters (kind); i++)
    share_setting (set, &kind->parameters[i], tile.settings[i]);
}

gboolean
sp_tile_kind_is_paintable (SpMechanicId kind)
{
  return kind >= SP_FIRST_TILE && kind < SP_FIRST_TWIST && sp_mechanics[kind]->letter != '\0';
}

SpMechanicId
sp_tile_kind_step (SpMechanicId kind, int step)
{
  do
    kind = (kind + SP_FIRST_TWIST + step) % SP_FIRST_TWIST;
  while (!sp_tile_kind_is_paintable (kind));
  return kind;
}

gboolean
sp_parameter_is_choice (const SpParameter *parameter)
{
  return parameter->key != NULL && parameter->max - parameter->min < MOST_CHOICES;
}

SpTile
sp_tile_vary (SpTile tile)
{
  const SpParameter *first = &sp_mechanics[tile.kind]->parameters[0];

  if (sp_parameter_is_choice (first))
    tile.settings[0] = tile.settings[0] < first->max ? tile.settings[0] + 1u : first->min;
  return tile;
}
