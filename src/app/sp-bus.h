/* The D-Bus interface org.serpentspath.Game1, by which an editor or a script drives the game. */

#pragma once

#include "app/common/sp-context.h"

typedef struct _SpBus SpBus;

/* Activates @application when a call puts something on the screen. Calls arrive through the main
 * loop, by which time it must have been given its context. */
SpBus *sp_bus_new (GApplication *application, GDBusConnection *connection, const char *object_path,
                   GError **error);
void sp_bus_free (SpBus *self);
void sp_bus_set_context (SpBus *self, SpContext *context);
