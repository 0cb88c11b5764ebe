/* Every gamepad that is plugged in, now or later, as one source of commands.
 *
 * Signals:
 *   "command" (guint seat, guint command): an SpPadCommand, whether or not a window has the focus.
 *   "repeated" (guint command): the direction that was pushed last, over and over while it is held.
 *   "seated", "unplugged"
 *
 * A pad takes the lowest free seat by pressing a button, and keeps it while it is plugged in. In a
 * build without gamepads there are none.
 */

#pragma once

#include "app/gamepad/sp-pad.h"

#include <glib-object.h>

#define SP_TYPE_GAMEPADS (sp_gamepads_get_type ())
G_DECLARE_FINAL_TYPE (SpGamepads, sp_gamepads, SP, GAMEPADS, GObject)

/* It looks for pads a moment later, so as not to delay the first frame. */
SpGamepads *sp_gamepads_new (void);

#define SP_NO_SEAT G_MAXUINT

/* There are none at first. Another number than before unseats every pad, and returns TRUE. */
gboolean sp_gamepads_offer_seats (SpGamepads *self, guint n_seats);
/* The lowest, or SP_NO_SEAT. */
guint sp_gamepads_find_free_seat (SpGamepads *self);
