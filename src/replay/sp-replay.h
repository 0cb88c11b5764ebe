/* A recorded run or match, with its own rules. Immutable, and safe to share between threads.
 *
 * Anyone may read the fields. Playing its turns gives its results, if it comes from a recorder or
 * has been verified. Only sp_replay_read() gives one that has not.
 */

#pragma once

#include "codec/sp-checking.h"
#include "engine/sp-game.h"

#define SP_REPLAY_MAX_ROUNDS 100
#define SP_REPLAY_MAX_TICKS 1000000000 /* in all rounds: half a year at the top speed */
#define SP_MAX_NAME_LENGTH 40          /* in characters */

#define SP_REPLAY_ERROR (sp_replay_error_quark ())

typedef enum
{
  SP_REPLAY_ERROR_INVALID,
  SP_REPLAY_ERROR_TOO_NEW,
  SP_REPLAY_ERROR_LIMIT,
  SP_REPLAY_ERROR_FALSE, /* its turns do not lead to its result */
} SpReplayError;

typedef struct
{
  guint tick; /* the one that took it, from 1 */
  guint8 snake;
  guint8 direction;
} SpTurn;

typedef struct
{
  guint score;
  guint length;
  guint eaten;
} SpSnakeResult;

typedef struct
{
  SpStatus status; /* SP_STATUS_PLAYING for a run that is unfinished */
  SpCause cause;
  int winner;
  guint ticks;
  guint64 elapsed_us;
  SpSnakeResult snakes[SP_MAX_PLAYERS];
} SpResult;

typedef struct
{
  guint32 seed;
  GArray *turns; /* of SpTurn, by tick */
  SpResult result;
} SpRound;

typedef struct
{
  SpRules *rules; /* with the id and the kind */
  SpAssists assists;
  guint n_snakes;
  char *players[SP_MAX_PLAYERS]; /* a name, which may be empty, for each snake */
  GDateTime *date;               /* in the player's time zone */
  SpRound *rounds;               /* one, unless it is a match */
  guint n_rounds;
} SpReplay;

GQuark sp_replay_error_quark (void);

SpReplay *sp_replay_ref (const SpReplay *replay);
void sp_replay_unref (SpReplay *replay);
/* The same, but for the name of the first player. */
SpReplay *sp_replay_copy_renamed (const SpReplay *replay, const char *name);

/* That of the last round. */
const SpResult *sp_replay_get_result (const SpReplay *replay);
/* These are over all rounds. */
guint sp_replay_count_ticks (const SpReplay *replay);
guint sp_replay_count_wins (const SpReplay *replay, guint snake);
/* The snake that won more rounds than any other, or -1. */
int sp_replay_get_winner (const SpReplay *replay);

/* Plays the game's next tick with the recorded turns. FALSE if one of them cannot be taken. */
gboolean sp_round_play_tick (const SpRound *round, SpGame *game);

/* A line is as in engine/sp-line.h. This is the first player's, in the
 * last round. */
char *sp_replay_get_moves (const SpReplay *replay);
/* Plays a line, with no assists and no name, until it or the run ends. */
SpReplay *sp_replay_new_from_moves (const SpRules *rules, guint32 seed, const char *moves,
                                    GDateTime *date);

/* These take untrusted input, and refuse with the reason whatever is broken, too large or too new.
 * Messages do not name the file. This one is quick, and its replay must be verified before use. */
SpReplay *sp_replay_read (const char *path, GError **error);
/* These verify it too, however long that takes. */
SpReplay *sp_replay_load (const char *path, GError **error);
SpReplay *sp_replay_parse (const char *data, gsize length, GError **error);
/* Plays it and compares the results. */
gboolean sp_replay_verify (const SpReplay *replay, GError **error);
/* The same, and returns the game as its last round ends. @checking may be NULL. */
SpGame *sp_replay_play_through (const SpReplay *replay, SpChecking *checking, GError **error);

char *sp_replay_to_string (const SpReplay *replay);
gboolean sp_replay_save (const SpReplay *replay, const char *path, GError **error);

/* Whether a file says that it is a replay, as opposed to content. It may still be a broken one. */
gboolean sp_file_is_replay (const char *path);

/* A player's name as it is stored: valid, on one line, trimmed and not too long. Takes NULL. */
char *sp_clean_player_name (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpReplay, sp_replay_unref)
