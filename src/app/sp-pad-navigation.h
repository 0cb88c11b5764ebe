/* A gamepad in menus, lists and dialogs. */

#pragma once

#include "app/gamepad/sp-pad.h"

/* Moves the focus, presses what has it, turns the page, goes back or opens the main menu, in
 * whichever of the program's windows is active. It does nothing while none is. */
void sp_pad_navigate (SpPadCommand command);
