/* What lies on a cell, and the numbers of all tiles and twists. */

#pragma once

#include <glib.h>

/* One for each digit of a map. */
#define SP_MAX_PORTALS 10
#define SP_MAX_GROUPS 4
#define SP_MAX_TILE_SETTINGS 2

typedef enum
{
  SP_TILE_FLOOR,
  SP_TILE_WALL,
  SP_TILE_PORTAL,
  SP_TILE_EXIT,
  /* Only a map has the next three, or a crate. A board has floor in their place. */
  SP_TILE_HEAD,
  SP_TILE_FOOD,
  SP_TILE_UNKNOWN, /* a letter that the legend lacks */
#define SP_TILE(NAME, name) SP_TILE_##NAME,
#define SP_TWIST(NAME, name) SP_TWIST_##NAME,
#include "engine/sp-mechanic-list.h"
  SP_N_MECHANICS,
} SpMechanicId;

#define SP_FIRST_TILE SP_TILE_KEY
#define SP_FIRST_TWIST SP_TWIST_BLENDER
#define SP_N_TWISTS (SP_N_MECHANICS - SP_FIRST_TWIST)

/* A bit for each SpMechanicId. */
typedef guint64 SpMechanicSet;

#define SP_BIT(id) ((SpMechanicSet) 1 << (id))
#define SP_ALL_TWISTS (SP_BIT (SP_N_MECHANICS) - SP_BIT (SP_FIRST_TWIST))

/* Takes the lowest member out of a set that is not empty. */
static inline SpMechanicId
sp_mechanic_set_pop (SpMechanicSet *set)
{
  SpMechanicId id = __builtin_ctzll (*set);

  *set &= *set - 1;
  return id;
}

/* It has no padding, so tiles can be compared as bytes. */
typedef struct
{
  guint8 kind;   /* an SpMechanicId below SP_FIRST_TWIST */
  guint8 twist;  /* the one that placed it, or 0 for the map */
  guint8 active; /* an open door, a pressed plate, raised spikes, a lit mine */
  guint8 timer;  /* its kind's own count */
  union
  {
    guint16 settings[SP_MAX_TILE_SETTINGS]; /* in the order of its kind's parameters */
    guint16 group;                          /* key, plate and door: from 1 */
    guint16 direction;                      /* head, arrow and gate: an SpDirection */
    guint16 digit;                          /* portal */
    guint16 food;                           /* an index in the rules' foods */
    guint16 joined;                         /* crate: 0, or the same for all cells of one */
  };
} SpTile;

gboolean sp_tile_equal (const SpTile *one, const SpTile *other);
