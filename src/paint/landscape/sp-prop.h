/* Props: the trees, rocks, mountains and buildings of the map, each a list of coloured outlines.
 *
 * A prop stands on the origin, and its outlines are in the map's units. Light comes from the left.
 */

#pragma once

#include "paint/sp-ink.h"

/* A part's colour is 0xrrggbb or one of these, so that one prop can serve many landscapes. */
enum
{
  SP_INK_LEAF = 1 << 24,
  SP_INK_ROCK,
  SP_INK_ACCENT,
  SP_INK_WATER,
  SP_INK_GROUND,
  SP_INK_CLOUD,
  SP_INK_WINDOW, /* lit after dark */
};

/* Added to a colour: night does not dim it. */
#define SP_SHINES (1u << 25)
/* The same, and the outline is a circle of soft light, which by day hardly shows. */
#define SP_GLOWS (1u << 26)

typedef struct
{
  guint32 color;
  int tone;            /* per cent lighter, or darker if negative */
  const char *outline; /* see sp_ink_trace() */
  double line;         /* its width, or 0 to fill */
} SpPropPart;

typedef struct
{
  double reach; /* to each side */
  double height;
  gboolean casts_shadow;
  const SpPropPart *parts; /* the last has no outline */
} SpProp;

#define SP_DEFINE_PROP(name, reach, height, casts_shadow, ...)                                     \
  const SpProp sp_prop_##name = { reach, height, casts_shadow,                                     \
                                  (const SpPropPart[]){ __VA_ARGS__, { 0 } } }
#define SP_FILL(color, tone, outline)                                                              \
  {                                                                                                \
    color, tone, outline, 0                                                                        \
  }
#define SP_LINE(color, tone, width, outline)                                                       \
  {                                                                                                \
    color, tone, outline, width                                                                    \
  }

/* A landscape's colours by day, as 0xrrggbb. */
typedef struct
{
  guint32 leaf;
  guint32 rock;
  guint32 accent;
  guint32 water;
  guint32 ground;
  guint32 cloud;
} SpInks;

typedef struct
{
  SpInks inks;
  gboolean is_night;
  gboolean lamps_are_lit;
  SpColor haze; /* what far things fade into */
} SpLighting;

SpColor sp_lighting_get_color (const SpLighting *lighting, guint32 color, int tone);

/* @haze is from 0 to 1, or below 0 for what is near and so in shade. */
void sp_prop_draw (cairo_t *cr, const SpProp *prop, const SpLighting *lighting, SpPoint at,
                   double size, double haze);
void sp_draw_glow (cairo_t *cr, SpPoint at, double radius, SpColor color, double alpha);

/* sp-props-plants.c */
extern const SpProp sp_prop_tree, sp_prop_apple_tree, sp_prop_blossom, sp_prop_poplar, sp_prop_pine,
    sp_prop_snowy_pine, sp_prop_palm, sp_prop_dead_tree, sp_prop_willow, sp_prop_bush,
    sp_prop_roses, sp_prop_hedge, sp_prop_topiary, sp_prop_flowers, sp_prop_daisies, sp_prop_tuft,
    sp_prop_fern, sp_prop_reeds, sp_prop_cactus, sp_prop_mushrooms, sp_prop_toadstool,
    sp_prop_great_tree;

/* sp-props-land.c */
extern const SpProp sp_prop_hill, sp_prop_wooded_hill, sp_prop_forest, sp_prop_mountain,
    sp_prop_snowy_mountain, sp_prop_needles, sp_prop_mesa, sp_prop_dune, sp_prop_cloud,
    sp_prop_cloud_bank, sp_prop_star_peak, sp_prop_volcano, sp_prop_waterfall, sp_prop_ice_arch,
    sp_prop_sky_isle, sp_prop_isle, sp_prop_pond, sp_prop_lava, sp_prop_boulder, sp_prop_spire,
    sp_prop_pebbles, sp_prop_cairn, sp_prop_crystals, sp_prop_ripples, sp_prop_crack, sp_prop_drift,
    sp_prop_firefly;

/* sp-props-buildings.c */
extern const SpProp sp_prop_windmill, sp_prop_cottage, sp_prop_gatehouse, sp_prop_tower,
    sp_prop_rampart, sp_prop_palace, sp_prop_fountain, sp_prop_big_wheel, sp_prop_big_top,
    sp_prop_lighthouse, sp_prop_ship, sp_prop_observatory, sp_prop_portal, sp_prop_igloo,
    sp_prop_stilt_hut, sp_prop_airship, sp_prop_pyramids, sp_prop_hourglass, sp_prop_temple,
    sp_prop_idol, sp_prop_shrine;

/* sp-props-things.c */
extern const SpProp sp_prop_sheep, sp_prop_fence, sp_prop_banner, sp_prop_lamp, sp_prop_booth,
    sp_prop_balloons, sp_prop_confetti, sp_prop_crates, sp_prop_barrel, sp_prop_anchor,
    sp_prop_telescope, sp_prop_penguin, sp_prop_column, sp_prop_bones, sp_prop_flags;
