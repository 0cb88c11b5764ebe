/* What the things on a board are: each as the painter draws it, with its name and what it does. */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-game.h"

#include <adwaita.h>

#define SP_TYPE_LEGEND (sp_legend_get_type ())
G_DECLARE_FINAL_TYPE (SpLegend, sp_legend, SP, LEGEND, AdwBin)

/* The twists and tiles of these rules, then the head and the body if @with_snake, then the foods.
 * Takes a reference. */
void sp_legend_set_rules (SpLegend *self, const SpRules *rules, const SpTheme *theme,
                          gboolean with_snake);
/* Follows a game of those rules: what each hazard would cost a lone player, and which twist the
 * blender has on. */
void sp_legend_follow_game (SpLegend *self, const SpGame *game);
/* A compact legend leaves out what things do, but for the costs of hazards. */
void sp_legend_set_compact (SpLegend *self, gboolean compact);
