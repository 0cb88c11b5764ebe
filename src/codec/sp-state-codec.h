/* The state of a run as JSON, for simulate and D-Bus. */

#pragma once

#include "engine/sp-game.h"

#include <json-glib/json-glib.h>

/* @with_board adds "walls", "portals" and "exit". Walls also come on a tick that changed them. */
JsonNode *sp_game_to_json (const SpGame *game, gboolean with_board);
