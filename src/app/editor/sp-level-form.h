/* All of a draft but its map: name, size, speed, goal, twists, limits and random food. */

#pragma once

#include "app/common/sp-context.h"
#include "draft/sp-draft.h"

#define SP_TYPE_LEVEL_FORM (sp_level_form_get_type ())
G_DECLARE_FINAL_TYPE (SpLevelForm, sp_level_form, SP, LEVEL_FORM, AdwBin)

/* Call it once. @draft must outlive the form. */
void sp_level_form_bind (SpLevelForm *self, SpContext *context, SpDraft *draft);

/* Takes a number that is still being typed. */
void sp_level_form_commit (SpLevelForm *self);
