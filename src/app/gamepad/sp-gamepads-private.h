/* How the devices' side reports to SpGamepads. A device is any pointer that stands for it. */

#pragma once

#include "app/gamepad/sp-gamepads.h"

void sp_gamepads_plug (SpGamepads *self, gconstpointer device);
void sp_gamepads_unplug (SpGamepads *self, gconstpointer device);

void sp_gamepads_press_button (SpGamepads *self, gconstpointer device, guint button);
void sp_gamepads_release_button (SpGamepads *self, gconstpointer device, guint button);
void sp_gamepads_move_hat (SpGamepads *self, gconstpointer device, guint axis, int value);
void sp_gamepads_move_stick (SpGamepads *self, gconstpointer device, guint axis, double value);

/* Reports libmanette's devices to @gamepads for as long as the object returned lives. */
GObject *sp_manette_watch (SpGamepads *gamepads);
