/* Finds where a frame differs from the one before, and lists the areas that are still to repaint.
 */

#pragma once

#include "paint/scene/sp-stamps.h"

/* Each area costs a pass through all the stamps, so any more are joined to the last. */
#define SP_MAX_CHANGES 256

typedef struct _SpChanges SpChanges;

SpChanges *sp_changes_new (void);
void sp_changes_free (SpChanges *changes);

/* Notes a change that the stamps do not show. All areas are in the layout's pixels. */
void sp_changes_add (SpChanges *changes, cairo_rectangle_int_t area);
/* Notes where @stamps differ from those of the last call. */
void sp_changes_compare (SpChanges *changes, const SpStamps *stamps);

/* The areas may overlap. */
const cairo_rectangle_int_t *sp_changes_get_areas (const SpChanges *changes, guint *count);
/* Removes one of them. Returns whether there was one. */
gboolean sp_changes_take (SpChanges *changes, cairo_rectangle_int_t *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpChanges, sp_changes_free)
