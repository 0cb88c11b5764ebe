/* The art of a board that is seen from the side. */

#pragma once

#include "paint/art/sp-sprite.h"
#include "paint/sp-layout.h"

extern const SpSpriteKind
    sp_sprite_earth,  /* state: its joins; number: which pebbles; in: whether it is a dark square */
    sp_sprite_stakes, /* spikes. state: whether they stand on a wall; out: where they point */
    sp_sprite_waves,  /* over a cell of the bottom row */
    sp_sprite_spray;  /* state: whether of water, or else of stone; part: how far it has flown */

/* Both draw in the layout's pixels. The sky fills the clip, and the sea the bottom border. */
void sp_art_sky (cairo_t *cr, const SpLayout *layout, const SpTheme *theme);
void sp_art_sea (cairo_t *cr, const SpLayout *layout, const SpTheme *theme);
