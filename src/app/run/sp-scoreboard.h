/* The snakes of a match: each one's looks, name, controls and rounds won. */

#pragma once

#include "content/sp-theme.h"
#include "play/sp-run.h"

#include <gtk/gtk.h>

#define SP_TYPE_SCOREBOARD (sp_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (SpScoreboard, sp_scoreboard, SP, SCOREBOARD, GtkGrid)

/* It is hidden unless the run is a match. A compact one takes two snakes to a row. */
void sp_scoreboard_show (SpScoreboard *self, SpRun *run, const SpTheme *theme, gboolean compact);
