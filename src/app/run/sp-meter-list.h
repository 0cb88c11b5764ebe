/* A bar for each goal, limit and timed effect of a game. */

#pragma once

#include "engine/sp-game.h"

#include <gtk/gtk.h>

#define SP_TYPE_METER_LIST (sp_meter_list_get_type ())
G_DECLARE_FINAL_TYPE (SpMeterList, sp_meter_list, SP, METER_LIST, GtkBox)

/* Cheap enough for every tick. */
void sp_meter_list_show (SpMeterList *self, const SpGame *game);
