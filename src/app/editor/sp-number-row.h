/* A row with a spin button, whose lowest value may read as "Off".
 *
 * Signal: "edited", when the player changed the value.
 */

#pragma once

#include <adwaita.h>

#define SP_TYPE_NUMBER_ROW (sp_number_row_get_type ())
G_DECLARE_FINAL_TYPE (SpNumberRow, sp_number_row, SP, NUMBER_ROW, AdwActionRow)

void sp_number_row_set_range (SpNumberRow *self, double lowest, double highest, guint digits);
/* Makes the lowest value read as "Off". */
void sp_number_row_set_optional (SpNumberRow *self, gboolean optional);

double sp_number_row_get_value (SpNumberRow *self);
void sp_number_row_set_value (SpNumberRow *self, double value);
