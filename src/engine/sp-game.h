/* The state of a run, and the tick that advances it.
 *
 * Anyone may read the fields; only the functions here change them. The same rules, seed, assists
 * and turns give the same game everywhere. Nothing allocates after sp_game_new().
 */

#pragma once

#include "engine/sp-board.h"
#include "engine/sp-random.h"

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
  SP_FOOD_EXTRA,   /* by a twist */
} SpFoodOrigin;

#define SP_N_FOOD_MARKS 8

/* What twists have made of a food. Zero is nothing. */
typedef union
{
  struct
  {
    guint16 number;  /* in-order: from 1 */
    guint16 pair;    /* wormholes: from 1, the same for both */
    guint16 twin;    /* wormholes: 1 + the other's cell */
    guint16 key;     /* locks: 1 + the cell of its key, while it is locked */
    guint16 shields; /* shields: a bit for each SpDirection, for the sides that block */
    guint16 heading; /* wings: from 1, clockwise from up and to the right */
    guint16 grey;    /* dizzy: it is no food, but a trap */
    guint16 hidden;  /* deliveries: it has yet to appear */
  };
  guint16 all[SP_N_FOOD_MARKS];
} SpFoodMarks;

struct _SpFood
{
  SpCell cell;
  guint16 type; /* an index in the rules' foods */
  SpFoodOrigin origin;
  guint born_tick;
  guint last_tick; /* the last on which it can be eaten, or SP_UNLIMITED */
  guint lifetime;
  guint32 seen_by; /* a bit for each twist that has dealt with it, from SP_FIRST_TWIST on */
  SpFoodMarks marks;
};

typedef enum
{
  SP_EVENT_TURNED,
  SP_EVENT_ATE,
  SP_EVENT_DIED,
  SP_EVENT_SPECIAL_APPEARED,
  SP_EVENT_EXIT_OPENED,
  SP_EVENT_MECHANIC,
} SpEventType;

typedef struct
{
  SpEventType type;
  guint snake;
  SpCell cell;
  guint food_type;     /* ATE, SPECIAL_APPEARED */
  gint64 points;       /* ATE: the change in score */
  guint segments_lost; /* ATE */
  const char *name;    /* MECHANIC: such as "door-opened"; also the name of its sound */
} SpEvent;

/* A tick with more than this lists only the first, but always has every turn and death. */
#define SP_MAX_EVENTS 64

typedef struct
{
  guint16 segments; /* on this cell; over 1 only after a snake passed through itself */
  guint16 food;     /* 1 + an index in the game's foods, or 0 */
  guint16 crate;    /* 1 + its number, or 0 */
  guint8 joined;    /* 0, or the same for all cells of a joined crate */
  guint8 snake;     /* the last to have entered */
} SpOccupancy;

/* In reading order. */
typedef struct
{
  SpCell *cells;
  guint count;
} SpCellList;

typedef struct _SpGravityPlay SpGravityPlay;
typedef struct _SpScratch SpScratch;
typedef struct _SpTerrain SpTerrain;

struct _SpGame
{
  SpRules *rules;
  SpBoard *board;
  guint32 seed;
  SpAssists assists;

  guint tick;
  guint64 elapsed_us; /* game time; stays 0 without a clock */
  SpStatus status;
  SpCause cause;
  int winner; /* a player, or -1 */
  SpRandom random;

  guint n_players; /* the first snakes are theirs, one each */
  guint n_snakes;
  SpTile *tiles;          /* as they are now */
  SpMechanicSet in_force; /* none, in a classic game */
  guint walls_tick;       /* the last on which a wall came or went */
  SpFood *foods;          /* in an order on which only twists depend */
  guint n_foods;
  guint n_placed_good;      /* good food that the map placed */
  guint n_placed_good_left; /* and how much of it is uneaten */
  guint n_placed_crates;    /* those that twists add have higher numbers */

  SpGravityPlay *gravity; /* NULL without that twist; see gravity/sp-gravity-play.h */

  SpEvent *events; /* of the last tick */
  guint n_events;

  /* Follows from the fields above, and is kept up so that a tick never has to search. */
  SpOccupancy *cells;
  SpCellWord *floor;      /* reachable floor with neither tile nor crate */
  SpCellWord *free_cells; /* the part of that with neither snake nor food */
  guint n_floor;
  guint n_covered;  /* cells under a snake */
  guint *n_counted; /* for each type of food, those with SP_FOOD_COUNTED */
  guint n_missing;  /* what all counts together are short of */
  gboolean has_special;
  guint next_expiry_tick;
  guint next_interval_us;
  guint pause_us;     /* the part of that which a twist has added */
  SpTerrain *terrain; /* NULL in a classic game */
  SpScratch *scratch;

  SpSnake snakes[SP_MAX_SNAKES]; /* last, so that a copy can leave out those not in use */
};

SpGame *sp_game_new (const SpRules *rules, guint32 seed, SpAssists assists);
SpGame *sp_game_copy (const SpGame *game);
/* Makes @game the same as @source, of which it is a copy, without allocating. */
void sp_game_assign (SpGame *game, const SpGame *source);
void sp_game_free (SpGame *game);

/* Queues the turn that a key asks for. FALSE if the key is dropped. */
gboolean sp_game_steer (SpGame *game, guint snake, SpDirection key);
/* The key that turns a snake this way, which differs only while a twist reverses the keys. */
SpDirection sp_game_get_key (const SpGame *game, guint snake, SpDirection direction);
void sp_game_clear_turns (SpGame *game);

/* Plays one tick and lists what happened in the game's events. Does nothing once the run is over.
 */
void sp_game_tick (SpGame *game);
/* Gives up a run that is still playing: it is lost, or drawn if there are several snakes. */
void sp_game_forfeit (SpGame *game);

gboolean sp_game_has_clock (const SpGame *game);
/* The length of the next tick, or 0 without a clock. */
guint sp_game_get_interval_us (const SpGame *game);

static inline gboolean
sp_game_has (const SpGame *game, SpMechanicId mechanic)
{
  return (game->in_force & SP_BIT (mechanic)) != 0;
}

/* One of a twist's settings, by the index of its parameter. */
guint sp_game_get_setting (const SpGame *game, SpMechanicId twist, guint index);
/* The cells that have a tile of this kind, from SP_FIRST_TILE on, or a crate. */
const SpCellList *sp_game_list_tiles (const SpGame *game, SpMechanicId kind);
/* How many of the map's plates are pressed. */
guint sp_game_count_pressed_plates (const SpGame *game, guint *n_plates);
/* FALSE where the lantern leaves it dark. */
gboolean sp_game_can_see (const SpGame *game, SpCell cell);

/* Whether it is good food that is there to be seen. It may still be locked, or not yet due. */
gboolean sp_game_food_is_meal (const SpGame *game, const SpFood *food);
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
