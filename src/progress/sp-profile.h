/* What profile.json and a leaderboard's file hold, as records. docs/files.md describes each key.
 *
 * Keywords stay text here, so that one from a later release survives a save.
 */

#pragma once

#include "content/sp-facts.h"
#include "engine/sp-game.h"
#include "progress/sp-rewards.h"
#include "json/sp-record.h"

#define SP_BOARD_SIZE 10
#define SP_RECENT_RUNS 50
#define SP_HISTORY_LENGTH 100
#define SP_MAX_HISTORIES 16
#define SP_JOURNAL_LENGTH 200

typedef enum
{
  SP_JOURNAL_WIN,
  SP_JOURNAL_LOSS,
  SP_JOURNAL_MATCH,
  SP_JOURNAL_XP,
  SP_JOURNAL_PLAYER_LEVEL,
  SP_JOURNAL_PRESTIGE,
  SP_JOURNAL_FISHING,
  SP_JOURNAL_MEDAL,
  SP_JOURNAL_ACHIEVEMENT,
  SP_JOURNAL_THEME,
  SP_JOURNAL_SNAKE_STYLE,
} SpJournalType;

/* Tables by id. They are used only through the functions below. */
typedef struct
{
  JsonObject *by_id;
} SpCounts;
typedef struct
{
  JsonObject *by_id;
} SpMedals;

/* Achievements; or themes, and the snake's colours and patterns. */
typedef struct
{
  JsonObject *dates;
  SpCounts nearest; /* that one run has come to each that is still locked */
} SpUnlocks;

/* One run, among the recent ones or on a leaderboard. */
typedef struct
{
  SpRecord record;
  char *run_id;
  guint64 serial;        /* its place in the order of filing */
  char *difficulty;      /* the id of its rules; NULL if it has none, which is shown as a dash */
  char *difficulty_name; /* at the time; NULL likewise */
  char *kind_nick, *cause_nick, *fingerprint, *name;
  gboolean modified, assisted, won;
  GDateTime *date;
  guint score, length, ticks;
  guint64 time_us; /* 0 without a clock */
  char *board;     /* NULL for a run that is not ranked */

  /* Set only in those that sp-leaderboards.h hands out. */
  SpKind kind;
  SpCause cause;
  char *replay_path; /* or NULL */
} SpScore;

typedef struct
{
  SpRecord record;
  GPtrArray *scores; /* of SpScore, best first */
} SpSavedBoard;

typedef struct
{
  SpRecord record;
  char *id, *mode;
  guint streak, first_day;
  gboolean unranked;
  gboolean hinted;
  GArray *seats;
} SpSavedRun;

typedef struct
{
  SpRecord record;
  char *id, *name;
  gboolean modified;
  GArray *times, *scores;
} SpSavedHistory;

typedef struct
{
  SpRecord record;
  char *type, *name;
  guint64 time, number;
} SpSavedEvent;

/* Totals over ranked runs. A field that conditions can ask about has the name of their key. */
typedef struct
{
  SpRecord record;
  guint64 runs, wins, total_score, total_eaten, total_ticks, total_portals, total_ms, longest;
  guint64 days_played, last_day, challenges_won, silver_medals, gold_medals, best_streak;
  guint64 matches, matches_won, ghosts_beaten, rewinds, replays_watched, levels_saved;
  SpCounts total_ate, wins_of, deaths_by;
  SpMedals medals;
} SpTally;

typedef struct
{
  SpRecord record;
  SpMedals medals;
  guint64 won, last_day, streak, best_streak;
  guint64 previous_last_day, previous_streak; /* which a suspended run may yet join to this one */
} SpDailyTally;

typedef struct
{
  SpRecord record;
  SpRanks ranks; /* a new player's level is 0 here; see sp_profile_get_ranks() */
  guint64 serial;
  SpUnlocks achievements, themes;
  SpTally tally;
  SpTally shipped_tally; /* over shipped, unmodified rules alone */
  SpDailyTally daily;
  JsonObject *won_on; /* see sp-wins.h */
  /* Each is oldest first. */
  GPtrArray *recent;    /* of SpScore */
  GPtrArray *suspended; /* of SpSavedRun */
  GPtrArray *histories; /* of SpSavedHistory */
  GPtrArray *journal;   /* of SpSavedEvent */
} SpProfile;

extern const SpForm sp_profile_form, sp_saved_board_form, sp_score_form, sp_saved_run_form,
    sp_saved_history_form;
/* In the order of SpJournalType, ending in NULL. */
extern const char *const sp_journal_nicks[];

SpRanks sp_profile_get_ranks (const SpProfile *profile);
void sp_profile_add_to_journal (SpProfile *profile, SpJournalType type, GDateTime *date,
                                const char *name, guint64 number);
void sp_score_set_name (SpScore *score, const char *name);
/* The entry of this run in a list of SpScore, or NULL. */
SpScore *sp_scores_find (const GPtrArray *scores, const char *run_id);
/* @id is NULL unless the fact is counted by id. */
guint64 sp_tally_get_fact (const SpTally *tally, SpFact fact, const char *id);
/* A challenge by its medal, and a trial, which has none, by its wins. */
gboolean sp_tally_has_won (const SpTally *tally, const SpRules *rules);

guint64 sp_counts_get (SpCounts counts, const char *id);
void sp_counts_add (SpCounts counts, const char *id, guint64 more);

SpMedal sp_medals_get (SpMedals medals, const char *id);
/* Keeps the better medal, and returns the one that was held before. */
SpMedal sp_medals_award (SpMedals medals, const char *id, SpMedal medal);

gboolean sp_unlocks_has (const SpUnlocks *unlocks, const char *id);
/* In seconds since 1970; 0 if that is not known. */
gint64 sp_unlocks_get_time (const SpUnlocks *unlocks, const char *id);
void sp_unlocks_add (SpUnlocks *unlocks, const char *id, GDateTime *date);
guint sp_unlocks_count (const SpUnlocks *unlocks);
/* The ids in the order of unlocking, for the caller to free. */
GStrv sp_unlocks_list (const SpUnlocks *unlocks);
