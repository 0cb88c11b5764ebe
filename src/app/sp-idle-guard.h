/* Keeps the screen from locking while the desktop sees no key or pointer, though someone is there:
 * while a run or a replay moves, and for a while after a gamepad was used. */

#pragma once

#include "play/sp-session.h"

#include <gtk/gtk.h>

typedef struct _SpIdleGuard SpIdleGuard;

/* Both must outlive it. */
SpIdleGuard *sp_idle_guard_new (GtkWindow *window, SpSession *session);
void sp_idle_guard_free (SpIdleGuard *guard);

void sp_idle_guard_note_pad (SpIdleGuard *guard);
