/* The level being edited, with its history, its problem and the best line known to win it.
 *
 * What a getter returns holds until the next change.
 *
 * Signals:
 *   "changed"  anything did
 *   "loaded"   another level took its place; comes before "changed"
 *   "full"     a stroke was left out, since the map has as many kinds of thing as it can hold
 */

#pragma once

#include "draft/sp-brush.h"
#include "draft/sp-level-problem.h"

#include <glib-object.h>

#define SP_TYPE_DRAFT (sp_draft_get_type ())
G_DECLARE_FINAL_TYPE (SpDraft, sp_draft, SP, DRAFT, GObject)

/* It starts with a new level. */
SpDraft *sp_draft_new (void);

/* Starts afresh, with no history and nothing unsaved. @line may be NULL, and need not win. */
void sp_draft_load (SpDraft *self, const SpRules *level, const char *line);

const SpRules *sp_draft_get_level (SpDraft *self);
/* Or NULL. */
const SpLevelProblem *sp_draft_get_problem (SpDraft *self);

/* Makes @level the present one. Edits in a row with the same @subject, which is any address, are
 * one step to undo. */
void sp_draft_edit (SpDraft *self, const SpRules *level, gconstpointer subject);
/* Resizes in a row are one step, and what one cuts off the next brings back. */
void sp_draft_resize (SpDraft *self, guint width, guint height);

/* A stroke is one step. Spots are on the board. Any other change ends it. */
void sp_draft_begin_stroke (SpDraft *self, const SpBrush *brush, SpSheetSpot spot);
void sp_draft_extend_stroke (SpDraft *self, SpSheetSpot spot);
void sp_draft_end_stroke (SpDraft *self);
gboolean sp_draft_is_in_stroke (SpDraft *self);

gboolean sp_draft_can_undo (SpDraft *self);
gboolean sp_draft_can_redo (SpDraft *self);
void sp_draft_undo (SpDraft *self);
void sp_draft_redo (SpDraft *self);

/* Plays the line, and keeps it if it wins in fewer moves than any known. Returns whether it wins.
 * A line outlasts every edit that leaves it winning, and comes back with an undo. */
gboolean sp_draft_offer_line (SpDraft *self, const char *line);
/* A line that wins the present level, or NULL. */
const char *sp_draft_get_proof (SpDraft *self);

/* Whether the level differs from what was loaded or saved, or was proved since it was saved. */
gboolean sp_draft_is_unsaved (SpDraft *self);
/* Whether it is unsaved only for the second of those reasons. */
gboolean sp_draft_has_late_proof (SpDraft *self);
void sp_draft_mark_saved (SpDraft *self);
/* For a level that no file has. */
void sp_draft_mark_unsaved (SpDraft *self);
/* Loads what was last loaded or saved. FALSE, and does nothing, after sp_draft_mark_unsaved(). */
gboolean sp_draft_revert (SpDraft *self);
