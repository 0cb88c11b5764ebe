/* Cuts a board into panes, and keeps track of which are out of date. */

#pragma once

#include "paint/sp-layout.h"

#define SP_MAX_PANES_A_SIDE 8
#define SP_MAX_PANES (SP_MAX_PANES_A_SIDE * SP_MAX_PANES_A_SIDE)

typedef struct _SpPanes SpPanes;

SpPanes *sp_panes_new (const SpLayout *layout);
void sp_panes_free (SpPanes *panes);

/* All areas are in the layout's pixels. */
cairo_rectangle_int_t sp_panes_get_bounds (const SpPanes *panes);
guint sp_panes_count (const SpPanes *panes);
cairo_rectangle_int_t sp_panes_get_area (const SpPanes *panes, guint pane);

/* Makes the panes over @area stale. */
void sp_panes_touch (SpPanes *panes, const cairo_rectangle_int_t *area);
/* Whether it has been touched since sp_panes_set_fresh(). */
gboolean sp_panes_is_stale (const SpPanes *panes, guint pane);
void sp_panes_set_fresh (SpPanes *panes, guint pane);
