/* A theme to choose: a board drawn in it, its name, and while it is locked, what unlocks it. */

#pragma once

#include "app/preferences/sp-picker.h"

#define SP_TYPE_THEME_CARD (sp_theme_card_get_type ())
G_DECLARE_FINAL_TYPE (SpThemeCard, sp_theme_card, SP, THEME_CARD, GtkToggleButton)

/* "Follow the System", then the themes of the catalogue. */
extern const SpPickerKind sp_theme_picker_kind;
