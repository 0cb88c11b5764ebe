/* The card at the foot of the map: the chosen stop's board, name and best, and a way to play it.
 *
 * Its button activates "path.play". Its height does not depend
 * on the stop, so the map does not jump.
 */

#pragma once

#include "app/common/sp-context.h"
#include "progress/sp-journey.h"

#define SP_TYPE_STOP_CARD (sp_stop_card_get_type ())
G_DECLARE_FINAL_TYPE (SpStopCard, sp_stop_card, SP, STOP_CARD, AdwBin)

/* Once, before anything else. */
void sp_stop_card_set_context (SpStopCard *self, SpContext *context);
/* Keeps no pointer into @journey. */
void sp_stop_card_show (SpStopCard *self, const SpJourney *journey, const SpStop *stop);
