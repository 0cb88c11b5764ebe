/* Home's first page: the map, with the story of the world in view and a card for the chosen stop.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_PATH_PAGE (sp_path_page_get_type ())
G_DECLARE_FINAL_TYPE (SpPathPage, sp_path_page, SP, PATH_PAGE, AdwBin)

GtkWidget *sp_path_page_new (SpContext *context);
