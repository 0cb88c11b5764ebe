#include "progress/sp-leaderboards.h"

#include "codec/sp-rules-codec.h"
#include "progress/sp-boards.h"
#include "progress/sp-store-private.h"

#include <glib/gstdio.h>

#define LATEST_BOARDS 50

/* Fills in what the file left out. The profile's own entries are copied, since they are saved. */
static SpScore *
prepare_score (SpFolder *folder, SpScore *stored)
{
  SpScore *score = g_ptr_array_find (folder->profile->recent, stored, NULL)
                       ? sp_record_new (&sp_score_form, sp_record_to_json (stored))
                       : g_rc_box_acquire (stored);
  g_autofree char *name = sp_clean_player_name (score->name);

  sp_score_set_name (score, name);
  if (score->difficulty == NULL || *score->difficulty == '\0')
    {
      g_clear_pointer (&score->difficulty, g_free);
      g_clear_pointer (&score->difficulty_name, g_free);
    }
  if (score->difficulty_name == NULL)
    score->difficulty_name = g_strdup (score->difficulty);
  if (score->run_id == NULL)
    score->run_id = g_strdup ("");
  if (score->fingerprint == NULL)
    score->fingerprint = g_strdup ("");
  if (score->date == NULL)
    score->date = g_date_time_new_from_unix_utc (0);
  if (score->kind_nick == NULL || !sp_kind_from_nick (score->kind_nick, &score->kind))
    score->kind = SP_KIND_ARCADE;
  if (score->cause_nick == NULL || !sp_cause_from_nick (score->cause_nick, &score->cause))
    score->cause = SP_CAUSE_NONE;
  score->replay_path = sp_folder_get_replay_path (folder, score->run_id);
  return score;
}

static void
clear_score (gpointer score)
{
  g_free (((SpScore *) score)->replay_path);
  sp_record_clear (score);
}

void
sp_score_unref (SpScore *score)
{
  g_rc_box_release_full (score, clear_score);
}

static SpLeaderboard *
load_board (SpStore *self, const char *name)
{
  g_autoptr (GPtrArray) stored = sp_folder_read_board (&self->folder, name);
  SpLeaderboard *board;

  if (stored->len == 0)
    return NULL;

  board = g_new0 (SpLeaderboard, 1);
  board->scores = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_score_unref);
  for (guint i = 0; i < MIN (stored->len, SP_BOARD_SIZE); i++)
    {
      SpScore *score = prepare_score (&self->folder, stored->pdata[i]);

      g_ptr_array_add (board->scores, score);
      if (board->latest == NULL || score->serial > board->latest->serial)
        board->latest = score;
    }
  return board;
}

SpScore *
sp_score_ref (const SpScore *score)
{
  return g_rc_box_acquire ((SpScore *) score);
}

void
sp_leaderboard_free (SpLeaderboard *board)
{
  g_ptr_array_unref (board->scores);
  g_free (board);
}

SpLeaderboard *
sp_store_get_leaderboard (SpStore *self, const SpRules *rules, gboolean assisted)
{
  g_autofree char *fingerprint = sp_rules_get_fingerprint (rules);
  g_autofree char *name = sp_make_board_name (rules->id, fingerprint, assisted);

  return load_board (self, name);
}

SpScore *
sp_store_get_best (SpStore *self, const SpRules *rules, gboolean assisted)
{
  g_autoptr (SpLeaderboard) board = sp_store_get_leaderboard (self, rules, assisted);

  return board != NULL ? sp_score_ref (board->scores->pdata[0]) : NULL;
}

/* A set: boards that have a file or only its spare copy, and those that so far have neither. */
static GHashTable *
find_board_names (SpStore *self)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = g_build_filename (self->folder.path, "boards", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const GPtrArray *recent = self->folder.profile->recent;
  const char *file;

  while (folder != NULL && (file = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (file, ".json") || g_str_has_suffix (file, ".json" SP_SPARE_SUFFIX))
      g_hash_table_add (names, g_strndup (file, strcspn (file, ".")));
  for (guint i = 0; i < recent->len; i++)
    if (((SpScore *) recent->pdata[i])->board != NULL)
      g_hash_table_add (names, g_strdup (((SpScore *) recent->pdata[i])->board));
  return names;
}

static int
compare_boards (gconstpointer a, gconstpointer b)
{
  const SpScore *first = (*(SpLeaderboard *const *) a)->latest;
  const SpScore *second = (*(SpLeaderboard *const *) b)->latest;
  int by_id = g_strcmp0 (first->difficulty, second->difficulty);

  if (first->kind != second->kind)
    return (int) first->kind - (int) second->kind;
  return by_id != 0 ? by_id : (first->serial < second->serial) - (first->serial > second->serial);
}

/* Those of a set of names that start with @prefix. */
static GPtrArray *
load_boards (SpStore *self, GHashTable *names, const char *prefix)
{
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_leaderboard_free);
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, names);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      SpLeaderboard *board = sp_is_plain_name (name) && g_str_has_prefix (name, prefix)
                                 ? load_board (self, name)
                                 : NULL;

      if (board != NULL)
        g_ptr_array_add (boards, board);
    }
  g_ptr_array_sort (boards, compare_boards);
  return boards;
}

GPtrArray *
sp_store_list_leaderboards (SpStore *self, const char *id)
{
  g_autofree char *prefix = id != NULL ? sp_make_board_name (id, "", FALSE) : g_strdup ("");
  g_autoptr (GHashTable) names = find_board_names (self);

  return load_boards (self, names, prefix);
}

typedef struct
{
  const char *name;
  gint64 time;
} BoardFile;

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const BoardFile *first = a;
  const BoardFile *second = b;

  return (first->time < second->time) - (first->time > second->time);
}

/* A set of the starts that the boards of the menus' entries have. */
static GHashTable *
make_menu_prefixes (const SpCatalog *catalog)
{
  const GPtrArray *lists[] = { sp_catalog_get_difficulties (catalog),
                               sp_catalog_get_challenges (catalog) };
  GHashTable *prefixes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (guint j = 0; j < lists[i]->len; j++)
      g_hash_table_add (prefixes,
                        sp_make_board_name (((SpRules *) lists[i]->pdata[j])->id, "", FALSE));
  return prefixes;
}

/* A board with no file yet is the newest of all. */
static gint64
get_time_written (SpStore *self, const char *name)
{
  g_autofree char *path = g_strconcat (self->folder.path, "/boards/", name, ".json", NULL);
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtime : G_MAXINT64;
}

GPtrArray *
sp_store_list_current_leaderboards (SpStore *self, const SpCatalog *catalog, guint *n_older)
{
  g_autoptr (GHashTable) names = find_board_names (self);
  g_autoptr (GHashTable) prefixes = make_menu_prefixes (catalog);
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (BoardFile));
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, names);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      g_autofree char *prefix = g_strndup (name, strcspn (name, "-") + 1);

      if (sp_is_plain_name (name) && !g_hash_table_contains (prefixes, prefix))
        g_array_append_vals (others, &(BoardFile){ name, get_time_written (self, name) }, 1);
    }

  g_array_sort (others, compare_newest_first);
  *n_older = MAX (others->len, LATEST_BOARDS) - LATEST_BOARDS;
  for (guint i = LATEST_BOARDS; i < others->len; i++)
    g_hash_table_remove (names, g_array_index (others, BoardFile, i).name);
  return load_boards (self, names, "");
}

GPtrArray *
sp_store_list_recent_runs (SpStore *self)
{
  const GPtrArray *recent = self->folder.profile->recent;
  GPtrArray *scores = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_score_unref);

  for (guint i = recent->len; i-- > 0 && scores->len < SP_RECENT_RUNS;)
    g_ptr_array_add (scores, prepare_score (&self->folder, recent->pdata[i]));
  return scores;
}

SpReplay *
sp_store_read_replay (SpStore *self, const SpScore *score, GError **error)
{
  return sp_folder_read_replay (&self->folder, score->run_id, error);
}

SpReplay *
sp_store_load_replay (SpStore *self, const SpScore *score, GError **error)
{
  g_autoptr (SpReplay) replay = sp_store_read_replay (self, score, error);

  return replay != NULL && sp_replay_verify (replay, error) ? g_steal_pointer (&replay) : NULL;
}

static guint
get_place (GHashTable *places, gconstpointer element)
{
  const char *id = (*(SpLeaderboard *const *) element)->latest->difficulty;
  gpointer place;

  return id != NULL && g_hash_table_lookup_extended (places, id, NULL, &place)
             ? GPOINTER_TO_UINT (place)
             : G_MAXINT;
}

static int
compare_by_place (gconstpointer a, gconstpointer b, gpointer places)
{
  return (int) get_place (places, a) - (int) get_place (places, b);
}

void
sp_leaderboards_sort_as_menus (GPtrArray *boards, const SpCatalog *catalog)
{
  const GPtrArray *lists[] = { sp_catalog_get_difficulties (catalog),
                               sp_catalog_get_challenges (catalog) };
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  guint place = 0;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (guint j = 0; j < lists[i]->len; j++)
      g_hash_table_insert (places, ((SpRules *) lists[i]->pdata[j])->id,
                           GUINT_TO_POINTER (place++));
  g_ptr_array_sort_with_data (boards, compare_by_place, places);
}

gboolean
sp_score_has_earlier_rules (const SpScore *score, const SpCatalog *catalog)
{
  const SpRules *rules =
      score->difficulty != NULL ? sp_catalog_find_rules (catalog, score->difficulty) : NULL;
  g_autofree char *fingerprint = NULL;

  if (rules == NULL
      || (!score->modified && sp_catalog_get_origin (catalog, rules) != SP_ORIGIN_PLAYER))
    return FALSE;

  fingerprint = sp_rules_get_fingerprint (rules);
  return g_strcmp0 (fingerprint, score->fingerprint) != 0;
}
