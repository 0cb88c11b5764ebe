/* One of the player's presets, levels or arenas, as a picture with Play, Edit, Share and Delete.
 *
 * Signal: "delete". It does the other three itself.
 */

#pragma once

#include "app/common/sp-context.h"
#include "content/sp-creations.h"

#define SP_TYPE_CREATION_CARD (sp_creation_card_get_type ())
G_DECLARE_FINAL_TYPE (SpCreationCard, sp_creation_card, SP, CREATION_CARD, GtkBox)

/* @creation is borrowed. */
GtkWidget *sp_creation_card_new (SpContext *context, const SpCreation *creation);
/* Borrows another @creation, which has the very same rules. */
void sp_creation_card_set_creation (SpCreationCard *self, const SpCreation *creation);
const SpCreation *sp_creation_card_get_creation (SpCreationCard *self);
