/* An achievement's icon on a medallion: in colour once it is won, and grey until then.
 *
 * It is decoration to a screen reader, so put the name beside it. It is 48 pixels across, 32 with
 * the style class "small" and 64 with "large".
 */

#pragma once

#include "content/sp-achievement.h"

#include <adwaita.h>

#define SP_TYPE_ACHIEVEMENT_BADGE (sp_achievement_badge_get_type ())
G_DECLARE_FINAL_TYPE (SpAchievementBadge, sp_achievement_badge, SP, ACHIEVEMENT_BADGE, AdwBin)

/* Neither keeps the achievement. A hidden one does not give its icon away until it is won. */
GtkWidget *sp_achievement_badge_new (const SpAchievement *achievement, gboolean won);
void sp_achievement_badge_set (SpAchievementBadge *self, const SpAchievement *achievement,
                               gboolean won);
