/* A card in a picker: a picture in some theme, a name, and what unlocks it while it is locked. */

#pragma once

#include "app/preferences/sp-picker.h"
#include "progress/sp-standing.h"

#define SP_TYPE_THEME_CARD (sp_theme_card_get_type ())
G_DECLARE_FINAL_TYPE (SpThemeCard, sp_theme_card, SP, THEME_CARD, GtkToggleButton)

typedef struct
{
  const SpTheme *theme;
  gboolean is_of_snake; /* the picture has nothing else */
  const char *name;
  const char *description; /* may be NULL */
  const SpCondition *unlock;
  SpUnlockState state;
} SpThemeOffer;

void sp_theme_card_show (SpThemeCard *self, SpContext *context, const SpThemeOffer *offer);

extern const SpPickerKind sp_theme_picker_kind;
