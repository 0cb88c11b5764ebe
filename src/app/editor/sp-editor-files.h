/* Looks after the editor's work: saves it, asks before it would be dropped, and keeps
 * a copy of what is unsaved, so that even a crash loses next to nothing. */

#pragma once

#include "app/common/sp-context.h"
#include "draft/sp-draft.h"

#define SP_TYPE_EDITOR_FILES (sp_editor_files_get_type ())
G_DECLARE_FINAL_TYPE (SpEditorFiles, sp_editor_files, SP, EDITOR_FILES, GObject)

/* Brings back into @draft what was kept last time. Dialogs belong to the window of @page, which
 * must outlive it. */
SpEditorFiles *sp_editor_files_new (SpContext *context, SpDraft *draft, GtkWidget *page);

/* Tells the player how it went. */
gboolean sp_editor_files_save (SpEditorFiles *self);
/* New rules as saving would write them. */
SpRules *sp_editor_files_make_rules (SpEditorFiles *self);
/* Brings the kept copy up to date at once. */
gboolean sp_editor_files_keep (SpEditorFiles *self, GError **error);

/* Whether these rules are a level that the editor saved, and may save again. */
gboolean sp_editor_files_can_edit (SpEditorFiles *self, const SpRules *rules);
/* Replaces the draft, asking first about unsaved work: with a new level if @rules is NULL, or with
 * those, as a copy unless @in_place and they can be edited. */
void sp_editor_files_open (SpEditorFiles *self, const SpRules *rules, gboolean in_place);

/* Whether there is unsaved work that the player has not chosen to keep for later. */
gboolean sp_editor_files_must_ask (SpEditorFiles *self);
/* Takes the task, and returns on it whether the player may leave. */
void sp_editor_files_confirm_leave (SpEditorFiles *self, GTask *task);
