/* What never changes in a gravity puzzle, worked out once from a plain description and shared,
 * read-only, between games and threads.
 *
 * A level numbers its cells on a grid with a border, so that no step needs a range check. Such a
 * number is a "spot"; the description uses cells, y * width + x.
 */

#pragma once

#include "engine/sp-direction.h"
#include "engine/sp-rules.h"

#define SP_GRAVITY_N_GROUPS 4

typedef enum
{
  SP_GRAVITY_TILE_AIR,
  SP_GRAVITY_TILE_WALL,
  SP_GRAVITY_TILE_SPIKES,
  SP_GRAVITY_TILE_EXIT,
  SP_GRAVITY_TILE_PORTAL,
  SP_GRAVITY_TILE_FOOD,
  SP_GRAVITY_TILE_KEY,
  SP_GRAVITY_TILE_CRUMBLE,
  SP_GRAVITY_TILE_PLATE,
  SP_GRAVITY_TILE_DOOR,
} SpGravityTileKind;

typedef struct
{
  SpGravityTileKind kind;
  guint group;            /* from 0 for a key, plate or door; for a portal, what its twin has too */
  const SpFoodType *food; /* must outlive the level */
} SpGravityTile;

/* A snake from head to tail, or a crate in reading order. */
typedef struct
{
  const guint *cells;
  guint length;
} SpGravityShape;

/* What opens the exit. Zero asks for nothing. Meals and points are those of all snakes together. */
typedef struct
{
  guint eat;
  guint score;
  guint length; /* of any one snake */
  guint moves;
  gboolean clear;
  gboolean plates;
} SpGravityGoal;

/* The level trusts it: one exit, portals in pairs, and pieces apart and on nothing solid. */
typedef struct
{
  guint width;
  guint height;
  const SpGravityTile *tiles;   /* one a cell */
  const SpGravityShape *pieces; /* the snakes, then the crates */
  guint n_snakes;
  guint n_crates;
  SpGravityGoal goal;
} SpGravityDescription;

/* What fills a spot. Piece N is SP_GRAVITY_FIRST_PIECE + N. */
enum
{
  SP_GRAVITY_EMPTY,
  SP_GRAVITY_FOOD,
  SP_GRAVITY_SOLID, /* a wall, a closed door, crumble, or the border above and beside the board */
  SP_GRAVITY_SPIKES,
  SP_GRAVITY_WATER, /* the border below the board */
  SP_GRAVITY_FIRST_PIECE,
};

/* A tile that does something. */
typedef struct
{
  SpGravityTile tile;
  int spot;
  int twin; /* a portal's */
} SpGravityFixture;

typedef struct
{
  const SpGravityFixture *all;
  guint n;
} SpGravityFixtures;

typedef struct
{
  int *offsets; /* of its spots from the first, at the start */
  guint length;
  int start;
} SpGravityPieceStart;

typedef struct
{
  guint width;
  guint height;
  int stride;
  guint n_spots;
  int steps[SP_N_DIRECTIONS]; /* what a step adds to a spot */
  guint16 *ground;            /* what fills each spot when no piece, food, door or crumble does */
  int exit;

  SpGravityFixture *fixtures;          /* by kind, then in reading order */
  const SpGravityFixture **fixture_at; /* for each spot, or NULL */
  SpGravityFixtures foods;
  SpGravityFixtures keys;
  SpGravityFixtures crumbles;
  SpGravityFixtures plates;
  SpGravityFixtures doors;
  SpGravityFixtures portals;
  guint n_items; /* the first fixtures, which can go: foods, keys and crumbles */
  guint n_good_foods;
  gboolean is_plain;  /* it has no fixtures but food, so a fall is only a fall */
  SpGravityGoal goal; /* with `clear` counted into `eat` */

  SpGravityPieceStart *pieces;
  guint n_snakes;
  guint n_pieces;
  guint max_length; /* of any snake, ever */

  /* Pieces that could swap places without changing the puzzle. */
  gboolean snakes_are_alike;
  guint *crate_order;     /* the crates' piece numbers, with those that are alike together */
  gboolean *follows_like; /* whether each of those is like the one before */

  struct
  {
    guint spot;
    guint length;
    guint owed;
    guint score;
    guint moves;
  } bits;               /* how wide the fields of a position are */
  guint position_words; /* how many guint64 a position takes */
} SpGravityLevel;

SpGravityLevel *sp_gravity_level_new (const SpGravityDescription *description);
SpGravityLevel *sp_gravity_level_ref (const SpGravityLevel *level);
void sp_gravity_level_unref (SpGravityLevel *level);

static inline int
sp_gravity_level_spot (const SpGravityLevel *level, guint cell)
{
  return (int) (cell / level->width + 1) * level->stride + (int) (cell % level->width) + 1;
}

static inline int
sp_gravity_level_x (const SpGravityLevel *level, int spot)
{
  return spot % level->stride - 1;
}

/* The height of the board, for a spot in the water. */
static inline int
sp_gravity_level_y (const SpGravityLevel *level, int spot)
{
  return spot / level->stride - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGravityLevel, sp_gravity_level_unref)
