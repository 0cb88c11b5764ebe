/* Shows an SpChoice. A section's heading is part of its first row, so the cursor never rests on it.
 */

#pragma once

#include "app/common/sp-choice.h"

#include <gtk/gtk.h>

#define SP_TYPE_CHOICE_ROW (sp_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (SpChoiceRow, sp_choice_row, SP, CHOICE_ROW, GtkBox)

/* The row borrows the choice, which may be NULL. */
void sp_choice_row_show (SpChoiceRow *self, SpChoice *choice, SpMedal medal);
SpChoice *sp_choice_row_get_choice (SpChoiceRow *self);
