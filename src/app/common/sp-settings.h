/* Opens the player's settings, and reads those that are more than one key's value. */

#pragma once

#include "engine/sp-game.h"

#include <adwaita.h>

GSettings *sp_settings_open (GError **error);

/* The one that was typed, or else the account's. The caller frees it. */
char *sp_settings_get_player_name (GSettings *settings);
SpAssists sp_settings_get_assists (GSettings *settings);
AdwColorScheme sp_settings_get_color_scheme (GSettings *settings);
/* Whether both the player and the system do. */
gboolean sp_settings_want_animations (GSettings *settings);
