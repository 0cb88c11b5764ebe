/* What a run has earned, a line each: XP, levels, ranks, a medal, achievements and themes. */

#pragma once

#include "progress/sp-store.h"

#include <gtk/gtk.h>

/* Replaces the box's children, and hides it if there are none. @outcome may be NULL. */
void sp_fill_winnings (GtkBox *box, const SpOutcome *outcome);
/* The XP, level and unlocks in a line of text, which may be empty. The caller frees it. */
char *sp_word_winnings (const SpOutcome *outcome);
