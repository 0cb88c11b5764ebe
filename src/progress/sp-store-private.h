/* What the files of progress/ share.
 *
 * Writing profile.json is the one step that makes a change happen. A replay is written before it,
 * and means nothing until the profile names it. A leaderboard is its file together with the
 * profile's recent runs, so copying those into the file afterwards changes nothing that shows.
 */

#pragma once

#include "progress/sp-journal.h"
#include "progress/sp-leaderboards.h"
#include "progress/sp-run-facts.h"
#include "progress/sp-save-file.h"

struct _SpStore
{
  GObject parent_instance;

  char *folder;
  gboolean read_only;
  gboolean is_changing;
  gboolean is_swept;
  SpSaveFile *profile; /* with the waiting changes applied */
  GPtrArray *notices;
  guint announce_source;

  GPtrArray *waiting; /* of SpChange */
  /* What the waiting changes need besides the profile. */
  GHashTable *replays_to_write;  /* from a run's id to its SpReplay */
  GHashTable *replays_to_delete; /* a set of ids */
  GHashTable *boards_to_settle;  /* a set of names */
};

/* A change is kept until it is saved, and is applied again if another process saves first. */
typedef struct _SpChange SpChange;

struct _SpChange
{
  void (*apply) (SpStore *store, const SpChange *change, SpOutcome *outcome);
  SpCatalog *catalog;
  SpReplay *replay;
  SpOrigin origin; /* of the replay's rules; a deed counts as shipped */
  SpRunFacts *facts;
  GDateTime *date;
  char *run_id;
  char *name;
  char *continues;
  SpRunContext context; /* without its own "continues"; owns its ghost */
  SpFact deed;
};

/* sp-store.c */
/* @context may be NULL. */
void sp_change_set_context (SpChange *change, const SpRunContext *context);
/* Takes over what the change points to. */
SpOutcome *sp_store_commit (SpStore *self, const SpChange *change);
/* Emits "changed". */
void sp_store_announce (SpStore *self);
char *sp_make_run_id (GDateTime *date);
/* Whether an id or a board's name from a file is fit to be part of a path. */
gboolean sp_is_plain_name (const char *name);
/* NULL unless the id is a plain name. */
char *sp_store_get_replay_path (SpStore *self, const char *run_id);
SpReplay *sp_store_load_replay_by_id (SpStore *self, const char *run_id, GError **error);
void sp_store_delete_replay (SpStore *self, const char *run_id);

/* sp-notices.c */
void sp_notice_free (SpNotice *notice);
/* Takes @message. */
void sp_store_add_notice (SpStore *self, SpNoticeType type, const char *path, char *message);
void sp_store_remove_notices (SpStore *self, SpNoticeType type);
void sp_store_report_failure (SpStore *self, const char *path, const GError *error);
void sp_store_report_file (SpStore *self, const SpSaveFile *file);

/* sp-scores.c */
extern const SpForm sp_score_form;
SpScore *sp_score_new_from_json (SpStore *store, JsonObject *object);
void sp_score_write_json (JsonObject *object, const SpReplay *replay, SpOrigin origin);
/* Of two entries of a board of this kind, the better comes first. */
int sp_score_compare_json (JsonObject *a, JsonObject *b, SpKind kind);
/* The index of the object with this "id", or -1. */
int sp_array_find_id (JsonArray *array, const char *id);

/* sp-leaderboards.c */
/* Puts a recent run on its board, and returns its rank or 0. */
guint sp_store_rank_run (SpStore *self, JsonObject *run);
/* With the lock held and the profile saved: brings the boards' files up to date, and lets go of old
 * runs and their replays. What fails is tried again later. */
void sp_store_settle_boards (SpStore *self);

/* sp-suspended.c */
extern const SpForm sp_suspended_form;
/* FALSE if there was no such run. */
gboolean sp_store_remove_suspended (SpStore *self, const char *id);

/* sp-standing.c */
SpRanks sp_profile_get_ranks (JsonObject *profile);
/* The counters for all rules, or for shipped and unmodified ones alone. May be NULL. */
JsonObject *sp_profile_get_tally (JsonObject *profile, gboolean shipped_only);
JsonObject *sp_profile_ensure_tally (JsonObject *profile, gboolean shipped_only);
void sp_tally_add (JsonObject *tally, const char *key, guint64 more);
void sp_tally_raise (JsonObject *tally, const char *key, guint64 value);
/* A tally keeps a fact under the key that conditions use for it. */
void sp_tally_add_fact (JsonObject *tally, SpFact fact, guint64 more);
guint64 sp_tally_get_fact (JsonObject *tally, SpFact fact);
/* Of the day in its own time zone, as g_date_get_julian() counts. */
guint32 sp_date_get_day_number (GDateTime *date);
/* FALSE for a challenge of the player's that only has such an id. */
gboolean sp_rules_are_daily (const SpRules *rules, const SpCatalog *catalog);
/* As sp_catalog_get_origin(), but it knows of daily challenges and matches. */
SpOrigin sp_rules_get_origin (const SpRules *rules, const SpCatalog *catalog);

/* Returns the medal that was held before. */
SpMedal sp_profile_note_challenge_won (JsonObject *profile, const SpChange *change, SpMedal medal,
                                       gboolean *is_first_win);
guint sp_profile_get_category_percent (JsonObject *profile, const SpCatalog *catalog,
                                       const char *category, gboolean shipped_only);

/* sp-unlocks.c */
/* Awards what the change has earned, and notes it in the outcome and the journal. */
void sp_profile_unlock (JsonObject *profile, const SpChange *change, SpOutcome *outcome);

/* sp-statistics.c */
extern const SpForm sp_history_form;
void sp_profile_count_run (JsonObject *profile, const SpChange *change);

/* sp-journal.c */
extern const SpForm sp_journal_form;
void sp_profile_add_to_journal (JsonObject *profile, SpJournalType type, GDateTime *date,
                                const char *name, guint64 number);
