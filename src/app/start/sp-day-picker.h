/* The daily challenge's streak, the last week with its medals, and a calendar of earlier days.
 *
 * Signal: "changed", when the player picks another day.
 */

#pragma once

#include "progress/sp-store.h"

#include <gtk/gtk.h>

#define SP_TYPE_DAY_PICKER (sp_day_picker_get_type ())
G_DECLARE_FINAL_TYPE (SpDayPicker, sp_day_picker, SP, DAY_PICKER, GtkBox)

/* The store outlives the picker. */
void sp_day_picker_set_store (SpDayPicker *self, SpStore *store);

/* The challenge of the picked day, which is today at first and again after midnight. */
const SpRules *sp_day_picker_get_rules (SpDayPicker *self);
