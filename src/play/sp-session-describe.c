/* The session as JSON, for programs that drive the game. */

#include "play/sp-session-private.h"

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
};

static const SpGame *
get_shown_game (SpSession *self)
{
  if (self->playback != NULL)
    return sp_playback_get_game (self->playback);
  return self->run != NULL ? sp_run_get_game (self->run) : NULL;
}

static const char *
get_phase_nick (SpSession *self)
{
  if (self->playback != NULL)
    return NULL;
  return self->run != NULL ? sp_phase_to_nick (sp_run_get_phase (self->run)) : NULL;
}

char *
sp_session_describe (SpSession *self)
{
  g_autoptr (JsonObject) state = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), state);
  SpScreen screen = sp_session_get_screen (self);
  const SpGame *game = get_shown_game (self);

  json_object_set_string_member (state, "screen", screen_nicks[screen]);
  json_object_set_string_member (state, "phase", get_phase_nick (self));
  json_object_set_string_member (state, "id",
                                 game != NULL ? game->rules->id : self->cursors[screen]);
  if (screen == SP_SCREEN_CHALLENGE_MODE)
    json_object_set_int_member (state, "streak", self->streak);
  else
    json_object_set_null_member (state, "streak");
  json_object_set_int_member (state, "problems", sp_catalog_get_diagnostics (self->catalog)->len);
  json_object_set_member (
      state, "game", game != NULL ? sp_game_to_json (game, TRUE) : json_node_new (JSON_NODE_NULL));
  return sp_json_to_string (root, FALSE);
}
