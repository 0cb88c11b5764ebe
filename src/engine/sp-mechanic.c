#include "engine/sp-mechanic.h"

#include "engine/sp-map.h"

#include <glib/gi18n.h>
#include <string.h>

G_STATIC_ASSERT (SP_N_MECHANICS < 64 && SP_N_TWISTS <= 32);
G_STATIC_ASSERT (sizeof (SpTile) == sizeof (guint64));

static SpCause
meet_wall (const SpTile *tile, SpDirection direction, guint wait)
{
  return SP_CAUSE_WALL;
}

static gboolean
wall_bars (const SpTile *tile, SpDirection direction)
{
  return TRUE;
}

static gboolean
floor_bears_crate (const SpTile *tile)
{
  return TRUE;
}

const SpMechanic *const sp_mechanics[SP_N_MECHANICS] = {
  [SP_TILE_FLOOR] = &(const SpMechanic){ "floor", N_ ("Floor"), .bears_start = TRUE,
                                         .bears_crate = floor_bears_crate },
  [SP_TILE_WALL] = &(const SpMechanic){ "wall", N_ ("Wall"), N_ ("Hitting it ends the run."),
                                        .meet = meet_wall, .always_bars = wall_bars },
  [SP_TILE_PORTAL] =
      &(const SpMechanic){ "portal", N_ ("Portal"),
                           N_ ("You come out beyond its twin, heading the same way."),
                           .bears_start = TRUE },
  [SP_TILE_EXIT] =
      &(const SpMechanic){ "exit", N_ ("Exit"),
                           N_ ("Reach it to win. While it shows a padlock, it is a wall."),
                           .bears_start = TRUE },
  [SP_TILE_HEAD] = &(const SpMechanic){ "head", N_ ("Head"), .letter = 0 },
  [SP_TILE_FOOD] = &(const SpMechanic){ "food", N_ ("Food"), .letter = 0 },
  [SP_TILE_UNKNOWN] = &(const SpMechanic){ "unknown", N_ ("Unknown"), .letter = 0 },
#define SP_TILE(NAME, name) &sp_mechanic_##name,
#define SP_TWIST SP_TILE
#include "engine/sp-mechanic-list.h"
};

guint
sp_mechanic_count_parameters (const SpMechanic *mechanic)
{
  guint count = 0;

  while (count < SP_MAX_TWIST_SETTINGS && mechanic->parameters[count].key != NULL)
    count++;
  return count;
}

SpTile
sp_tile_new (SpMechanicId kind)
{
  SpTile tile = { .kind = kind };

  for (guint i = 0; i < SP_MAX_TILE_SETTINGS; i++)
    tile.settings[i] = sp_mechanics[kind]->parameters[i].fallback;
  return tile;
}

gboolean
sp_tile_equal (const SpTile *one, const SpTile *other)
{
  return one->kind == other->kind && one->twist == other->twist && one->active == other->active
         && one->timer == other->timer
         && memcmp (one->settings, other->settings, sizeof one->settings) == 0;
}

SpCause
sp_tile_meet (const SpTile *tile, SpDirection direction, guint wait)
{
  const SpMechanic *kind = sp_mechanics[tile->kind];

  return kind->meet != NULL ? kind->meet (tile, direction, wait) : SP_CAUSE_NONE;
}

gboolean
sp_tile_always_bars (const SpTile *tile, SpDirection direction)
{
  const SpMechanic *kind = sp_mechanics[tile->kind];

  return kind->always_bars != NULL && kind->always_bars (tile, direction);
}

gboolean
sp_twists_combine (SpMechanicId one, SpMechanicId other)
{
  return one == other
         || !((sp_mechanics[one]->refuses & SP_BIT (other))
              || (sp_mechanics[other]->refuses & SP_BIT (one)));
}

void
sp_rules_add_twist (SpRules *rules, SpMechanicId twist)
{
  SpTwistSettings *own = &rules->twists[sp_twist_index (twist)];

  own->on = TRUE;
  for (guint i = 0; i < SP_MAX_TWIST_SETTINGS; i++)
    own->settings[i] = sp_mechanics[twist]->parameters[i].fallback;
}

SpMechanicSet
sp_rules_get_twists (const SpRules *rules)
{
  SpMechanicSet twists = 0;

  for (guint i = 0; i < SP_N_TWISTS; i++)
    if (rules->twists[i].on)
      twists |= SP_BIT (SP_FIRST_TWIST + i);
  return twists;
}

SpMechanicSet
sp_rules_get_blended_twists (const SpRules *rules)
{
  SpMechanicSet on = sp_rules_get_twists (rules);
  SpMechanicSet listed = rules->twists[sp_twist_index (SP_TWIST_BLENDER)].settings[0];
  SpMechanicSet blended = listed != 0 ? listed << SP_FIRST_TWIST : SP_ALL_TWISTS;

  if (!(on & SP_BIT (SP_TWIST_BLENDER)))
    return 0;

  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    for (SpMechanicSet others = on; others != 0;)
      if (!sp_twists_combine (twist, sp_mechanic_set_pop (&others))
          || sp_mechanics[twist]->lasts_all_run)
        blended &= ~SP_BIT (twist);
  return blended & ~on;
}

SpMechanicSet
sp_rules_get_mechanics (const SpRules *rules)
{
  SpMechanicSet all = sp_map_get_legend_tiles (rules) | sp_rules_get_twists (rules)
                      | sp_rules_get_blended_twists (rules);

  for (SpMechanicSet left = all; left != 0;)
    all |= sp_mechanics[sp_mechanic_set_pop (&left)]->places;
  return all;
}

SpKeeps
sp_rules_get_keeps (const SpRules *rules)
{
  SpKeeps keeps = SP_KEEPS_ALL;

  for (SpMechanicSet left = sp_rules_get_mechanics (rules); left != 0;)
    keeps &= sp_mechanics[sp_mechanic_set_pop (&left)]->keeps;
  return keeps;
}

guint
sp_rules_get_engine (const SpRules *rules)
{
  guint engine = rules->bodies != NULL || rules->goal.plates ? 2 : 1;

  for (SpMechanicSet left = sp_rules_get_mechanics (rules); left != 0;)
    {
      guint since = sp_mechanics[sp_mechanic_set_pop (&left)]->since_engine;

      engine = MAX (engine, since);
    }
  return engine;
}
