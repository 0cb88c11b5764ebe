/* The picture of what seldom changes: the floor, the border, walls, portals and crowds of food. */

#pragma once

#include "paint/scene/sp-panes.h"

typedef struct _SpGround SpGround;

/* Bare floor, in a picture that covers @bounds. The layout and the theme are borrowed. */
SpGround *sp_ground_new (const SpLayout *layout, const SpTheme *theme, const SpRules *rules,
                         const cairo_rectangle_int_t *bounds);
void sp_ground_free (SpGround *ground);

/* Repaints round each cell that has changed, and tells @panes which pixels, unless it is NULL.
 * A wall that @before lacks is left out, as it is still rising. @foods, unless it is NULL, has
 * a look or NULL for each cell. The looks are borrowed. */
void sp_ground_set_tiles (SpGround *ground, const SpTile *tiles, const SpTile *before,
                          const SpFoodLook *const *foods, SpPanes *panes);
/* In the layout's pixels. */
void sp_ground_paint (const SpGround *ground, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGround, sp_ground_free)
