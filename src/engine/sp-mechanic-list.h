/* Every mechanic, one a line. Each has its rule in engine/mechanics/NAME.c and its look in
 * paint/mechanics/NAME.c; the build reads their names from here. Whoever includes this defines
 * SP_TILE and SP_TWIST first.
 *
 * Hooks run in this order and fingerprints list twists in it, so add lines but never swap them.
 */

/* clang-format off */
SP_TILE (KEY, key)
SP_TILE (PLATE, plate)
SP_TILE (DOOR, door)
SP_TILE (CRATE, crate)
SP_TILE (ICE, ice)
SP_TILE (ARROW, arrow)
SP_TILE (GATE, gate)
SP_TILE (CRUMBLE, crumble)
SP_TILE (PIT, pit)
SP_TILE (SPIKES, spikes)
SP_TILE (MINE, mine)
SP_TILE (RISING, rising)

SP_TWIST (BLENDER, blender)
SP_TWIST (RUBBLE, rubble)
SP_TWIST (STATUES, statues)
SP_TWIST (MINES, mines)
SP_TWIST (ARROWS, arrows)
SP_TWIST (GATES, gates)
SP_TWIST (FROST, frost)
SP_TWIST (CLOSING_IN, closing_in)
SP_TWIST (IN_ORDER, in_order)
SP_TWIST (DELIVERIES, deliveries)
SP_TWIST (WORMHOLES, wormholes)
SP_TWIST (LOCKS, locks)
SP_TWIST (SHIELDS, shields)
SP_TWIST (DIZZY, dizzy)
SP_TWIST (WINGS, wings)
SP_TWIST (MAGNET, magnet)
SP_TWIST (TWO_HEADED, two_headed)
SP_TWIST (BEADS, beads)
SP_TWIST (MIRROR, mirror)
SP_TWIST (SHADOW, shadow)
SP_TWIST (LANTERN, lantern)
SP_TWIST (HUNGER, hunger)
SP_TWIST (PEACEFUL, peaceful)
SP_TWIST (GRAVITY, gravity)
/* clang-format on */

#undef SP_TILE
#undef SP_TWIST
