/* The scrubber and the buttons of a playback, and the keys that do the same. */

#pragma once

#include "play/sp-playback.h"

#include <gtk/gtk.h>

#define SP_TYPE_REPLAY_CONTROLS (sp_replay_controls_get_type ())
G_DECLARE_FINAL_TYPE (SpReplayControls, sp_replay_controls, SP, REPLAY_CONTROLS, GtkBox)

/* Takes a reference, and follows it. NULL makes the controls do nothing. */
void sp_replay_controls_set_playback (SpReplayControls *self, SpPlayback *playback);
/* FALSE if the key means nothing to a playback. @is_repeat says that it is being held down. */
gboolean sp_replay_controls_handle_key (SpReplayControls *self, guint key,
                                        GdkModifierType modifiers, gboolean is_repeat);
/* Shows a button with this menu at the end of the row, or with NULL none. */
void sp_replay_controls_set_menu (SpReplayControls *self, GMenuModel *menu);
