/* What a chooser shows of the row under its cursor: a picture of the board, the description, the
 * goal, the foods, the reward and the best result. It follows the theme and the store by itself.
 *
 * Its button activates "chooser.activate".
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_RULES_PREVIEW (sp_rules_preview_get_type ())
G_DECLARE_FINAL_TYPE (SpRulesPreview, sp_rules_preview, SP, RULES_PREVIEW, AdwBin)

/* Before anything else. */
void sp_rules_preview_set_context (SpRulesPreview *self, SpContext *context);

/* Takes a reference. */
void sp_rules_preview_show_rules (SpRulesPreview *self, const SpRules *rules,
                                  const char *button_label);
/* For what is not one set of rules. @picture, @summary and @button_label may be NULL. */
void sp_rules_preview_show_words (SpRulesPreview *self, const SpRules *picture, const char *title,
                                  const char *summary, const char *description,
                                  const char *button_label);

/* A widget of the page's, to stand under the description, above the button or beside it. */
void sp_rules_preview_set_details (SpRulesPreview *self, GtkWidget *widget);
void sp_rules_preview_set_extra (SpRulesPreview *self, GtkWidget *widget);
void sp_rules_preview_add_action (SpRulesPreview *self, GtkWidget *widget);
/* Takes less height, for under a list in a narrow window. */
void sp_rules_preview_set_compact (SpRulesPreview *self, gboolean compact);
