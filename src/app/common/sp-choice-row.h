/* Shows an SpChoice: its icon or its stars, its title, and any medal won in it. */

#pragma once

#include "app/common/sp-choice.h"

#include <gtk/gtk.h>

#define SP_TYPE_CHOICE_ROW (sp_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (SpChoiceRow, sp_choice_row, SP, CHOICE_ROW, GtkBox)

/* With a @theme, which is copied, it has a small picture of the board. */
void sp_choice_row_show (SpChoiceRow *self, const SpChoice *choice, SpMedal medal,
                         const SpTheme *theme);
