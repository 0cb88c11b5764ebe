/* The level editor: a board to paint on, the level's rules beside it, and whether it can be won.
 *
 * The window shows it while the session's screen is the editor's and has no run, and keeps it.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_EDITOR_PAGE (sp_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (SpEditorPage, sp_editor_page, SP, EDITOR_PAGE, AdwBin)

GtkWidget *sp_editor_page_new (SpContext *context);

/* Opens a level that the editor saved, or else a copy of any challenge or difficulty, asking first
 * about unsaved work. The page must be in a window by then. */
void sp_editor_page_edit (SpEditorPage *self, const SpRules *rules);

gboolean sp_editor_page_has_unsaved_work (SpEditorPage *self);
/* Asks whether to save or discard unsaved work, if there is any. The result is FALSE if the player
 * would rather stay, or if saving failed. */
void sp_editor_page_confirm_leave_async (SpEditorPage *self, GCancellable *cancellable,
                                         GAsyncReadyCallback callback, gpointer user_data);
gboolean sp_editor_page_confirm_leave_finish (SpEditorPage *self, GAsyncResult *result);

/* For when the program must end and nobody can be asked: unsaved work is there again next time. */
void sp_editor_page_keep_draft (SpEditorPage *self);
