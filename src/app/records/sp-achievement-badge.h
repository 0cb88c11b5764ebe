/* An achievement's icon on a medallion: in colour once it is won, and grey until then.
 *
 * It is decoration to a screen reader, so put the name beside it. It is 48 pixels across, or 32
 * with the style class "small".
 */

#pragma once

#include "content/sp-achievement.h"

#include <gtk/gtk.h>

/* Neither keeps the achievement. A hidden one does not give its icon away until it is won. */
GtkWidget *sp_achievement_badge_new (const SpAchievement *achievement, gboolean won);
void sp_achievement_badge_set (GtkImage *image, const SpAchievement *achievement, gboolean won);
