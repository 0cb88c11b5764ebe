/* A grouped list of SpChoice, with a cursor that the focus and the selection both follow.
 *
 * Signals: "moved" and "activated", for the choice under the cursor.
 */

#pragma once

#include "app/common/sp-choice.h"
#include "app/common/sp-context.h"

#define SP_TYPE_CHOICE_LIST (sp_choice_list_get_type ())
G_DECLARE_FINAL_TYPE (SpChoiceList, sp_choice_list, SP, CHOICE_LIST, AdwBin)

/* Before anything else. @name tells a screen reader what the list is of. */
void sp_choice_list_set_up (SpChoiceList *self, SpContext *context, const char *name);

/* Takes a reference to @choices, an array of SpChoice. The cursor goes to the rules with this id,
 * or else stays as near as it can to where it was. */
void sp_choice_list_set_choices (SpChoiceList *self, GPtrArray *choices, const char *id);
/* FALSE if no row has rules with this id. */
gboolean sp_choice_list_move_to (SpChoiceList *self, const char *id);
void sp_choice_list_move_to_position (SpChoiceList *self, guint position);
/* By so many rows. FALSE if the cursor was at that end already. */
gboolean sp_choice_list_move_by (SpChoiceList *self, int rows);

/* NULL if the list is empty. */
SpChoice *sp_choice_list_get_choice (SpChoiceList *self);
