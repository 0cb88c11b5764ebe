/* Drops down a list of the foods that a draft can have, and remembers the one that was chosen.
 *
 * Signal: "chosen", also when the same food was chosen again.
 */

#pragma once

#include "app/common/sp-context.h"
#include "draft/sp-draft.h"

#define SP_TYPE_FOOD_BUTTON (sp_food_button_get_type ())
G_DECLARE_FINAL_TYPE (SpFoodButton, sp_food_button, SP, FOOD_BUTTON, AdwBin)

/* Call it once. @draft must outlive the button. */
void sp_food_button_bind (SpFoodButton *self, SpContext *context, SpDraft *draft);

/* NULL if there are no foods. It holds until the draft or the content changes. */
const SpFoodType *sp_food_button_get_food (SpFoodButton *self);
void sp_food_button_choose (SpFoodButton *self, const char *id);
void sp_food_button_choose_next (SpFoodButton *self);
