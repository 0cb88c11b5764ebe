/* Tells the player what the store has to say: a file was restored, or progress cannot be saved. */

#pragma once

#include "progress/sp-store.h"

#include <adwaita.h>

#define SP_TYPE_NOTICE_BAR (sp_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (SpNoticeBar, sp_notice_bar, SP, NOTICE_BAR, GtkBox)

/* The store outlives the bar. */
GtkWidget *sp_notice_bar_new (SpStore *store);
