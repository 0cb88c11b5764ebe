/* The replay viewer: it shows the session's playback and has its controls. It keeps no clock. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_REPLAY_PAGE (sp_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (SpReplayPage, sp_replay_page, SP, REPLAY_PAGE, AdwBin)

GtkWidget *sp_replay_page_new (SpContext *context);
