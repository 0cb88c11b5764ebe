#include "paint/scene/sp-look.h"

#include "paint/art/sp-art-decor.h"

static void
stamp_wall (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps,
               (SpSprite){ .kind = &sp_sprite_wall,
                           .state = ~spot->joins & 15,
                           .number = (gint32) (SP_WALL_VARIANTS * sp_noise_2d (spot->cell, 0)) });
}

static void
stamp_portal (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps, (SpSprite){ .kind = &sp_sprite_portal, .number = spot->tile.digit });
}

static void
stamp_exit (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps, (SpSprite){ .kind = &sp_sprite_exit, .state = spot->tile.active });
}

static void
stamp_unknown (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps, (SpSprite){ .kind = &sp_sprite_unknown });
}

static const SpLook no_look = { 0 };

const SpLook *const sp_looks[SP_N_MECHANICS] = {
  [SP_TILE_FLOOR] = &no_look,
  [SP_TILE_WALL] = &(const SpLook){ .tile = stamp_wall },
  [SP_TILE_PORTAL] = &(const SpLook){ .tile = stamp_portal },
  [SP_TILE_EXIT] = &(const SpLook){ .tile = stamp_exit },
  [SP_TILE_HEAD] = &no_look,
  [SP_TILE_FOOD] = &no_look,
  [SP_TILE_UNKNOWN] = &(const SpLook){ .tile = stamp_unknown },
#define SP_TILE(NAME, name) [SP_TILE_##NAME] = &sp_look_##name,
#define SP_TWIST(NAME, name) [SP_TWIST_##NAME] = &sp_look_##name,
#include "engine/sp-mechanic-list.h"
};

SpMechanicId
sp_rules_find_viewer (const SpRules *rules)
{
  for (SpMechanicSet twists = sp_rules_get_twists (rules); twists != 0;)
    {
      SpMechanicId twist = sp_mechanic_set_pop (&twists);

      if (sp_looks[twist]->view != NULL)
        return twist;
    }
  return SP_TILE_FLOOR;
}
