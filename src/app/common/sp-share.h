/* The ways to hand rules to a friend. */

#pragma once

#include "app/common/sp-context.h"

/* Puts the code of these rules on the clipboard, and tells the player so. */
void sp_share_rules (SpContext *context, const SpRules *rules);
/* Asks where to write them as a file. A window has one such question at a time. */
void sp_export_rules (SpContext *context, GtkWindow *parent, const SpRules *rules);
