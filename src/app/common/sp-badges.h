/* The two small marks that lists and results share: how hard a board is, and a medal.
 *
 * The content's `stars` show as rising bars in the colour of the text, since stars look won.
 */

#pragma once

#include "play/sp-result-words.h"

#include <adwaita.h>

#define SP_TYPE_STARS (sp_stars_get_type ())
G_DECLARE_FINAL_TYPE (SpStars, sp_stars, SP, STARS, GtkBox)

void sp_stars_set_count (SpStars *self, guint count);

#define SP_TYPE_MEDAL_ICON (sp_medal_icon_get_type ())
G_DECLARE_FINAL_TYPE (SpMedalIcon, sp_medal_icon, SP, MEDAL_ICON, AdwBin)

/* Each medal has its own shape as well as colour. SP_MEDAL_NONE keeps the room and shows nothing.
 */
GtkWidget *sp_medal_icon_new (SpMedal medal);
void sp_medal_icon_set_medal (SpMedalIcon *self, SpMedal medal);
