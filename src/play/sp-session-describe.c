/* The session as JSON, for programs that drive the game. */

#include "play/sp-session.h"

#include "codec/sp-state-codec.h"
#include "json/sp-json-io.h"

static const char *const screen_nicks[SP_N_SCREENS] = {
  [SP_SCREEN_MENU] = "menu",
  [SP_SCREEN_GAME] = "game",
  [SP_SCREEN_CHALLENGE_MODE] = "challenge-mode",
  [SP_SCREEN_CHALLENGE_SELECTION] = "challenge-selection",
  [SP_SCREEN_PRACTICE] = "practice",
  [SP_SCREEN_REPLAY] = "replay",
  [SP_SCREEN_VERSUS] = "versus",
  [SP_SCREEN_EDITOR] = "editor",
  [SP_SCREEN_CUSTOM_GAME] = "custom-game",
};

static const char *const phase_nicks[] = {
  [SP_PHASE_READY] = "ready",
  [SP_PHASE_PLAYING] = "playing",
  [SP_PHASE_CONFIRM_FORFEIT] = "confirm-forfeit",
  [SP_PHASE_PAUSED] = "paused",
  [SP_PHASE_RESUMING] = "resuming",
  [SP_PHASE_OVER] = "over",
};

char *
sp_session_describe (SpSession *self)
{
  g_autoptr (JsonObject) state = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), state);
  SpScreen screen = sp_session_get_screen (self);
  SpPlayback *playback = sp_session_get_playback (self);
  SpRun *run = playback == NULL ? sp_session_get_run (self) : NULL;
  SpRunStatus status = sp_session_get_status (self);
  const SpGame *game = run != NULL ? sp_run_get_game (run) : NULL;

  if (playback != NULL)
    game = sp_playback_get_game (playback);

  json_object_set_string_member (state, "screen", screen_nicks[screen]);
  json_object_set_string_member (state, "phase",
                                 run != NULL ? phase_nicks[sp_run_get_phase (run)] : NULL);
  json_object_set_string_member (
      state, "id", game != NULL ? game->rules->id : sp_session_get_cursor (self, screen));
  if (run != NULL && status.mode->counts_streak)
    json_object_set_int_member (state, "streak", status.streak);
  else
    json_object_set_null_member (state, "streak");
  json_object_set_int_member (state, "problems",
                              sp_catalog_get_diagnostics (sp_session_get_catalog (self))->len);
  json_object_set_member (
      state, "game", game != NULL ? sp_game_to_json (game, TRUE) : json_node_new (JSON_NODE_NULL));
  return sp_json_to_string (root, FALSE);
}
