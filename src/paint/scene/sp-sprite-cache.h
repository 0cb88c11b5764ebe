/* The pictures of sprites in one theme and at one size, each drawn when it is first needed. */

#pragma once

#include "paint/art/sp-sprite.h"

typedef struct _SpSpriteCache SpSpriteCache;

/* Borrows @theme. @cell is in pixels. */
SpSpriteCache *sp_sprite_cache_new (const SpTheme *theme, int cell);
void sp_sprite_cache_free (SpSpriteCache *cache);

/* Where its picture lies, from the top left corner of its cell. */
cairo_rectangle_int_t sp_sprite_get_box (const SpSprite *sprite, int cell);

/* Several threads may ask at once. The picture lasts until the cache is trimmed. */
cairo_surface_t *sp_sprite_cache_get (SpSpriteCache *cache, const SpSprite *sprite);
/* If it has grown too large, forgets the pictures that have gone longest unused. */
void sp_sprite_cache_trim (SpSpriteCache *cache);
