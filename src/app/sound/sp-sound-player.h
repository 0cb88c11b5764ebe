/* Plays the game's sounds, and never keeps its caller waiting.
 *
 * It costs nothing until the first sound. With no sound server, a frozen one, or a build without
 * sound, it is silent. Its boolean property "enabled" is the mute switch.
 */

#pragma once

#include <glib-object.h>

#define SP_TYPE_SOUND_PLAYER (sp_sound_player_get_type ())
G_DECLARE_FINAL_TYPE (SpSoundPlayer, sp_sound_player, SP, SOUND_PLAYER, GObject)

/* @folder holds the files that data/sounds builds. */
SpSoundPlayer *sp_sound_player_new (const char *folder);

/* @name is that of a file, without its ending. */
void sp_sound_player_play (SpSoundPlayer *self, const char *name);
