/* Home's page for making things: the ways to make them, and what the player has made. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_CREATE_PAGE (sp_create_page_get_type ())
G_DECLARE_FINAL_TYPE (SpCreatePage, sp_create_page, SP, CREATE_PAGE, AdwBin)

GtkWidget *sp_create_page_new (SpContext *context);
