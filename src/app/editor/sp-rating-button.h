/* A draft's difficulty, which drops down the figures behind it. */

#pragma once

#include "draft/sp-judge.h"

#include <adwaita.h>

#define SP_TYPE_RATING_BUTTON (sp_rating_button_get_type ())
G_DECLARE_FINAL_TYPE (SpRatingButton, sp_rating_button, SP, RATING_BUTTON, AdwBin)

/* Call it once. The button is hidden while there is no rating. */
void sp_rating_button_bind (SpRatingButton *self, SpJudge *judge);
