/* The picture of what seldom changes: the floor, the border, walls, portals and crowds of food.
 *
 * The whole of it is drawn straight onto the caller's picture. For repainting parts it keeps a
 * copy, which it fills in strips as they are first needed: at 4K that copy would double the first
 * frame.
 */

#pragma once

#include "paint/scene/sp-changes.h"

typedef struct _SpGround SpGround;

/* Bare floor, in a picture that covers @bounds. The layout and the theme are borrowed. */
SpGround *sp_ground_new (const SpLayout *layout, const SpTheme *theme, const SpRules *rules,
                         const cairo_rectangle_int_t *bounds);
void sp_ground_free (SpGround *ground);

/* Tells @changes which pixels change with the cells; it is NULL for the first call.
 * A wall that @before lacks is left out, as it is still rising. @foods, unless it is NULL, has
 * a look or NULL for each cell. The looks are borrowed. */
void sp_ground_set_tiles (SpGround *ground, const SpTile *tiles, const SpTile *before,
                          const SpFoodLook *const *foods, SpChanges *changes);

/* Call this before painting @area, or any parts of it. Areas are in the layout's pixels. */
void sp_ground_prepare (SpGround *ground, const cairo_rectangle_int_t *area);
/* Sets every pixel of @area, to which @cr is limited. Several threads may do so at once. */
void sp_ground_paint (SpGround *ground, cairo_t *cr, const cairo_rectangle_int_t *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGround, sp_ground_free)
