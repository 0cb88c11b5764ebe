/* A list with a preview of the row under its cursor: beside it, or when narrow, below.
 *
 * j and k move the cursor from anywhere in it but a text field. The list's "activated" is also
 * emitted for the preview's button. In a template, the properties "header", "details", "extra"
 * and "action" take a widget to stand above the list, or in that place in the preview.
 */

#pragma once

#include "app/common/sp-choice-list.h"
#include "app/common/sp-rules-preview.h"

#define SP_TYPE_CHOOSER (sp_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SpChooser, sp_chooser, SP, CHOOSER, AdwBin)

/* Before anything else. @name tells a screen reader what the list is of. */
void sp_chooser_set_up (SpChooser *self, SpContext *context, const char *name);

SpChoiceList *sp_chooser_get_list (SpChooser *self);
SpRulesPreview *sp_chooser_get_preview (SpChooser *self);
