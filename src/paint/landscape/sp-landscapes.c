#include "paint/landscape/sp-landscapes.h"

#define P(name) (&sp_prop_##name)
#define WHITE 0xffffff

/* The inks are leaf, rock, accent, water, ground and cloud. */
/* clang-format off */
static const SpLandscapeLook looks[SP_N_LANDSCAPES] = {
  [SP_LANDSCAPE_THEME] = {
    .day = { 0x8fcdf2, 0xeaf6f2 }, .night = { 0x0d1533, 0x33497a }, .has_fireflies = TRUE,
    .inks = { 0x4aa851, 0xa3a9b5, 0xf27d9d, 0x5cbdea, 0x9bd06a, WHITE }, .trail = 0xf0dcae,
    .far = P (mountain), .near = P (wooded_hill), .landmarks = { P (cottage), P (tower) },
    .large = { P (tree), P (pine), P (bush), P (boulder) },
    .small = { P (tuft), P (flowers), P (pebbles) }, .crowding = 0.4,
  },
  [SP_LANDSCAPE_MEADOW] = {
    .day = { 0x7cc8f5, 0xf0f9e2 }, .night = { 0x0c1636, 0x35568a }, .has_fireflies = TRUE,
    .inks = { 0x4cae4a, 0xaab0b8, 0xf5719b, 0x55bdf0, 0xa2d862, WHITE }, .trail = 0xf6e2b0,
    .far = P (hill), .near = P (wooded_hill), .landmarks = { P (windmill), P (cottage) },
    .large = { P (tree), P (apple_tree), P (bush), P (sheep), P (tree), P (fence) },
    .small = { P (tuft), P (daisies), P (flowers), P (tuft) }, .crowding = 0.36,
  },
  [SP_LANDSCAPE_GATEHOUSE] = {
    .day = { 0x93bfe8, 0xfdeccb }, .night = { 0x131633, 0x4b4a7d },
    .inks = { 0xe0912f, 0xa9a6ab, 0xcf4040, 0x5aa9dd, 0xcfd06a, 0xfffaf0 }, .trail = 0xe2dbd0,
    .far = P (wooded_hill), .near = P (rampart), .landmarks = { P (gatehouse), P (tower) },
    .large = { P (tree), P (poplar), P (tree), P (banner), P (boulder), P (lamp) },
    .small = { P (tuft), P (pebbles), P (tuft), P (mushrooms) }, .crowding = 0.36,
  },
  [SP_LANDSCAPE_HEDGES] = {
    .day = { 0x9fd3ee, 0xfdeaf0 }, .night = { 0x16153a, 0x584a86 }, .has_fireflies = TRUE,
    .inks = { 0x2f9a55, 0xd8d3cb, 0xf79ac0, 0x62c4ee, 0x84d083, WHITE }, .trail = 0xf9ecd9,
    .far = P (hill), .near = P (wooded_hill), .landmarks = { P (palace), P (fountain) },
    .large = { P (hedge), P (topiary), P (topiary), P (blossom), P (roses), P (poplar) },
    .small = { P (flowers), P (daisies), P (tuft) }, .crowding = 0.42,
  },
  [SP_LANDSCAPE_CLIFFS] = {
    .day = { 0x6fbbea, 0xe6f4f4 }, .night = { 0x0b1830, 0x2f5878 }, .has_fireflies = TRUE,
    .inks = { 0x3f9660, 0xd19a6c, 0xf6c744, 0x4fbdea, 0xa9c86e, WHITE }, .trail = 0xefd2a2,
    .far = P (mesa), .near = P (mesa), .landmarks = { P (waterfall), P (mesa) },
    .large = { P (spire), P (pine), P (boulder), P (pine), P (cairn) },
    .small = { P (pebbles), P (tuft), P (flowers) }, .crowding = 0.36,
  },
  [SP_LANDSCAPE_FAIR] = {
    .day = { 0xc5aef2, 0xffe2c2 }, .night = { 0x1e0f3d, 0x83397f },
    .inks = { 0x3bab85, 0xb9a9c9, 0xf783b7, 0x62bdf0, 0x93d49a, 0xfff0f5 }, .trail = 0xffe9b8,
    .far = P (hill), .near = P (wooded_hill), .landmarks = { P (big_wheel), P (big_top) },
    .large = { P (booth), P (balloons), P (flags), P (lamp), P (blossom), P (tree) },
    .small = { P (confetti), P (confetti), P (tuft) }, .crowding = 0.4,
  },
  [SP_LANDSCAPE_HARBOR] = {
    .day = { 0x74c3ee, 0xe4f7fa }, .night = { 0x08172f, 0x285680 },
    .inks = { 0x46a565, 0x939db0, 0xf0705a, 0x35a9de, 0xefdcaa, WHITE }, .trail = 0xc79a66,
    .far = P (mountain), .landmarks = { P (ship), P (lighthouse) }, .has_sea = TRUE,
    .large = { P (crates), P (barrel), P (palm), P (anchor), P (lamp), P (palm) },
    .small = { P (ripples), P (pebbles), P (ripples) }, .crowding = 0.3,
  },
  [SP_LANDSCAPE_OBSERVATORY] = {
    .day = { 0x3d3f96, 0xf6b9b0 }, .night = { 0x0b0b2c, 0x463a8c }, .is_dusk = TRUE,
    .inks = { 0x4a6fb0, 0x9490c2, 0x8fe3f5, 0x86a9f2, 0x9793d6, 0xe8c2dc }, .trail = 0xeadff5,
    .far = P (mountain), .near = P (hill), .landmarks = { P (observatory), P (portal) },
    .large = { P (poplar), P (poplar), P (crystals), P (telescope), P (boulder), P (bush) },
    .small = { P (tuft), P (pebbles), P (daisies) }, .crowding = 0.34,
  },
  [SP_LANDSCAPE_GLACIER] = {
    .day = { 0x8ccbf0, 0xf0fbff }, .night = { 0x06172e, 0x1f5c78 }, .has_aurora = TRUE,
    .inks = { 0x3b8f8f, 0x92c8ea, 0x7fd8f7, 0x6cc3ee, 0xe3f2fc, WHITE }, .trail = 0xa9dcf5,
    .far = P (snowy_mountain), .near = P (snowy_mountain), .landmarks = { P (ice_arch), P (igloo) },
    .large = { P (snowy_pine), P (crystals), P (penguin), P (snowy_pine), P (spire) },
    .small = { P (drift), P (crack), P (ripples) }, .crowding = 0.3,
  },
  [SP_LANDSCAPE_MARSH] = {
    .day = { 0x9cc4b4, 0xeef0c4 }, .night = { 0x0a1c22, 0x2a6f66 }, .has_fireflies = TRUE,
    .inks = { 0x4f9450, 0x87917f, 0xb46fe0, 0x3f9ea6, 0x9cbf6a, 0xf1f5de }, .trail = 0xd9bc88,
    .far = P (forest), .near = P (wooded_hill), .landmarks = { P (stilt_hut), P (great_tree) },
    .large = { P (willow), P (pond), P (pond), P (dead_tree), P (reeds) },
    .small = { P (reeds), P (firefly), P (mushrooms), P (tuft) }, .crowding = 0.42,
  },
  [SP_LANDSCAPE_ISLES] = {
    .day = { 0x69b8f5, 0xdff1ff }, .night = { 0x0e1640, 0x41549c },
    .inks = { 0x5cbd58, 0xb98e6e, 0xf9a3c8, 0x7fd0fa, 0xb4dcfa, WHITE }, .trail = 0xe6c48c,
    .far = P (cloud_bank), .near = P (cloud_bank), .landmarks = { P (airship), P (sky_isle) },
    .footing = P (isle),
    .large = { P (cloud), P (cloud), P (cloud), P (sky_isle) }, .crowding = 0.24,
  },
  [SP_LANDSCAPE_DUNES] = {
    .day = { 0x86cbe6, 0xffedc0 }, .night = { 0x141238, 0x8a4a80 },
    .inks = { 0x58a55c, 0xd9975a, 0xf2668b, 0x3fc1d4, 0xf5cd7e, 0xfff8e8 }, .trail = 0xfff0c9,
    .far = P (dune), .near = P (dune), .landmarks = { P (pyramids), P (hourglass) },
    .large = { P (cactus), P (cactus), P (palm), P (boulder), P (bones), P (cactus) },
    .small = { P (ripples), P (ripples), P (pebbles) }, .crowding = 0.22,
  },
  [SP_LANDSCAPE_TEMPLE] = {
    .day = { 0x8fd6cc, 0xf7f5c6 }, .night = { 0x081d28, 0x246360 }, .has_fireflies = TRUE,
    .inks = { 0x1b8f57, 0xd6c596, 0xff7a4d, 0x39bfb5, 0x7cc969, 0xfbfdea }, .trail = 0xe3d9a8,
    .far = P (mountain), .near = P (wooded_hill), .landmarks = { P (temple), P (idol) },
    .large = { P (palm), P (palm), P (column), P (tree), P (fern), P (roses) },
    .small = { P (fern), P (flowers), P (tuft), P (firefly) }, .crowding = 0.55,
  },
  [SP_LANDSCAPE_VOLCANO] = {
    .day = { 0x54294a, 0xffa45e }, .night = { 0x190a1c, 0x932f24 }, .is_dusk = TRUE,
    .inks = { 0x6b5a4a, 0x6e5560, 0xff8a3d, 0xff7426 | SP_SHINES, 0x846068, 0x9a7078 }, .trail = 0xd2ab98,
    .far = P (mountain), .near = P (mesa), .landmarks = { P (volcano), P (mesa) },
    .large = { P (spire), P (lava), P (dead_tree), P (boulder), P (spire) },
    .small = { P (crack), P (pebbles) }, .crowding = 0.34,
  },
  [SP_LANDSCAPE_MIDNIGHT] = {
    .day = { 0x232a6b, 0x7f8fdc }, .night = { 0x06081f, 0x27307a }, .is_dusk = TRUE,
    .inks = { 0x35709c, 0x6d72a8, 0x5ff0dc, 0x5f8ff0, 0x4f66a8, 0x8791d6 }, .trail = 0xbdbdee,
    .far = P (forest), .near = P (forest), .landmarks = { P (great_tree), P (portal) },
    .large = { P (pine), P (pine), P (toadstool), P (pine), P (tree) },
    .small = { P (firefly), P (mushrooms), P (fern), P (tuft) }, .crowding = 0.6,
  },
  [SP_LANDSCAPE_PEAKS] = {
    .day = { 0x79aee8, 0xfde8e4 }, .night = { 0x0a122e, 0x3c4f88 },
    .inks = { 0x3a7f74, 0x8a93b5, 0xe86a6a, 0x74bdee, 0xc3d2f0, WHITE }, .trail = 0xf6f1ea,
    .far = P (needles), .near = P (cloud_bank), .landmarks = { P (needles), P (snowy_mountain) },
    .large = { P (spire), P (spire), P (snowy_pine), P (cairn), P (snowy_pine), P (boulder) },
    .small = { P (drift), P (pebbles) }, .crowding = 0.34,
  },
  [SP_LANDSCAPE_SUMMIT] = {
    .day = { 0x5150ad, 0xffd49a }, .night = { 0x090a2a, 0x54408f }, .is_dusk = TRUE, .has_aurora = TRUE,
    .inks = { 0x4a7f95, 0x9c93c4, 0xffcd57, 0x9db8f5, 0xeee6f8, 0xffe6dc }, .trail = 0xf3cf94,
    .far = P (snowy_mountain), .near = P (cloud_bank), .landmarks = { P (shrine), P (needles) },
    .large = { P (crystals), P (snowy_pine), P (flags), P (lamp), P (boulder), P (crystals) },
    .small = { P (drift), P (drift), P (ripples) }, .crowding = 0.26,
  },
};
/* clang-format on */

const SpLandscapeLook *
sp_landscape_get_look (SpLandscape landscape)
{
  return &looks[landscape];
}

SpLandscapeLook
sp_world_get_look (const SpWorld *world)
{
  SpLandscapeLook look = looks[world->landscape];

  if (world->landscape == SP_LANDSCAPE_THEME && world->theme != NULL)
    {
      const SpColor *colors = world->theme->colors;

      look.inks.leaf = sp_color_pack (colors[SP_COLOR_LEAF]);
      look.inks.rock = sp_color_pack (colors[SP_COLOR_WALL]);
      look.inks.accent = sp_color_pack (colors[SP_COLOR_FOOD]);
      look.inks.ground =
          sp_color_pack (sp_color_mix (colors[SP_COLOR_FLOOR], colors[SP_COLOR_LEAF], 0.4));
    }
  return look;
}

SpLighting
sp_landscape_get_lighting (const SpLandscapeLook *look, gboolean is_night)
{
  return (SpLighting){ look->inks, is_night, is_night || look->is_dusk,
                       sp_color_unpack (is_night ? look->night.horizon : look->day.horizon) };
}
