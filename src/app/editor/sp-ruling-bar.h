/* Says whether a draft can be won, or what is wrong with it. Children that are added follow. */

#pragma once

#include "draft/sp-judge.h"

#include <gtk/gtk.h>

#define SP_TYPE_RULING_BAR (sp_ruling_bar_get_type ())
G_DECLARE_FINAL_TYPE (SpRulingBar, sp_ruling_bar, SP, RULING_BAR, GtkBox)

/* Call it once. */
void sp_ruling_bar_bind (SpRulingBar *self, SpJudge *judge);
