/* Share, wherever there is a button for it. */

#pragma once

#include "app/common/sp-context.h"

/* Puts the code of these rules on the clipboard, and tells the player so. */
void sp_share_rules (SpContext *context, const SpRules *rules);
