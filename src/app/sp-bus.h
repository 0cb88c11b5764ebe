/* The D-Bus interface org.serpentspath.Game1, by which an editor or a script drives the game.
 *
 * Signal: "summoned", after a call has put something on the screen to be played.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_BUS (sp_bus_get_type ())
G_DECLARE_FINAL_TYPE (SpBus, sp_bus, SP, BUS, GObject)

/* The interface is there until the object is dropped. Calls arrive through the main loop, by which
 * time it must have been given its context. */
SpBus *sp_bus_new (GDBusConnection *connection, const char *object_path, GError **error);
void sp_bus_set_context (SpBus *self, SpContext *context);
