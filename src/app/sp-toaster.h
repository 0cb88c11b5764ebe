/* Messages and unlocks, in a strip under the page, so that they cover nothing. Each goes after a
 * while, or with its screen. A run shows them in its status line instead. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_TOASTER (sp_toaster_get_type ())
G_DECLARE_FINAL_TYPE (SpToaster, sp_toaster, SP, TOASTER, AdwBin)

/* It must be in its window by now. */
void sp_toaster_set_context (SpToaster *self, SpContext *context);
