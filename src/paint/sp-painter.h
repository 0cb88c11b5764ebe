/* Paints a board frame after frame, doing no work twice.
 *
 * It keeps the ground, the sprites and the last frame as pictures, repaints what a scene has
 * changed, and says which panes that touches. A painter serves one layout, one theme and one set of
 * rules.
 */

#pragma once

#include "paint/scene/sp-changes.h"
#include "paint/scene/sp-panes.h"
#include "paint/scene/sp-scene.h"

typedef struct _SpPainter SpPainter;

/* Keeps nothing of its arguments but copies and references. */
SpPainter *sp_painter_new (const SpLayout *layout, const SpTheme *theme, const SpRules *rules);
void sp_painter_free (SpPainter *painter);

const SpLayout *sp_painter_get_layout (const SpPainter *painter);
/* Whether a new painter for these would be no different, but for being moved by whole units. */
gboolean sp_painter_serves (const SpPainter *painter, const SpLayout *layout, const SpTheme *theme,
                            const SpRules *rules);

/* Takes the next frame, and keeps no pointer into @scene. Call it before painting. */
void sp_painter_set_scene (SpPainter *painter, const SpScene *scene);

/* Whether the kept picture is behind the scene. */
gboolean sp_painter_has_changes (const SpPainter *painter);
/* Brings one @area of it up to date, and returns whether there was one left. There are at most
 * SP_MAX_CHANGES. Painting a pane or the whole frame does this for all of them. */
gboolean sp_painter_paint_change (SpPainter *painter, cairo_rectangle_int_t *area);

guint sp_painter_count_panes (const SpPainter *painter);
/* In the layout's pixels, and on whole units if its scale is whole. Above a scale of 1, panes
 * overlap by one unit, so that no seam shows when a screen shrinks them to a scale between. */
cairo_rectangle_int_t sp_painter_get_pane (const SpPainter *painter, guint pane);
/* Whether it has changed since it was last painted, or never was. */
gboolean sp_painter_pane_is_stale (const SpPainter *painter, guint pane);
/* Paints it with its top left corner at the origin, in the layout's units. A recording of this
 * shows later frames too. */
void sp_painter_paint_pane (SpPainter *painter, cairo_t *cr, guint pane);

/* Paints the whole frame, in the layout's units. */
void sp_painter_paint (SpPainter *painter, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPainter, sp_painter_free)
