/* Edits how one food appears by itself in a draft: how many stay on the board, and its chance. */

#pragma once

#include "app/common/sp-context.h"
#include "draft/sp-draft.h"

#define SP_TYPE_RANDOM_FOOD_ROW (sp_random_food_row_get_type ())
G_DECLARE_FINAL_TYPE (SpRandomFoodRow, sp_random_food_row, SP, RANDOM_FOOD_ROW, AdwExpanderRow)

/* Borrows @draft, which must outlive it. */
GtkWidget *sp_random_food_row_new (SpContext *context, SpDraft *draft, const char *id);
