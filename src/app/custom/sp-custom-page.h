/* Custom Game: the controls and twists of a mix, beside a bot that plays it.
 *
 * Entered afresh, it has the last mix, which the setting "custom-game" keeps as a share code.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_CUSTOM_PAGE (sp_custom_page_get_type ())
G_DECLARE_FINAL_TYPE (SpCustomPage, sp_custom_page, SP, CUSTOM_PAGE, AdwBin)

GtkWidget *sp_custom_page_new (SpContext *context);

/* Starts from a trial or an arcade preset instead. */
void sp_custom_page_edit (SpCustomPage *self, const SpRules *preset);
