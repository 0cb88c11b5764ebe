/* Quick Play, a page of Home: difficulties and modes, with a preview. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_START_PAGE (sp_start_page_get_type ())
G_DECLARE_FINAL_TYPE (SpStartPage, sp_start_page, SP, START_PAGE, AdwBin)

GtkWidget *sp_start_page_new (SpContext *context);
