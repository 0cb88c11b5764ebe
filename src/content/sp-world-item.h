/* Builds worlds. Private to content/. */

#pragma once

#include "content/sp-loader.h"

/* With no theme and no stops yet. */
gpointer sp_loader_build_world (SpLoader *loader, const SpEntry *entry);
void sp_world_free (gpointer data);

/* Gives each world its theme and stops. This comes after every entry has been judged, so that a
 * wrong id costs one stop and not its whole world. */
void sp_loader_link_worlds (SpLoader *loader);
