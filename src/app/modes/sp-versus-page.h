/* Sets up a match: an arena, and who steers each snake. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_VERSUS_PAGE (sp_versus_page_get_type ())
G_DECLARE_FINAL_TYPE (SpVersusPage, sp_versus_page, SP, VERSUS_PAGE, AdwBin)

GtkWidget *sp_versus_page_new (SpContext *context);
