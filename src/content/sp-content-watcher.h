/* Keeps a catalogue up to date with its files. It sleeps until one of them changes.
 *
 * Signal: "changed" (), once for each save that changes what a file says, after the new catalogue
 * is in place. What is broken keeps its last good version.
 */

#pragma once

#include "content/sp-catalog.h"

#include <gio/gio.h>

#define SP_TYPE_CONTENT_WATCHER (sp_content_watcher_get_type ())
G_DECLARE_FINAL_TYPE (SpContentWatcher, sp_content_watcher, SP, CONTENT_WATCHER, GObject)

/* Loads at once, and watches from the global default main context. */
SpContentWatcher *sp_content_watcher_new (const SpContentSources *sources);

/* Holds until the next "changed"; ref it to keep it longer. */
const SpCatalog *sp_content_watcher_get_catalog (SpContentWatcher *self);
/* Or NULL. */
const char *sp_content_watcher_get_player_folder (SpContentWatcher *self);

/* Lays a file or folder on top of the rest, or takes it off. Each reloads before it returns. */
void sp_content_watcher_add_path (SpContentWatcher *self, const char *path);
void sp_content_watcher_remove_path (SpContentWatcher *self, const char *path);

/* Looks for changes now, as after the program itself wrote a file. */
void sp_content_watcher_refresh (SpContentWatcher *self);
