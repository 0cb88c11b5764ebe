/* The store as an object: applying changes and saving them. */

#include "progress/sp-boards.h"
#include "progress/sp-store-private.h"
#include "json/sp-json-io.h"

G_DEFINE_FINAL_TYPE (SpStore, sp_store, G_TYPE_OBJECT)

static guint changed_signal;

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
  g_ptr_array_unref (outcome->snake_styles);
  g_ptr_array_unref (outcome->achievements);
  g_clear_pointer (&outcome->catalog, sp_catalog_unref);
  g_free (outcome->run_id);
  g_free (outcome);
}

static void
announce (gpointer store)
{
  g_clear_handle_id (&SP_STORE (store)->announce_source, g_source_remove);
  g_signal_emit (store, changed_signal, 0);
}

/* Reading can find a fault too, and must not call back into whoever is reading. */
static void
announce_when_idle (gpointer store)
{
  if (SP_STORE (store)->announce_source == 0)
    SP_STORE (store)->announce_source = g_idle_add_once (announce, store);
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

static SpOutcome *
apply_change (SpStore *self, const SpChange *change)
{
  SpOutcome *outcome = g_new0 (SpOutcome, 1);

  outcome->catalog = change->catalog != NULL ? sp_catalog_ref (change->catalog) : NULL;
  outcome->achievements = g_ptr_array_new ();
  outcome->themes = g_ptr_array_new ();
  outcome->snake_styles = g_ptr_array_new ();
  outcome->before = outcome->after = sp_profile_get_ranks (self->folder.profile);
  change->apply (&self->folder, change, outcome);
  return outcome;
}

static gboolean
refresh (SpStore *self)
{
  if (!sp_folder_refresh (&self->folder))
    return FALSE;

  for (guint i = 0; i < self->waiting->len; i++)
    sp_outcome_free (apply_change (self, self->waiting->pdata[i]));
  return TRUE;
}

/* Only with the lock, or this could take a file from under another process. */
static void
sweep_once (SpStore *self)
{
  static const char *const subfolders[] = { ".", "boards", "replays" };

  for (gsize i = 0; i < G_N_ELEMENTS (subfolders) && !self->is_swept; i++)
    {
      g_autofree char *folder = g_build_filename (self->folder.path, subfolders[i], NULL);

      sp_sweep_temporary_files (folder);
    }
  self->is_swept = TRUE;
}

/* @change is NULL to save only what waits. */
SpOutcome *
sp_store_commit (SpStore *self, const SpChange *change)
{
  SpFolder *folder = &self->folder;
  g_autoptr (GError) error = NULL;
  SpFolderLock *lock = folder->read_only ? NULL : sp_folder_lock_take (folder->path, &error);
  SpOutcome *outcome = NULL;
  gboolean may_write;

  folder->is_changing = TRUE;
  refresh (self);
  may_write = lock != NULL && sp_save_file_is_writable (folder->file);
  if (may_write)
    sweep_once (self);

  /* The profile on disk still lists the old runs that were let go after it was written. */
  if (may_write && !sp_store_has_unsaved_changes (self))
    sp_folder_write_boards (folder);
  if (change != NULL)
    {
      g_ptr_array_add (self->waiting, g_memdup2 (change, sizeof *change));
      outcome = apply_change (self, change);
    }
  if (may_write && sp_folder_save (folder, &error))
    {
      g_ptr_array_set_size (self->waiting, 0);
      sp_folder_write_boards (folder);
    }
  if (error != NULL)
    sp_folder_report_failure (folder, folder->file->path, error);
  folder->is_changing = FALSE;
  g_clear_pointer (&lock, sp_folder_lock_release);
  announce (self);
  return outcome;
}

gboolean
sp_store_sync (SpStore *self)
{
  gboolean changed = refresh (self);

  if (sp_store_has_unsaved_changes (self) || sp_save_file_needs_repair (self->folder.file))
    sp_store_commit (self, NULL);
  else if (changed)
    announce (self);
  return !sp_store_has_unsaved_changes (self);
}

gboolean
sp_store_has_unsaved_changes (SpStore *self)
{
  return self->waiting->len > 0;
}

const char *
sp_store_get_saving_fault (SpStore *self)
{
  return sp_store_has_unsaved_changes (self) && self->folder.file->state != SP_SAVE_TOO_NEW
             ? self->folder.last_failure
             : NULL;
}

const GPtrArray *
sp_store_get_notices (SpStore *self)
{
  return self->folder.notices;
}

void
sp_store_dismiss_notices (SpStore *self)
{
  sp_folder_remove_notices (&self->folder, SP_NOTICE_RESTORED);
  sp_folder_remove_notices (&self->folder, SP_NOTICE_DAMAGED);
  announce (self);
}

static SpStore *
open_store (const char *folder, gboolean read_only)
{
  SpStore *self = g_object_new (SP_TYPE_STORE, NULL);

  self->folder = (SpFolder){ g_canonicalize_filename (folder, NULL), read_only,
                             .on_notice = announce_when_idle, .owner = self };
  sp_folder_open (&self->folder);
  if (sp_save_file_needs_repair (self->folder.file))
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
sp_store_finalize (GObject *object)
{
  SpStore *self = SP_STORE (object);

  g_clear_handle_id (&self->announce_source, g_source_remove);
  g_ptr_array_unref (self->waiting);
  sp_folder_close (&self->folder);

  G_OBJECT_CLASS (sp_store_parent_class)->finalize (object);
}

static void
sp_store_class_init (SpStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_store_finalize;

  changed_signal = g_signal_new ("changed", SP_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sp_store_init (SpStore *self)
{
  self->waiting = g_ptr_array_new_with_free_func (free_change);
}
