/* What a list shows of the rules under its cursor: a picture of the board, the description, the
 * goal, the foods, the reward and the best result. It follows the theme and the store by itself.
 *
 * Signal: "activated", from its button.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_RULES_PREVIEW (sp_rules_preview_get_type ())
G_DECLARE_FINAL_TYPE (SpRulesPreview, sp_rules_preview, SP, RULES_PREVIEW, AdwBin)

GtkWidget *sp_rules_preview_new (SpContext *context, const char *button_label);

/* Takes a reference. NULL shows nothing. */
void sp_rules_preview_set_rules (SpRulesPreview *self, const SpRules *rules);
/* Puts a widget of the page's beside the button. */
void sp_rules_preview_add_action (SpRulesPreview *self, GtkWidget *widget);
/* Leaves out the picture and the foods, for under a list in a narrow window. */
void sp_rules_preview_set_compact (SpRulesPreview *self, gboolean compact);
