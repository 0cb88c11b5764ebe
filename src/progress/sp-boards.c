#include "progress/sp-boards.h"

#include "codec/sp-rules-codec.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* A digest, since an id is a player's text. */
char *
sp_make_board_name (const char *id, const char *fingerprint, gboolean assisted)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);

  return g_strdup_printf ("%.16s-%s%s", digest, fingerprint, assisted ? "-assisted" : "");
}

static int
compare_scores (gconstpointer first, gconstpointer second, gpointer board_kind)
{
  const SpScore *a = *(SpScore *const *) first;
  const SpScore *b = *(SpScore *const *) second;
  SpKind kind = *(SpKind *) board_kind;
  int order = kind != SP_KIND_ARCADE ? COMPARE (b->won, a->won) : 0;

  if (order == 0 && a->won && kind == SP_KIND_TRIAL)
    order = COMPARE (a->time_us, b->time_us);
  if (order == 0 && a->won && kind != SP_KIND_ARCADE)
    order = COMPARE (a->ticks, b->ticks);
  return order != 0 ? order : COMPARE (b->score, a->score);
}

static SpSaveFile *
open_board (SpFolder *folder, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/boards/%s.json", folder->path, name);
  SpSaveFile *file = sp_save_file_open (path, &sp_saved_board_form);

  sp_folder_report_file (folder, file);
  if (sp_save_file_needs_repair (file) && !folder->read_only && !folder->is_changing)
    {
      g_autoptr (SpFolderLock) lock = sp_folder_lock_take (folder->path, NULL);

      sp_save_file_refresh (file);
      if (lock != NULL)
        sp_save_file_write (file, NULL);
    }
  return file;
}

/* The sort is stable and takes the runs in the order of filing, which is what settles a tie. */
static GPtrArray *
add_recent_runs (SpSavedBoard *board, const char *name, const GPtrArray *recent)
{
  const char *kind_nick = NULL;
  SpKind kind;

  for (guint i = 0; i < recent->len; i++)
    {
      SpScore *run = recent->pdata[i];
      SpScore *stored = sp_scores_find (board->scores, run->run_id);

      if (g_strcmp0 (run->board, name) != 0)
        continue;
      if (stored == NULL)
        g_ptr_array_add (board->scores, g_rc_box_acquire (run));
      else /* the name is all that can change */
        sp_score_set_name (stored, run->name);
    }

  for (guint i = 0; i < board->scores->len && kind_nick == NULL; i++)
    kind_nick = ((SpScore *) board->scores->pdata[i])->kind_nick;
  if (kind_nick == NULL || !sp_kind_from_nick (kind_nick, &kind))
    kind = SP_KIND_ARCADE;
  g_ptr_array_sort_with_data (board->scores, compare_scores, &kind);
  return board->scores;
}

GPtrArray *
sp_folder_read_board (SpFolder *folder, const char *name)
{
  g_autoptr (SpSaveFile) file = open_board (folder, name);

  return g_ptr_array_ref (add_recent_runs (file->record, name, folder->profile->recent));
}

/* Returns the scores that the file now has, or NULL if it could not be written. */
static GPtrArray *
write_board (SpFolder *folder, const char *name)
{
  g_autoptr (SpSaveFile) file = open_board (folder, name);
  g_autoptr (GPtrArray) dropped = g_ptr_array_new_with_free_func (sp_record_unref);
  GPtrArray *scores = add_recent_runs (file->record, name, folder->profile->recent);

  while (scores->len > SP_BOARD_SIZE)
    g_ptr_array_add (dropped, g_ptr_array_steal_index (scores, scores->len - 1));
  if (!sp_save_file_write (file, NULL))
    return NULL;

  for (guint i = 0; i < dropped->len; i++)
    {
      const SpScore *score = dropped->pdata[i];

      if (sp_scores_find (folder->profile->recent, score->run_id) == NULL)
        sp_folder_delete_replay (folder, score->run_id);
    }
  return g_ptr_array_ref (scores);
}

void
sp_folder_write_boards (SpFolder *folder)
{
  GPtrArray *recent = folder->profile->recent;
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, folder->boards_to_write);
  for (; g_hash_table_iter_next (&iter, &name, NULL); g_hash_table_iter_remove (&iter))
    {
      GPtrArray *best = write_board (folder, name);

      g_clear_pointer (&best, g_ptr_array_unref);
    }

  /* An old run stays in the profile on disk until the next save, so it may come here twice. */
  for (guint i = MAX (recent->len, SP_RECENT_RUNS) - SP_RECENT_RUNS; i-- > 0;)
    {
      const SpScore *run = recent->pdata[i];
      g_autoptr (GPtrArray) best =
          sp_is_plain_name (run->board) ? write_board (folder, run->board) : g_ptr_array_new ();

      if (best == NULL)
        continue;
      if (sp_scores_find (best, run->run_id) == NULL)
        sp_folder_delete_replay (folder, run->run_id);
      g_ptr_array_remove_index (recent, i);
    }
}
