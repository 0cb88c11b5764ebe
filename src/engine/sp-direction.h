/* The four ways that a snake can face, and their spellings in files. */

#pragma once

#include <glib.h>

/* Clockwise, so that turning is arithmetic. */
typedef enum
{
  SP_DIRECTION_UP,
  SP_DIRECTION_RIGHT,
  SP_DIRECTION_DOWN,
  SP_DIRECTION_LEFT,
} SpDirection;

#define SP_N_DIRECTIONS 4

static inline SpDirection
sp_direction_clockwise (SpDirection direction)
{
  return (direction + 1) % SP_N_DIRECTIONS;
}

static inline SpDirection
sp_direction_opposite (SpDirection direction)
{
  return (direction + 2) % SP_N_DIRECTIONS;
}

static inline SpDirection
sp_direction_anticlockwise (SpDirection direction)
{
  return (direction + 3) % SP_N_DIRECTIONS;
}

static inline int
sp_direction_dx (SpDirection direction)
{
  return (direction == SP_DIRECTION_RIGHT) - (direction == SP_DIRECTION_LEFT);
}

static inline int
sp_direction_dy (SpDirection direction)
{
  return (direction == SP_DIRECTION_DOWN) - (direction == SP_DIRECTION_UP);
}

/* "up", "right", "down" or "left". */
const char *sp_direction_to_nick (SpDirection direction);

/* U, R, D or L, as in a solution. Reading takes either letter case. */
char sp_direction_to_letter (SpDirection direction);
gboolean sp_direction_from_letter (char letter, SpDirection *direction);

/* ^, >, v or <, as a head on a map. */
char sp_direction_to_arrow (SpDirection direction);
gboolean sp_direction_from_arrow (char arrow, SpDirection *direction);
