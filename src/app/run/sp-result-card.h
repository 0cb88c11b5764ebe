/* How a run ended, what it earned, and what can be done next. It takes the panel's place, so that
 * the whole board stays in view. Its buttons are the run page's actions. */

#pragma once

#include "app/common/sp-context.h"
#include "app/run/sp-split-list.h"

#define SP_TYPE_RESULT_CARD (sp_result_card_get_type ())
G_DECLARE_FINAL_TYPE (SpResultCard, sp_result_card, SP, RESULT_CARD, AdwBin)

/* Shows the session's report, of which there must be one. @splits are the panel's, which still
 * knows the best run from before this one. */
void sp_result_card_show (SpResultCard *self, SpContext *context, SpSplitList *splits);
/* Puts the buttons in a row, without their words. */
void sp_result_card_set_compact (SpResultCard *self, gboolean compact);
