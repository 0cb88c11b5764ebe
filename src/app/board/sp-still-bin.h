/* Holds widgets that seldom change while a board moves beside them.
 *
 * GTK's Cairo renderer goes through every label and border of a window on each frame, however
 * little of it is damaged. To that renderer this is one picture, which it passes over at once.
 * With any other renderer it is a plain AdwBin.
 */

#pragma once

#include <adwaita.h>

#define SP_TYPE_STILL_BIN (sp_still_bin_get_type ())
G_DECLARE_FINAL_TYPE (SpStillBin, sp_still_bin, SP, STILL_BIN, AdwBin)
