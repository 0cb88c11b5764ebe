/* The state of a run, and the tick that advances it.
 *
 * Anyone may read the fields; only the functions here change them. The same rules, seed, assists
 * and turns give the same game everywhere. Nothing allocates after sp_game_new().
 */

#pragma once

#include "engine/sp-board.h"
#include "engine/sp-random.h"
#include "engine/sp-snake.h"

typedef enum
{
  SP_STATUS_PLAYING,
  SP_STATUS_WON,
  SP_STATUS_LOST,
  SP_STATUS_DRAW,
} SpStatus;

typedef enum
{
  SP_ASSIST_NONE = 0,
  SP_ASSIST_HALF_SPEED = 1 << 0,
  SP_ASSIST_LONG_TIMERS = 1 << 1, /* food lasts twice as long */
  SP_ASSIST_TWO_KEYS = 1 << 2,    /* changes the keys, not the tick */
  SP_ASSIST_ON_KEY = 1 << 3,      /* as speed.on_key */
} SpAssists;

typedef enum
{
  SP_FOOD_PLACED,  /* by the map */
  SP_FOOD_COUNTED, /* to keep up a count */
  SP_FOOD_SPECIAL, /* by chance */
} SpFoodOrigin;

typedef struct
{
  SpCell cell;
  guint16 type; /* an index in the rules' foods */
  SpFoodOrigin origin;
  guint born_tick;
  guint last_tick; /* the last on which it can be eaten, or SP_UNLIMITED */
} SpFood;

typedef enum
{
  SP_EVENT_TURNED,
  SP_EVENT_ATE,
  SP_EVENT_DIED,
  SP_EVENT_SPECIAL_APPEARED,
  SP_EVENT_EXIT_OPENED,
} SpEventType;

typedef struct
{
  SpEventType type;
  guint snake;
  SpCell cell;
  guint food_type;     /* ATE, SPECIAL_APPEARED */
  gint64 points;       /* ATE: the change in score */
  guint segments_lost; /* ATE */
} SpEvent;

/* Each snake can turn, eat and die in one tick; the board has two events of its own. */
#define SP_MAX_EVENTS (3 * SP_MAX_SNAKES + 2)

typedef struct
{
  guint16 segments; /* on this cell; over 1 only after a snake passed through itself */
  guint16 food;     /* 1 + an index in the game's foods, or 0 */
  guint8 snake;     /* whose segments they are */
} SpOccupancy;

typedef struct _SpSpawnScratch SpSpawnScratch;

typedef struct
{
  SpRules *rules;
  SpBoard *board;
  guint32 seed;
  SpAssists assists;

  guint tick;
  guint64 elapsed_us; /* game time; stays 0 without a clock */
  SpStatus status;
  SpCause cause;
  int winner; /* a snake's index, or -1 */
  SpRandom random;

  SpSnake snakes[SP_MAX_SNAKES];
  guint n_snakes;
  SpFood *foods; /* in no particular order, which play does not depend on */
  guint n_foods;
  guint n_placed_good;      /* good food that the map placed */
  guint n_placed_good_left; /* and how much of it is uneaten */

  SpEvent events[SP_MAX_EVENTS]; /* of the last tick */
  guint n_events;

  /* Follows from the fields above, and is kept up so that a tick never has to search. */
  SpOccupancy *cells;
  SpCellWord *free_cells; /* reachable floor with neither snake nor food */
  guint n_covered;        /* cells under a snake */
  guint *n_counted;       /* for each type of food, those with SP_FOOD_COUNTED */
  guint n_missing;        /* what all counts together are short of */
  gboolean has_special;
  guint next_expiry_tick;
  guint next_interval_us;
  SpSpawnScratch *scratch;
} SpGame;

SpGame *sp_game_new (const SpRules *rules, guint32 seed, SpAssists assists);
SpGame *sp_game_copy (const SpGame *game);
/* Makes @game the same as @source, of which it is a copy, without allocating. */
void sp_game_assign (SpGame *game, const SpGame *source);
void sp_game_free (SpGame *game);

/* Queues a turn. FALSE if the key is dropped. */
gboolean sp_game_steer (SpGame *game, guint snake, SpDirection direction);
void sp_game_clear_turns (SpGame *game);

/* Plays one tick and lists what happened in the game's events. Does nothing once the run is over.
 */
void sp_game_tick (SpGame *game);
/* Gives up a run that is still playing: it is lost, or drawn if there are several snakes. */
void sp_game_forfeit (SpGame *game);

gboolean sp_game_has_clock (const SpGame *game);
/* The length of the next tick, or 0 without a clock. */
guint sp_game_get_interval_us (const SpGame *game);

/* The food on this cell, or NULL. */
const SpFood *sp_game_get_food_at (const SpGame *game, SpCell cell);
/* SP_UNLIMITED for food that stays. */
guint sp_game_get_food_ticks_left (const SpGame *game, const SpFood *food);
/* Whether a food that is about to expire is in the dark half of its blink. */
gboolean sp_game_food_is_blinked_off (const SpGame *game, const SpFood *food);
/* Whether it has under a quarter of its lifetime left. */
gboolean sp_game_food_is_expiring (const SpGame *game, const SpFood *food);

/* For how many more ticks the effect works. */
guint sp_game_get_effect_ticks_left (const SpGame *game, guint snake, SpEffect effect);
/* Whether this snake would win by entering the exit on the next tick. */
gboolean sp_game_exit_is_open (const SpGame *game, guint snake);

typedef struct
{
  guint points;
  guint segments;
  gboolean fatal;
} SpFoodCost;

/* What this food would take from the snake if it were eaten on the next tick. */
SpFoodCost sp_game_get_food_cost (const SpGame *game, guint snake, const SpFoodType *food);

/* "playing", "won", "lost" or "draw". */
const char *sp_status_to_nick (SpStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGame, sp_game_free)
