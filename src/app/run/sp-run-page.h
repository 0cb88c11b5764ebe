/* The screen of any run: the board, the panel or the result beside it, and the status line. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_RUN_PAGE (sp_run_page_get_type ())
G_DECLARE_FINAL_TYPE (SpRunPage, sp_run_page, SP, RUN_PAGE, AdwBin)

GtkWidget *sp_run_page_new (SpContext *context);

/* To the next or the previous button of the pause card or the result, going round at the ends. */
void sp_run_page_move_focus (SpRunPage *self, gboolean forward);
