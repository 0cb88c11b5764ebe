/* A dialog with pictures of boards to pick from, which can be searched by name.
 *
 * Signal: "chosen" (const SpRules *rules), as it closes.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_LEVEL_CHOOSER (sp_level_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SpLevelChooser, sp_level_chooser, SP, LEVEL_CHOOSER, AdwWindow)

GtkWindow *sp_level_chooser_new (SpContext *context, GtkWindow *parent, const char *title);
/* Takes a reference. */
void sp_level_chooser_add (SpLevelChooser *self, const SpRules *rules);
