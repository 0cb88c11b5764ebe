/* The table of tiles and twists. A row is all that the rest of the game knows of a mechanic: the
 * tick, the reader, the schema, the solver, the legend and the editor follow it.
 *
 * docs/mechanics.md shows how to add one.
 */

#pragma once

#include "engine/sp-cause.h"
#include "engine/sp-cell-set.h"
#include "engine/sp-direction.h"
#include "engine/sp-rules.h"

typedef struct _SpBoard SpBoard;
typedef struct _SpGame SpGame;
typedef struct _SpFood SpFood;
typedef struct _SpSegment SpSegment;

typedef enum
{
  SP_PARAMETER_NUMBER,
  SP_PARAMETER_FLAG,
  SP_PARAMETER_DIRECTION, /* which must be given */
  SP_PARAMETER_TWISTS,    /* an SpMechanicSet shifted down by SP_FIRST_TWIST; 0 for all */
} SpParameterType;

typedef struct
{
  const char *key;
  SpParameterType type;
  const char *title;       /* of its control; marked with N_() */
  const char *description; /* for the schema and the reference */
  guint min;
  guint max;
  guint fallback;
} SpParameter;

/* What the solver may go on assuming. It uses a bound only if every mechanic in play keeps it. */
typedef enum
{
  /* There is one head, which takes one step of the board each tick and never turns back. */
  SP_KEEPS_PACE = 1 << 0,
  /* Food stays put, is eaten by entering it, and appears only by its count or its chance. */
  SP_KEEPS_FOOD = 1 << 1,
  /* Each change of heading costs a turn. */
  SP_KEEPS_TURNS = 1 << 2,
  SP_KEEPS_ALL = SP_KEEPS_PACE | SP_KEEPS_FOOD | SP_KEEPS_TURNS,
} SpKeeps;

/* When the engine calls a mechanic. */
typedef enum
{
  SP_ON_START,       /* the snakes and the map's food are laid, or a twist is switched on */
  SP_ON_STOP,        /* a twist is switched off */
  SP_ON_TICK,        /* before any snake turns */
  SP_ON_MOVED,       /* all have moved and eaten, and the run is yet to be judged */
  SP_ON_END_OF_TICK, /* the run goes on */
  SP_ON_REFILLED,    /* food has expired and been refilled; also at the start */
  SP_N_MOMENTS,
} SpMoment;

typedef struct
{
  const char *id;
  const char *name; /* marked with N_(), as is the next */
  const char *help;
  char letter; /* a tile's usual one on a map; 0 if a legend cannot name it */
  SpParameter parameters[SP_MAX_TWIST_SETTINGS]; /* those that have a key */

  guint since_engine;
  SpKeeps keeps;
  SpMechanicSet places;   /* the tiles that it can add to a board */
  SpMechanicSet refuses;  /* the twists that it does not combine with */
  gboolean lasts_all_run; /* the blender cannot switch it on or off */
  gboolean doubles_snakes;
  gboolean spares_snakes; /* a move that would lose is not made */
  gboolean bears_start;   /* a starting body may lie on it */
  /* Its part of the game's state. That holds no pointer and no tick number, so that equal bytes
   * mean an equal future. */
  gsize state_size;

  /* Every hook is optional. These are about one tile. @wait is the number of ticks from now. */
  SpCause (*meet) (const SpTile *tile, SpDirection direction, guint wait);
  gboolean (*always_bars) (const SpTile *tile, SpDirection direction);
  /* The way in which a head on it must leave. */
  SpDirection (*lead) (const SpTile *tile, SpDirection heading);
  gboolean (*bears_crate) (const SpTile *tile);
  void (*entered) (SpGame *game, SpCell cell);

  void (*on[SP_N_MOMENTS]) (SpGame *game);
  /* For each meal of the tick, after SP_ON_MOVED: every head is where it will stay. */
  void (*ate) (SpGame *game, guint snake, SpCell meal);
  /* What would kill a head that had arrived on this cell. */
  SpCause (*threatens) (const SpGame *game, SpCell cell, guint wait);
  /* What is wrong with a game that has just started, marked with N_(); or NULL. */
  const char *(*find_mistake) (const SpGame *game, SpCell *cell);

  /* These are for twists alone. The first comes at once after a meal, which is off the board. */
  void (*moves_head) (SpGame *game, guint snake, const SpFood *food);
  /* Sets, for each cell of a new board from which it can put a head on another, that other. */
  void (*list_jumps) (const SpRules *rules, const SpBoard *board, SpCell *jumps);
  /* Whether food on a cell that no head can reach would come out to one. */
  gboolean (*frees_food) (const SpBoard *board, SpCell cell);
  gboolean (*guards_food) (const SpGame *game, const SpFood *food, SpDirection direction);
  gboolean (*withholds_food) (const SpGame *game, const SpFood *food);
  gboolean (*delays_refill) (const SpGame *game);
  gboolean (*lets_through) (const SpGame *game, guint snake, const SpSegment *segment);
  gboolean (*reverses_keys) (const SpGame *game, guint player);
  /* For a meter: the ticks left of @length, or 0 while nothing counts down. */
  guint (*get_ticks_left) (const SpGame *game, guint player, guint *length);
} SpMechanic;

extern const SpMechanic *const sp_mechanics[SP_N_MECHANICS];

#define SP_TILE(NAME, name) extern const SpMechanic sp_mechanic_##name;
#define SP_TWIST SP_TILE
#include "engine/sp-mechanic-list.h"

guint sp_mechanic_count_parameters (const SpMechanic *mechanic);
/* With the defaults of its parameters. */
SpTile sp_tile_new (SpMechanicId kind);
/* Why a head that enters in this direction, @wait ticks from now, would be stopped. */
SpCause sp_tile_meet (const SpTile *tile, SpDirection direction, guint wait);
/* Whether it would be stopped whatever happened first. */
gboolean sp_tile_always_bars (const SpTile *tile, SpDirection direction);

gboolean sp_twists_combine (SpMechanicId one, SpMechanicId other);
/* Switches a twist on, with its defaults. */
void sp_rules_add_twist (SpRules *rules, SpMechanicId twist);
/* The twists that are on. */
SpMechanicSet sp_rules_get_twists (const SpRules *rules);
/* Those that the blender may switch to; none if it is off. */
SpMechanicSet sp_rules_get_blended_twists (const SpRules *rules);
/* Every tile and twist that a run could come to have. */
SpMechanicSet sp_rules_get_mechanics (const SpRules *rules);
SpKeeps sp_rules_get_keeps (const SpRules *rules);
/* The oldest version of the engine that can play them. */
guint sp_rules_get_engine (const SpRules *rules);
