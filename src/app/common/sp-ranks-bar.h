/* The player's level with its bar of XP, and their prestige and fishing ranks. */

#pragma once

#include "progress/sp-rewards.h"

#include <gtk/gtk.h>

#define SP_TYPE_RANKS_BAR (sp_ranks_bar_get_type ())
G_DECLARE_FINAL_TYPE (SpRanksBar, sp_ranks_bar, SP, RANKS_BAR, GtkBox)

void sp_ranks_bar_show (SpRanksBar *self, const SpRanks *ranks, const SpCatalog *catalog);
