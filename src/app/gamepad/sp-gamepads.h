/* Every gamepad that is plugged in, now or later, as one source of commands.
 *
 * Signals:
 *   "command" (guint pad, guint command): an SpPadCommand, whether or not a window has the focus.
 *   "repeated" (guint command): the direction that was pushed last, over and over while it is held.
 *   "unplugged" (guint pad)
 *
 * Pads are numbered from 0. Each keeps its number while it is plugged in, and a new one takes the
 * lowest that is free. In a build without gamepads there are none.
 */

#pragma once

#include "app/gamepad/sp-pad.h"

#include <glib-object.h>

#define SP_TYPE_GAMEPADS (sp_gamepads_get_type ())
G_DECLARE_FINAL_TYPE (SpGamepads, sp_gamepads, SP, GAMEPADS, GObject)

/* It looks for pads a moment later, so as not to delay the first frame. */
SpGamepads *sp_gamepads_new (void);

guint sp_gamepads_get_n_pads (SpGamepads *self);
