/* Looks, on another thread, for the last tick at which a lost run could still have been saved. */

#pragma once

#include "bot/sp-rescue.h"
#include "replay/sp-replay.h"

#include <gio/gio.h>

void sp_find_way_out_async (const SpReplay *replay, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
/* Fails with G_IO_ERROR_NOT_FOUND if there is none. */
SpRescue *sp_find_way_out_finish (GAsyncResult *result, GError **error);
