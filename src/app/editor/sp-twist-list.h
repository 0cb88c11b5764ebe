/* A folded list with a switch for each twist of the mechanics' table, and the settings of those
 * that are on. */

#pragma once

#include "app/common/sp-context.h"
#include "draft/sp-draft.h"

#define SP_TYPE_TWIST_LIST (sp_twist_list_get_type ())
G_DECLARE_FINAL_TYPE (SpTwistList, sp_twist_list, SP, TWIST_LIST, AdwExpanderRow)

/* Call it once. @draft must outlive the list. */
void sp_twist_list_bind (SpTwistList *self, SpContext *context, SpDraft *draft);
