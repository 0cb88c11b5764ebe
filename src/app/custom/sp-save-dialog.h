/* Asks for a name, and saves a mix as a preset. It says beforehand whether that makes a copy. */

#pragma once

#include "app/common/sp-context.h"

/* Called once the catalogue has the preset. */
typedef void (*SpPresetSavedFunc) (GtkWidget *page, const char *id);

/* @named is @mix after sp_mix_name(). @preset is the one that is being edited, or NULL. */
void sp_ask_to_save_mix (GtkWidget *page, SpContext *context, const SpRules *mix,
                         const SpRules *named, const SpRules *preset, SpPresetSavedFunc saved);
