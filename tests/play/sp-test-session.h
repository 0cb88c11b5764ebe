/* A session with small content of its own, a fresh store and a clock that only the test moves. */

#pragma once

#include "play/sp-session.h"
#include "support/sp-test-board.h"
#include "support/sp-test-files.h"

#define MS G_TIME_SPAN_MILLISECOND

typedef struct
{
  char *content;
  char *data;
  SpStore *store;
  SpSession *session;
  gint64 now;
  guint n_finished;
} Play;

/* Its content has
 *   "loop": arcade on a wrapping row that is safe for ever, at 8 moves a second;
 *   "dash": a trial that is won by going straight on for 2 ticks of 100 ms;
 *   "first", "second", "third": challenges that are won by going straight on for 2 such ticks;
 *   "puzzle": a challenge with no clock, won by R R D, and lost by R D;
 *   "pit": an arena of four in which, if nobody turns, the first snake outlives the rest. */
void play_add (const char *path, void (*test) (Play *play, gconstpointer data));

/* Starts the program again on the same folders. */
void play_relaunch (Play *play);
/* Checks the run that the store kept last, and goes on with it. FALSE if there is none. */
gboolean play_continue (Play *play);
/* Lays this text over the content, as when the player saves a file. */
void play_edit (Play *play, const char *text);

void play_start (Play *play, const char *id);
/* Starts a challenge "test" with no clock, whose goal is to clear @map. On that, "a" is food, "i"
 * ice, "s" spikes, and u d l r are arrows. @more has further keys of the challenge, or is NULL. */
void play_start_puzzle (Play *play, const char *map, const char *more);
/* The same under gravity, where the goal is also to leave. */
void play_start_gravity (Play *play, const char *map);
void play_click (Play *play, SpDirection way);
/* U D L R steer; " " starts, "p" pauses, "e" is Esc, "r" retries, "!" restarts, "z" undoes, "?"
 * asks for a hint, ">" and "<" choose a snake, and "x" is any other key. Returns whether the last
 * was taken. */
gboolean play_press (Play *play, const char *keys);
/* Moves the clock on, waking the session at each of its deadlines. */
void play_wait (Play *play, gint64 span);

const SpGame *play_game (Play *play);
/* "SCREEN PHASE ID" as GetState has them, with "-" for null. */
char *play_where (Play *play);

#define assert_at(play, expected)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *where = play_where (play);                                                    \
    g_assert_cmpstr (where, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END
