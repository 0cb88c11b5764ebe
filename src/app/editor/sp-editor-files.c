#include "app/editor/sp-editor-files.h"

#include "app/common/sp-dialogs.h"
#include "content/sp-locations.h"
#include "content/sp-translate.h"
#include "draft/sp-kept-draft.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define KEEP_AFTER_MS 1500

struct _SpEditorFiles
{
  GObject parent_instance;

  SpContext *context;
  SpDraft *draft;
  GtkWidget *page;
  const char *folder;
  SpLevelFile file;

  char *kept_path;
  guint keep_source;
  SpRules *shelved; /* the level that the player chose to keep for later, or NULL */
};

G_DEFINE_FINAL_TYPE (SpEditorFiles, sp_editor_files, G_TYPE_OBJECT)

static GtkWindow *
get_window (SpEditorFiles *self)
{
  return GTK_WINDOW (gtk_widget_get_root (self->page));
}

static void G_GNUC_PRINTF (2, 3) say (SpEditorFiles *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  sp_context_say (self->context, text);
}

gboolean
sp_editor_files_keep (SpEditorFiles *self, GError **error)
{
  g_clear_handle_id (&self->keep_source, g_source_remove);
  if (sp_draft_is_unsaved (self->draft))
    return sp_draft_keep (self->draft, &self->file, self->kept_path, error);

  g_unlink (self->kept_path);
  return TRUE;
}

static void
on_settled (gpointer data)
{
  SpEditorFiles *self = data;

  self->keep_source = 0;
  sp_editor_files_keep (self, NULL);
}

static void
on_draft_changed (SpEditorFiles *self)
{
  sp_level_file_add_proof (&self->file, self->draft, sp_context_get_catalog (self->context),
                           self->folder);
  g_clear_handle_id (&self->keep_source, g_source_remove);
  self->keep_source = g_timeout_add_once (KEEP_AFTER_MS, on_settled, self);
}

static gboolean
can_save (SpEditorFiles *self)
{
  return !sp_level_problem_is (sp_draft_get_problem (self->draft), SP_FLAW_UNFINISHED);
}

static void
restore (SpEditorFiles *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = NULL;
  g_autofree char *shown = NULL;

  if (sp_draft_restore (self->draft, &self->file, self->kept_path, &error))
    {
      /* It is kept already, and there is nothing else to offer until it changes. */
      if (!can_save (self))
        self->shelved = sp_rules_ref (sp_draft_get_level (self->draft));
      say (self, _ ("Unsaved level restored"));
    }
  else if (g_file_test (self->kept_path, G_FILE_TEST_EXISTS))
    {
      aside = g_strdup_printf ("%s.%" G_GINT64_FORMAT, self->kept_path, g_get_real_time ());
      shown = sp_fit_file_name (aside);
      if (g_rename (self->kept_path, aside) == 0)
        say (self, _ ("Unreadable work was set aside as “%s”"), shown);
    }
}

gboolean
sp_editor_files_save (SpEditorFiles *self)
{
  g_autoptr (GError) error = NULL;
  gboolean is_challenge = sp_rules_has_goal (sp_draft_get_level (self->draft));
  SpSaveResult result = sp_level_file_save (
      &self->file, self->draft, sp_context_get_catalog (self->context), self->folder, &error);

  if (result == SP_SAVE_FAILED)
    {
      sp_show_failure (get_window (self), _ ("Level Not Saved"), error->message);
      return FALSE;
    }

  if (result == SP_SAVE_BESIDE)
    say (self, _ ("Saved as “%s”, since the file was changed by hand"), self->file.id);
  else if (is_challenge)
    say (self, _ ("Saved to Challenge Selection"));
  else
    say (self, _ ("Saved to Quick Play as a preset, since it has no goal"));
  sp_editor_files_keep (self, NULL);
  sp_content_watcher_refresh (sp_context_get_watcher (self->context));
  if (is_challenge)
    sp_session_set_cursor (sp_context_get_session (self->context), SP_SCREEN_CHALLENGE_SELECTION,
                           self->file.id);
  sp_session_note_deed (sp_context_get_session (self->context), SP_DEED_LEVEL_SAVED);
  return TRUE;
}

SpRules *
sp_editor_files_make_rules (SpEditorFiles *self)
{
  return sp_level_file_get_rules (&self->file, self->draft, sp_context_get_catalog (self->context),
                                  self->folder);
}

static void
load (SpEditorFiles *self, const SpRules *rules, gboolean in_place)
{
  g_autoptr (SpRules) level = NULL;

  sp_level_file_clear (&self->file);
  if (rules == NULL)
    level = sp_level_new ();
  else if (in_place
           && sp_level_file_adopt (&self->file, rules, sp_context_get_catalog (self->context),
                                   self->folder))
    level = sp_level_new_from_rules (rules);
  else
    level = sp_level_new_copy (rules);
  sp_draft_load (self->draft, level, rules != NULL ? rules->solution : NULL);
}

static gboolean
discard (SpEditorFiles *self)
{
  if (!sp_draft_revert (self->draft))
    load (self, NULL, FALSE);
  return sp_editor_files_keep (self, NULL);
}

static gboolean
shelve (SpEditorFiles *self)
{
  g_autoptr (GError) error = NULL;

  if (!sp_editor_files_keep (self, &error))
    {
      sp_show_failure (get_window (self), _ ("Level Not Saved"), error->message);
      return FALSE;
    }
  g_clear_pointer (&self->shelved, sp_rules_unref);
  self->shelved = sp_rules_ref (sp_draft_get_level (self->draft));
  return TRUE;
}

static void
let_go (gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_boolean (task, TRUE);
}

static void
on_answer (AdwMessageDialog *dialog, const char *response, SpEditorFiles *self)
{
  g_autoptr (GTask) task = g_object_steal_data (G_OBJECT (dialog), "task");
  gboolean may_go = FALSE;

  if (task == NULL)
    return;

  if (g_str_equal (response, "save"))
    may_go = sp_editor_files_save (self);
  else if (g_str_equal (response, "keep"))
    may_go = shelve (self);
  else if (g_str_equal (response, "discard"))
    may_go = discard (self);

  /* Going may close the window, which must outlive this dialog. */
  if (may_go)
    g_idle_add_once (let_go, g_steal_pointer (&task));
  else
    g_task_return_boolean (task, FALSE);
}

static void
offer (AdwMessageDialog *dialog, const char *response, const char *label)
{
  adw_message_dialog_add_response (dialog, response, label);
  adw_message_dialog_set_response_appearance (dialog, response, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, response);
}

/* A level that cannot be saved can still be kept, unless another is about to take its place. */
static void
ask (SpEditorFiles *self, gboolean can_keep, GTask *task)
{
  const char *name = sp_translate_name (sp_draft_get_level (self->draft)->name);
  AdwMessageDialog *dialog = sp_dialog_new (get_window (self), NULL, NULL);

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (dialog, "cancel");
  if (can_save (self))
    {
      adw_message_dialog_set_heading (dialog, _ ("Save Changes?"));
      adw_message_dialog_format_body (dialog, _ ("“%s” has changes that are not saved."), name);
      offer (dialog, "save", _ ("_Save"));
    }
  else if (can_keep)
    {
      adw_message_dialog_set_heading (dialog, _ ("Keep Unfinished Level?"));
      adw_message_dialog_format_body (
          dialog, _ ("“%s” is not ready to be saved, but it can wait here for you."), name);
      offer (dialog, "keep", _ ("_Keep"));
    }
  else
    {
      adw_message_dialog_set_heading (dialog, _ ("Discard Unfinished Level?"));
      adw_message_dialog_format_body (
          dialog, _ ("“%s” is not ready to be saved, and would be lost."), name);
    }

  g_object_set_data_full (G_OBJECT (dialog), "task", task, g_object_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answer), self, 0);
  if (g_task_get_cancellable (task) != NULL)
    g_signal_connect_object (g_task_get_cancellable (task), "cancelled",
                             G_CALLBACK (gtk_window_close), dialog, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

gboolean
sp_editor_files_must_ask (SpEditorFiles *self)
{
  return sp_draft_is_unsaved (self->draft) && self->shelved != sp_draft_get_level (self->draft);
}

void
sp_editor_files_confirm_leave (SpEditorFiles *self, GTask *task)
{
  if (sp_editor_files_must_ask (self))
    ask (self, TRUE, task);
  else
    {
      g_task_return_boolean (task, TRUE);
      g_object_unref (task);
    }
}

gboolean
sp_editor_files_can_edit (SpEditorFiles *self, const SpRules *rules)
{
  g_auto (SpLevelFile) file = { 0 };

  return sp_level_file_adopt (&file, rules, sp_context_get_catalog (self->context), self->folder);
}

static void
on_open_confirmed (GObject *source, GAsyncResult *result, gpointer in_place)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    load (SP_EDITOR_FILES (source), g_task_get_task_data (G_TASK (result)),
          GPOINTER_TO_INT (in_place));
}

void
sp_editor_files_open (SpEditorFiles *self, const SpRules *rules, gboolean in_place)
{
  GTask *task;

  if (!sp_draft_is_unsaved (self->draft))
    {
      load (self, rules, in_place);
      return;
    }

  task = g_task_new (self, NULL, on_open_confirmed, GINT_TO_POINTER (in_place));
  if (rules != NULL)
    g_task_set_task_data (task, sp_rules_ref (rules), (GDestroyNotify) sp_rules_unref);
  ask (self, FALSE, task);
}

static void
sp_editor_files_finalize (GObject *object)
{
  SpEditorFiles *self = SP_EDITOR_FILES (object);

  if (self->keep_source != 0)
    sp_editor_files_keep (self, NULL);
  g_clear_pointer (&self->shelved, sp_rules_unref);
  sp_level_file_clear (&self->file);
  g_object_unref (self->draft);
  g_free (self->kept_path);

  G_OBJECT_CLASS (sp_editor_files_parent_class)->finalize (object);
}

static void
sp_editor_files_class_init (SpEditorFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_editor_files_finalize;
}

static void
sp_editor_files_init (SpEditorFiles *self)
{
  g_autofree char *data = sp_locate_player_data ();

  self->kept_path = g_build_filename (data, "editor-draft.json", NULL);
}

SpEditorFiles *
sp_editor_files_new (SpContext *context, SpDraft *draft, GtkWidget *page)
{
  SpEditorFiles *self = g_object_new (SP_TYPE_EDITOR_FILES, NULL);

  self->context = context;
  self->draft = g_object_ref (draft);
  self->page = page;
  self->folder = sp_content_watcher_get_player_folder (sp_context_get_watcher (context));
  restore (self);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
