/* Shows messages and unlocks as toasts over its child, but never over a board that is moving. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_TOASTER (sp_toaster_get_type ())
G_DECLARE_FINAL_TYPE (SpToaster, sp_toaster, SP, TOASTER, AdwBin)

/* Its child, which must be an AdwToastOverlay, is there by now. */
void sp_toaster_set_context (SpToaster *self, SpContext *context);
