#include "codec/sp-rules-codec.h"
#include "progress/sp-store-private.h"

#define BOARD_SUFFIX ".json"

static const SpForm board_form[] = {
  { "scores", SP_FORM_ARRAY, .inner = &sp_score_form },
  { 0 },
};

/* Digests, since an id is a player's text. The boards of one id share the first half. */
static char *
make_board_prefix (const char *id)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);

  return g_strdup_printf ("%.16s-", digest);
}

static char *
make_board_name (const char *id, const char *fingerprint, gboolean assisted)
{
  g_autofree char *prefix = make_board_prefix (id);

  return g_strconcat (prefix, fingerprint, assisted ? "-assisted" : "", NULL);
}

static JsonArray *
get_recent (SpStore *self)
{
  return sp_member_get_array (self->profile->root, "recent");
}

/* NULL for a run that is not ranked. */
static const char *
get_board_name (JsonArray *runs, guint index)
{
  const char *name = sp_member_get_text (json_array_get_object_element (runs, index), "board");

  return sp_is_plain_name (name) ? name : NULL;
}

static SpSaveFile *
open_board (SpStore *self, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/boards/%s" BOARD_SUFFIX, self->folder, name);
  SpSaveFile *file = sp_save_file_open (path, board_form);

  sp_store_report_file (self, file);
  if (sp_save_file_needs_repair (file) && !self->read_only && !self->is_changing)
    {
      g_autoptr (SpFolderLock) lock = sp_folder_lock_take (self->folder, NULL);

      sp_save_file_refresh (file);
      if (lock != NULL)
        sp_save_file_write (file, NULL);
    }
  return file;
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer kind)
{
  return sp_score_compare_json (*(JsonObject *const *) a, *(JsonObject *const *) b,
                                *(SpKind *) kind);
}

/* Of JsonObject, best first: the file's entries and the recent runs, however many that makes. The
 * sort is stable and takes them in the order of filing, which is what settles a tie. */
static GPtrArray *
merge_entries (SpStore *self, const char *name, const SpSaveFile *file)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  JsonArray *stored = sp_member_get_array (file->root, "scores");
  JsonArray *recent = get_recent (self);
  const char *kind_nick = NULL;
  SpKind kind;

  for (guint i = 0; i < sp_array_get_length (stored); i++)
    g_ptr_array_add (entries, json_object_ref (json_array_get_object_element (stored, i)));
  for (guint i = 0; i < sp_array_get_length (recent); i++)
    if (g_strcmp0 (get_board_name (recent, i), name) == 0)
      {
        JsonObject *run = json_array_get_object_element (recent, i);
        int index = sp_array_find_id (stored, sp_member_get_text (run, "id"));

        /* The profile has the last word on a name; the rest of an entry never changes. */
        if (index >= 0)
          sp_member_set_text (entries->pdata[index], "name", sp_member_get_text (run, "name"));
        else
          g_ptr_array_add (entries, json_object_ref (run));
      }

  for (guint i = 0; i < entries->len && kind_nick == NULL; i++)
    kind_nick = sp_member_get_text (entries->pdata[i], "kind");
  if (kind_nick == NULL || !sp_kind_from_nick (kind_nick, &kind))
    kind = SP_KIND_ARCADE;
  g_ptr_array_sort_with_data (entries, compare_entries, &kind);
  return entries;
}

guint
sp_store_rank_run (SpStore *self, JsonObject *run)
{
  g_autofree char *name = make_board_name (sp_member_get_text (run, "difficulty"),
                                           sp_member_get_text (run, "fingerprint"),
                                           sp_member_get_flag (run, "assisted"));
  g_autoptr (SpSaveFile) file = open_board (self, name);
  g_autoptr (GPtrArray) entries = NULL;
  guint index;

  sp_member_set_text (run, "board", name);
  entries = merge_entries (self, name, file);
  g_hash_table_add (self->boards_to_settle, g_steal_pointer (&name));
  return g_ptr_array_find (entries, run, &index) && index < SP_BOARD_SIZE ? index + 1 : 0;
}

/* Returns the entries that the file now has, or NULL if it could not be written. */
static JsonArray *
settle_board (SpStore *self, const char *name)
{
  g_autoptr (SpSaveFile) file = open_board (self, name);
  g_autoptr (GPtrArray) entries = merge_entries (self, name, file);
  g_autoptr (JsonArray) best = json_array_new ();

  for (guint i = 0; i < MIN (entries->len, SP_BOARD_SIZE); i++)
    json_array_add_object_element (best, json_object_ref (entries->pdata[i]));
  json_object_set_array_member (file->root, "scores", json_array_ref (best));
  if (!sp_save_file_write (file, NULL))
    return NULL;

  for (guint i = SP_BOARD_SIZE; i < entries->len; i++)
    {
      const char *id = sp_member_get_text (entries->pdata[i], "id");

      if (sp_array_find_id (get_recent (self), id) < 0)
        sp_store_delete_replay (self, id);
    }
  return g_steal_pointer (&best);
}

/* It leaves the profile on disk with the next save, and until then is retired again if need be. */
static void
retire_run (SpStore *self, JsonArray *recent, guint index)
{
  const char *name = get_board_name (recent, index);
  const char *id = sp_member_get_text (json_array_get_object_element (recent, index), "id");
  g_autoptr (JsonArray) best = name != NULL ? settle_board (self, name) : json_array_new ();

  if (best == NULL)
    return;
  if (sp_array_find_id (best, id) < 0)
    sp_store_delete_replay (self, id);
  json_array_remove_element (recent, index);
}

void
sp_store_settle_boards (SpStore *self)
{
  JsonArray *recent = get_recent (self);
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, self->boards_to_settle);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      JsonArray *best = settle_board (self, name);

      g_clear_pointer (&best, json_array_unref);
    }
  for (guint i = MAX (sp_array_get_length (recent), SP_RECENT_RUNS) - SP_RECENT_RUNS; i-- > 0;)
    retire_run (self, recent, i);
}

static SpLeaderboard *
load_board (SpStore *self, const char *name)
{
  g_autoptr (SpSaveFile) file = open_board (self, name);
  g_autoptr (GPtrArray) entries = merge_entries (self, name, file);
  SpLeaderboard *board;

  if (entries->len == 0)
    return NULL;

  board = g_new0 (SpLeaderboard, 1);
  board->scores = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_score_unref);
  for (guint i = 0; i < MIN (entries->len, SP_BOARD_SIZE); i++)
    {
      SpScore *score = sp_score_new_from_json (self, entries->pdata[i]);

      g_ptr_array_add (board->scores, score);
      if (board->latest == NULL || score->serial > board->latest->serial)
        board->latest = score;
    }
  return board;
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
  g_autofree char *name = make_board_name (rules->id, fingerprint, assisted);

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
  g_autofree char *path = g_build_filename (self->folder, "boards", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  JsonArray *recent = get_recent (self);
  const char *file;

  while (folder != NULL && (file = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (file, BOARD_SUFFIX)
        || g_str_has_suffix (file, BOARD_SUFFIX SP_SPARE_SUFFIX))
      g_hash_table_add (names, g_strndup (file, strcspn (file, ".")));
  for (guint i = 0; i < sp_array_get_length (recent); i++)
    if (get_board_name (recent, i) != NULL)
      g_hash_table_add (names, g_strdup (get_board_name (recent, i)));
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

GPtrArray *
sp_store_list_leaderboards (SpStore *self, const char *id)
{
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_leaderboard_free);
  g_autofree char *prefix = id != NULL ? make_board_prefix (id) : g_strdup ("");
  g_autoptr (GHashTable) names = find_board_names (self);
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
