/* Points, angles and easing. */

#pragma once

#include "engine/sp-direction.h"

#include <cairo.h>
#include <math.h>

#define SP_TURN (2 * G_PI)
#define SP_ORIGIN ((SpPoint){ 0, 0 })

typedef struct
{
  double x;
  double y;
} SpPoint;

static inline double
sp_lerp (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

static inline double
sp_saturate (double amount)
{
  return CLAMP (amount, 0, 1);
}

/* From 0 to 1, fast at first. */
static inline double
sp_ease_out (double amount)
{
  double left = 1 - sp_saturate (amount);

  return 1 - left * left;
}

/* From 0 to 1, slow at both ends. */
static inline double
sp_ease_in_out (double amount)
{
  return amount * amount * (3 - 2 * amount);
}

/* The nearest multiple of one over @steps. */
static inline float
sp_quantize (double value, double steps)
{
  return (float) (floor (value * steps + 0.5) / steps);
}

/* As Cairo has it: clockwise from the right. */
static inline double
sp_direction_to_angle (SpDirection direction)
{
  return ((int) direction - SP_DIRECTION_RIGHT) * SP_TURN / SP_N_DIRECTIONS;
}

static inline SpPoint
sp_point_shift (SpPoint from, double across, double down)
{
  return (SpPoint){ from.x + across, from.y + down };
}

static inline SpPoint
sp_point_step (SpPoint from, SpDirection direction, double distance)
{
  return sp_point_shift (from, distance * sp_direction_dx (direction),
                         distance * sp_direction_dy (direction));
}

static inline SpPoint
sp_point_mix (SpPoint from, SpPoint to, double amount)
{
  return (SpPoint){ sp_lerp (from.x, to.x, amount), sp_lerp (from.y, to.y, amount) };
}

/* 1 for a turn to the right, -1 for one to the left, and otherwise 0. */
static inline int
sp_direction_get_turn (SpDirection from, SpDirection to)
{
  return (to == sp_direction_clockwise (from)) - (to == sp_direction_anticlockwise (from));
}

/* Returns whether they overlap. @both may be either of them. */
static inline gboolean
sp_rectangle_intersect (const cairo_rectangle_int_t *one, const cairo_rectangle_int_t *other,
                        cairo_rectangle_int_t *both)
{
  int x = MAX (one->x, other->x);
  int y = MAX (one->y, other->y);

  *both = (cairo_rectangle_int_t){ x, y, MIN (one->x + one->width, other->x + other->width) - x,
                                   MIN (one->y + one->height, other->y + other->height) - y };
  return both->width > 0 && both->height > 0;
}
