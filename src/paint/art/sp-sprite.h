/* A sprite says all there is to say about how one small thing looks, but not where it is.
 *
 * It is a plain value with no padding, so equal bytes mean an equal picture: that is what lets a
 * picture be kept, and a change be noticed. Art is drawn in cells, about the centre of one.
 */

#pragma once

#include "engine/sp-rules.h"
#include "paint/sp-ink.h"

/* The ways in which a head can face. */
#define SP_HEAD_ANGLES 32

typedef struct _SpSprite SpSprite;
typedef void SpArt (cairo_t *cr, const SpTheme *theme, const SpSprite *sprite);

typedef struct
{
  SpArt *art;
  SpArt *pixels; /* NULL where that style has no art of its own */
  double radius; /* of the square that it stays in */
} SpSpriteKind;

/* The kinds that every game has, with the fields that each reads. Looks add their own. */
extern const SpSpriteKind
    sp_sprite_body,   /* number: skin; state: SpBodyFlags; in, out, tail, taper, end; color: aura */
    sp_sprite_head,   /* number: skin; state: SpMood; angle; out: gaze; part: tongue */
    sp_sprite_food,   /* number: SpShape; color */
    sp_sprite_trace,  /* what is left of a food that has blinked off: the same */
    sp_sprite_badge,  /* a food in a dial: the same, and part: how much of the dial is left */
    sp_sprite_glow,   /* color */
    sp_sprite_dashes, /* around a food that will soon go: color */
    sp_sprite_crumbs, /* color; part: how far they have flown */
    sp_sprite_sparks, /* the same */
    sp_sprite_points, /* number; color */
    sp_sprite_wall,   /* state: a bit for each SpDirection in which it is open; number: variant */
    sp_sprite_portal, /* number: digit */
    sp_sprite_exit,   /* state: whether open */
    sp_sprite_ring,   /* color */
    sp_sprite_pointer, /* angle */
    sp_sprite_edge,    /* the border beside a cell: angle */
    sp_sprite_step,    /* of a path: in, out; state: whether it is the last */
    sp_sprite_impact, sp_sprite_unknown;

typedef enum
{
  SP_BODY_FED_BEHIND = 1 << 0,
  SP_BODY_FED = 1 << 1,
  SP_BODY_FED_AHEAD = 1 << 2,
  SP_BODY_SINKS = 1 << 3, /* into a portal: the first half of the cell */
  SP_BODY_RISES = 1 << 4, /* out of one: the second half */
  SP_BODY_TIP = 1 << 5,   /* the tail ends here */
  SP_BODY_NECK = 1 << 6,  /* the head sits here */
  SP_BODY_AURA = 1 << 7,
} SpBodyFlags;

typedef enum
{
  SP_MOOD_AWAKE,
  SP_MOOD_HUNGRY,
  SP_MOOD_SHUT,
  SP_MOOD_HAPPY,
  SP_MOOD_DEAD,
} SpMood;

struct _SpSprite
{
  const SpSpriteKind *kind;
  guint16 state;
  guint8 in; /* the SpDirection in which the cell is entered, and left */
  guint8 out;
  gint32 number;
  guint32 color : 24; /* see sp_color_pack() */
  guint32 squash : 8; /* by how many pixels its cell is flattened; sp_stamps_shift() sets it */
  float swell;        /* any kind: 0 at its usual size, 1 at twice that */
  float angle;
  float part;
  /* Along the track through a cell, which runs from 0 to 1. */
  float tail;  /* the tip, which may be cells behind */
  float taper; /* how far from the tip the body is at its full width */
  float end;
  guint32 detail; /* whatever else a look's own kind needs */
};

/* In cells, from the centre of a sprite's own. */
typedef struct
{
  double left, top, right, bottom;
} SpExtent;

void sp_extent_add_circle (SpExtent *extent, SpPoint centre, double radius);
/* It holds the whole cell, and all that is drawn. */
SpExtent sp_sprite_get_extent (const SpSprite *sprite);
/* Wants a surface that is still empty under the sprite, from sp_ink_begin(). */
void sp_sprite_draw (cairo_t *cr, const SpTheme *theme, const SpSprite *sprite);

/* Whether it is just another sprite turned or mirrored, which is far cheaper than drawing it. If
 * so, gives that @original, and the @turn about its centre. */
gboolean sp_sprite_find_original (const SpSprite *sprite, const SpTheme *theme, SpSprite *original,
                                  cairo_matrix_t *turn);

SpSprite sp_sprite_for_food (const SpTheme *theme, const SpFoodLook *look);
/* A straight piece, far from either end. */
SpSprite sp_sprite_for_body (guint snake);
SpSprite sp_sprite_for_head (guint skin, SpDirection facing, SpMood mood);

/* The nearest of the ways in which a head can face. */
static inline float
sp_quantize_angle (double angle)
{
  return sp_quantize (angle, SP_HEAD_ANGLES / SP_TURN);
}
