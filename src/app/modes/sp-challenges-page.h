/* Challenge Selection: every challenge by category, with a search and a preview. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_CHALLENGES_PAGE (sp_challenges_page_get_type ())
G_DECLARE_FINAL_TYPE (SpChallengesPage, sp_challenges_page, SP, CHALLENGES_PAGE, AdwBin)

GtkWidget *sp_challenges_page_new (SpContext *context);
