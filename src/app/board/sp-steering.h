/* What a swipe or a click on the board means. */

#pragma once

#include "engine/sp-direction.h"

/* The direction that an offset points in most. */
static inline SpDirection
sp_steering_for_swipe (double dx, double dy)
{
  if (ABS (dx) >= ABS (dy))
    return dx >= 0 ? SP_DIRECTION_RIGHT : SP_DIRECTION_LEFT;
  return dy >= 0 ? SP_DIRECTION_DOWN : SP_DIRECTION_UP;
}

/* For a click @dx, @dy cells from the middle of the head; FALSE if it means nothing. A snake that
 * moves by itself turns to the side that the click is on, however far ahead or behind that is. One
 * that waits for each move can also be sent straight on. */
static inline gboolean
sp_steering_for_click (double dx, double dy, SpDirection facing, gboolean waits,
                       SpDirection *direction)
{
  SpDirection right = sp_direction_clockwise (facing);
  double ahead = dx * sp_direction_dx (facing) + dy * sp_direction_dy (facing);
  double aside = dx * sp_direction_dx (right) + dy * sp_direction_dy (right);

  if (waits && ahead > MAX (0.5, ABS (aside)))
    *direction = facing;
  else if (ABS (aside) > 0.5)
    *direction = aside > 0 ? right : sp_direction_opposite (right);
  else
    return FALSE;
  return TRUE;
}
