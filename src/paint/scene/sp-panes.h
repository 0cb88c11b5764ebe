/* Cuts a board into panes, and finds what has changed from one frame to the next.
 *
 * Each pane is cut again into blocks. A block has changed when the hash of the stamps on it has.
 */

#pragma once

#include "paint/scene/sp-stamps.h"

#define SP_MAX_PANES_A_SIDE 8
#define SP_MAX_PANES (SP_MAX_PANES_A_SIDE * SP_MAX_PANES_A_SIDE)

typedef struct _SpPanes SpPanes;

SpPanes *sp_panes_new (const SpLayout *layout);
void sp_panes_free (SpPanes *panes);

/* All areas are in the layout's pixels. */
cairo_rectangle_int_t sp_panes_get_bounds (const SpPanes *panes);
guint sp_panes_count (const SpPanes *panes);
cairo_rectangle_int_t sp_panes_get_area (const SpPanes *panes, guint pane);

/* Notes a change that the stamps do not show. */
void sp_panes_touch (SpPanes *panes, const cairo_rectangle_int_t *area);
/* Notes where @stamps differ from those of the last call. */
void sp_panes_compare (SpPanes *panes, const SpStamps *stamps);

/* Takes one of the areas that have changed, which may overlap. Returns whether there was one. */
gboolean sp_panes_take_change (SpPanes *panes, cairo_rectangle_int_t *area);
/* Whether it has changed since sp_panes_set_fresh(). */
gboolean sp_panes_is_stale (const SpPanes *panes, guint pane);
void sp_panes_set_fresh (SpPanes *panes, guint pane);
