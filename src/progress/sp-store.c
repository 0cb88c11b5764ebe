/* The store as an object: applying changes and saving them. */

#include "progress/sp-standing.h"
#include "progress/sp-store-private.h"

#include "json/sp-json-io.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define LONGEST_PLAIN_NAME 64

G_DEFINE_FINAL_TYPE (SpStore, sp_store, G_TYPE_OBJECT)

static guint changed_signal;

static const SpForm profile_form[] = {
  { "level", SP_FORM_NUMBER, .max = SP_MAX_LEVEL },
  { "xp", SP_FORM_NUMBER, .required = FALSE },
  { "prestige", SP_FORM_NUMBER, .max = G_MAXUINT },
  { "fishing", SP_FORM_NUMBER, .max = G_MAXUINT },
  { "serial", SP_FORM_NUMBER, .required = FALSE },
  { "achievements", SP_FORM_OBJECT, .required = FALSE },
  { "themes", SP_FORM_OBJECT, .required = FALSE },
  { "tally", SP_FORM_OBJECT, .required = FALSE },
  { "shipped_tally", SP_FORM_OBJECT, .required = FALSE },
  { "daily", SP_FORM_OBJECT, .required = FALSE },
  { "recent", SP_FORM_ARRAY, .inner = &sp_score_form },
  { "suspended", SP_FORM_ARRAY, .inner = &sp_suspended_form },
  { "histories", SP_FORM_ARRAY, .inner = &sp_history_form },
  { "journal", SP_FORM_ARRAY, .inner = &sp_journal_form },
  { 0 },
};

void
sp_change_set_context (SpChange *change, const SpRunContext *context)
{
  if (context == NULL)
    return;

  change->context = *context;
  change->continues = g_strdup (g_steal_pointer (&change->context.continues));
  if (context->ghost != NULL)
    sp_replay_ref (context->ghost);
}

static void
free_change (gpointer data)
{
  SpChange *change = data;

  g_clear_pointer (&change->facts, sp_run_facts_free);
  g_clear_pointer (&change->replay, sp_replay_unref);
  g_clear_pointer (&change->context.ghost, sp_replay_unref);
  g_clear_pointer (&change->catalog, sp_catalog_unref);
  g_clear_pointer (&change->date, g_date_time_unref);
  g_free (change->continues);
  g_free (change->name);
  g_free (change->run_id);
  g_free (change);
}

void
sp_outcome_free (SpOutcome *outcome)
{
  g_ptr_array_unref (outcome->themes);
  g_ptr_array_unref (outcome->achievements);
  g_clear_pointer (&outcome->catalog, sp_catalog_unref);
  g_free (outcome->run_id);
  g_free (outcome);
}

void
sp_store_announce (SpStore *self)
{
  g_clear_handle_id (&self->announce_source, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
}

char *
sp_make_run_id (GDateTime *date)
{
  /* A generator of its own, since a program can seed the shared one. */
  g_autoptr (GRand) random = g_rand_new ();
  g_autofree char *time = g_date_time_format (date, "%Y%m%d-%H%M%S");
  guint32 high = g_rand_int (random);

  return g_strdup_printf ("%s-%08x%08x", time, high, g_rand_int (random));
}

gboolean
sp_is_plain_name (const char *name)
{
  gsize length = name != NULL ? strspn (name, "abcdefghijklmnopqrstuvwxyz0123456789-") : 0;

  return length > 0 && length <= LONGEST_PLAIN_NAME && name[length] == '\0';
}

char *
sp_store_get_replay_path (SpStore *self, const char *run_id)
{
  return sp_is_plain_name (run_id) ? g_strdup_printf ("%s/replays/%s.json", self->folder, run_id)
                                   : NULL;
}

SpReplay *
sp_store_load_replay_by_id (SpStore *self, const char *run_id, GError **error)
{
  g_autofree char *path = sp_store_get_replay_path (self, run_id);
  const SpReplay *unsaved;

  if (path == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("This run has no replay."));
      return NULL;
    }
  unsaved = g_hash_table_lookup (self->replays_to_write, run_id);
  return unsaved != NULL ? sp_replay_ref (unsaved) : sp_replay_load (path, error);
}

void
sp_store_delete_replay (SpStore *self, const char *run_id)
{
  g_autofree char *path = sp_store_get_replay_path (self, run_id);

  if (path != NULL)
    g_unlink (path);
}

static SpOutcome *
apply_change (SpStore *self, const SpChange *change)
{
  SpOutcome *outcome = g_new0 (SpOutcome, 1);

  outcome->catalog = change->catalog != NULL ? sp_catalog_ref (change->catalog) : NULL;
  outcome->achievements = g_ptr_array_new ();
  outcome->themes = g_ptr_array_new ();
  outcome->before = outcome->after = sp_store_get_ranks (self);
  change->apply (self, change, outcome);
  return outcome;
}

static void
forget_errands (SpStore *self)
{
  g_hash_table_remove_all (self->replays_to_write);
  g_hash_table_remove_all (self->replays_to_delete);
  g_hash_table_remove_all (self->boards_to_settle);
}

static gboolean
refresh (SpStore *self)
{
  if (!sp_save_file_refresh (self->profile))
    return FALSE;

  sp_store_remove_notices (self, SP_NOTICE_TOO_NEW);
  sp_store_remove_notices (self, SP_NOTICE_CANNOT_SAVE);
  sp_store_report_file (self, self->profile);
  forget_errands (self);
  for (guint i = 0; i < self->waiting->len; i++)
    sp_outcome_free (apply_change (self, self->waiting->pdata[i]));
  return TRUE;
}

static gboolean
write_replays (SpStore *self, GError **error)
{
  GHashTableIter iter;
  gpointer id;
  gpointer replay;

  g_hash_table_iter_init (&iter, self->replays_to_write);
  while (g_hash_table_iter_next (&iter, &id, &replay))
    {
      g_autofree char *path = sp_store_get_replay_path (self, id);

      if (!sp_replay_save (replay, path, error))
        return FALSE;
      g_hash_table_iter_remove (&iter);
    }
  return TRUE;
}

static void
save (SpStore *self, GError **error)
{
  GHashTableIter iter;
  gpointer id;

  if (!write_replays (self, error) || !sp_save_file_write (self->profile, error))
    return;

  sp_store_remove_notices (self, SP_NOTICE_CANNOT_SAVE);
  g_ptr_array_set_size (self->waiting, 0);
  sp_store_settle_boards (self);
  g_hash_table_iter_init (&iter, self->replays_to_delete);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    sp_store_delete_replay (self, id);
  forget_errands (self);
}

/* Only with the lock, or this could take a file from under another process. */
static void
sweep_once (SpStore *self)
{
  static const char *const subfolders[] = { ".", "boards", "replays" };

  for (gsize i = 0; i < G_N_ELEMENTS (subfolders) && !self->is_swept; i++)
    {
      g_autofree char *folder = g_build_filename (self->folder, subfolders[i], NULL);

      sp_sweep_temporary_files (folder);
    }
  self->is_swept = TRUE;
}

static SpOutcome *
change_and_save (SpStore *self, const SpChange *change)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpFolderLock) lock =
      self->read_only ? NULL : sp_folder_lock_take (self->folder, &error);
  SpOutcome *outcome = NULL;
  gboolean may_write;

  self->is_changing = TRUE;
  refresh (self);
  may_write = lock != NULL && sp_save_file_is_writable (self->profile);
  if (may_write)
    sweep_once (self);

  /* The profile on disk still lists the runs that were retired after it was written. */
  if (may_write && !sp_store_has_unsaved_changes (self))
    sp_store_settle_boards (self);
  if (change != NULL)
    {
      g_ptr_array_add (self->waiting, g_memdup2 (change, sizeof *change));
      outcome = apply_change (self, change);
    }
  if (may_write)
    save (self, &error);
  if (error != NULL)
    sp_store_report_failure (self, self->profile->path, error);
  self->is_changing = FALSE;
  return outcome;
}

SpOutcome *
sp_store_commit (SpStore *self, const SpChange *change)
{
  SpOutcome *outcome = change_and_save (self, change);

  sp_store_announce (self);
  return outcome;
}

gboolean
sp_store_sync (SpStore *self)
{
  gboolean changed = refresh (self);

  if (sp_store_has_unsaved_changes (self) || sp_save_file_needs_repair (self->profile))
    sp_store_commit (self, NULL);
  else if (changed)
    sp_store_announce (self);
  return !sp_store_has_unsaved_changes (self);
}

gboolean
sp_store_has_unsaved_changes (SpStore *self)
{
  return self->waiting->len > 0;
}

static SpStore *
open_store (const char *folder, gboolean read_only)
{
  SpStore *self = g_object_new (SP_TYPE_STORE, NULL);
  g_autofree char *path = NULL;

  self->folder = g_canonicalize_filename (folder, NULL);
  self->read_only = read_only;
  path = g_build_filename (self->folder, "profile.json", NULL);
  self->profile = sp_save_file_open (path, profile_form);
  sp_store_report_file (self, self->profile);
  if (sp_save_file_needs_repair (self->profile))
    sp_store_commit (self, NULL);
  return self;
}

SpStore *
sp_store_new (const char *folder)
{
  return open_store (folder, FALSE);
}

SpStore *
sp_store_new_read_only (const char *folder)
{
  return open_store (folder, TRUE);
}

static void
sp_store_dispose (GObject *object)
{
  g_clear_handle_id (&SP_STORE (object)->announce_source, g_source_remove);

  G_OBJECT_CLASS (sp_store_parent_class)->dispose (object);
}

static void
sp_store_finalize (GObject *object)
{
  SpStore *self = SP_STORE (object);

  g_hash_table_unref (self->boards_to_settle);
  g_hash_table_unref (self->replays_to_delete);
  g_hash_table_unref (self->replays_to_write);
  g_ptr_array_unref (self->waiting);
  g_ptr_array_unref (self->notices);
  g_clear_pointer (&self->profile, sp_save_file_free);
  g_free (self->folder);

  G_OBJECT_CLASS (sp_store_parent_class)->finalize (object);
}

static void
sp_store_class_init (SpStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = sp_store_finalize;

  changed_signal = g_signal_new ("changed", SP_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sp_store_init (SpStore *self)
{
  self->notices = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_notice_free);
  self->waiting = g_ptr_array_new_with_free_func (free_change);
  self->replays_to_write =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) sp_replay_unref);
  self->replays_to_delete = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->boards_to_settle = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
