/* Meters as labelled bars. An effect that is not running keeps its room, but does not show. */

#pragma once

#include "play/sp-meters.h"

#include <gtk/gtk.h>

#define SP_TYPE_METER_LIST (sp_meter_list_get_type ())
G_DECLARE_FINAL_TYPE (SpMeterList, sp_meter_list, SP, METER_LIST, GtkBox)

void sp_meter_list_show (SpMeterList *self, const SpMeter *meters, guint n_meters);

void sp_progress_bar_show_meter (GtkProgressBar *bar, const SpMeter *meter);
