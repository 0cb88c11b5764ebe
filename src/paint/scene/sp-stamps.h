/* All that lies on the ground in one frame: a list of sprites and their places, bottom first.
 *
 * Each sprite is drawn once and its picture kept, and is always placed on whole pixels. So any
 * part of a frame comes out the same as it does in the whole.
 */

#pragma once

#include "paint/art/sp-sprite.h"
#include "paint/sp-layout.h"
#include "paint/sp-noise.h"

typedef enum
{
  SP_STAMP_ABOVE = 0,         /* may lie over the border */
  SP_STAMP_IN_FIELD = 1 << 0, /* is cut off at the border */
  SP_STAMP_WRAPS = 1 << 1,    /* and what is cut off shows on the other side */
  SP_STAMP_MERGES = 1 << 2,   /* is see-through as one thing with those next to it in the list */
} SpStampFlags;

/* Moves many stamps as one rigid thing. */
typedef struct
{
  SpPoint by;
  double squash; /* the share of its height that it loses */
  double base;   /* the row that it is squashed down onto */
  double shrink; /* the share of its size that each loses, about its own centre */
} SpShift;

typedef struct _SpStamps SpStamps;

/* Both are borrowed, and must not change. */
SpStamps *sp_stamps_new (const SpLayout *layout, const SpTheme *theme);
void sp_stamps_free (SpStamps *stamps);

const SpLayout *sp_stamps_get_layout (const SpStamps *stamps);
const SpTheme *sp_stamps_get_theme (const SpStamps *stamps);

/* Starts the next frame. */
void sp_stamps_clear (SpStamps *stamps);
/* @at is a column and a row, which need not be whole. */
void sp_stamps_add (SpStamps *stamps, const SpSprite *sprite, SpPoint at, double opacity,
                    SpStampFlags flags);
/* Applies to all that are added until the next call. All zero is no shift. */
void sp_stamps_shift (SpStamps *stamps, SpShift shift);

/* Tells the pixels that each stamp covers, and a hash of all that decides them. */
typedef void SpStampFunc (const cairo_rectangle_int_t *area, guint64 hash, gpointer user_data);
void sp_stamps_foreach (const SpStamps *stamps, SpStampFunc *func, gpointer user_data);

/* Paints those that touch @area, in the layout's pixels, to which @cr is limited. Several threads
 * may do so at once. */
void sp_stamps_paint (SpStamps *stamps, cairo_t *cr, const cairo_rectangle_int_t *area);

static inline SpPoint
sp_stamps_locate (const SpStamps *stamps, SpCell cell)
{
  return sp_layout_locate (sp_stamps_get_layout (stamps), cell);
}

static inline guint32
sp_stamps_get_color (const SpStamps *stamps, SpColorRole role)
{
  return sp_color_pack (sp_stamps_get_theme (stamps)->colors[role]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpStamps, sp_stamps_free)
