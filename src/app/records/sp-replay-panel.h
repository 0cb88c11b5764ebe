/* What stands beside a replay's board: who played what and when, and how each snake is doing. */

#pragma once

#include "content/sp-catalog.h"
#include "play/sp-playback.h"

#include <gtk/gtk.h>

#define SP_TYPE_REPLAY_PANEL (sp_replay_panel_get_type ())
G_DECLARE_FINAL_TYPE (SpReplayPanel, sp_replay_panel, SP, REPLAY_PANEL, GtkBox)

/* The panel keeps none of what it is given. */
void sp_replay_panel_introduce (SpReplayPanel *self, const SpReplay *replay,
                                const SpCatalog *catalog, const SpTheme *theme);
/* For a playback of the replay that was last introduced. */
void sp_replay_panel_follow (SpReplayPanel *self, SpPlayback *playback);
/* Lays it out for the top of a narrow window. */
void sp_replay_panel_set_compact (SpReplayPanel *self, gboolean compact);
