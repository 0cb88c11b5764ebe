#include "app/gamepad/sp-pad.h"

#include <linux/input-event-codes.h>

/* A push starts beyond one distance from the centre and ends within a smaller one. */
#define PUSHED 0.55
#define RELEASED 0.35
/* Near a diagonal, another direction must lead by this much to take over. */
#define LEAD 0.2

SpPadCommand
sp_pad_read_button (guint button)
{
  switch (button)
    {
    case BTN_DPAD_UP:
      return SP_PAD_UP;
    case BTN_DPAD_DOWN:
      return SP_PAD_DOWN;
    case BTN_DPAD_LEFT:
      return SP_PAD_LEFT;
    case BTN_DPAD_RIGHT:
      return SP_PAD_RIGHT;
    case BTN_SOUTH:
      return SP_PAD_CONFIRM;
    case BTN_EAST:
      return SP_PAD_BACK;
    case BTN_START:
      return SP_PAD_START;
    case BTN_NORTH:
      return SP_PAD_HINT;
    case BTN_TL:
      return SP_PAD_PREVIOUS_PAGE;
    case BTN_TR:
      return SP_PAD_NEXT_PAGE;
    default:
      return SP_PAD_NONE;
    }
}

SpPadCommand
sp_pad_read_hat (guint axis, int value)
{
  if (value != 0 && axis == ABS_HAT0X)
    return value < 0 ? SP_PAD_LEFT : SP_PAD_RIGHT;
  if (value != 0 && axis == ABS_HAT0Y)
    return value < 0 ? SP_PAD_UP : SP_PAD_DOWN;
  return SP_PAD_NONE;
}

static double
get_reach (const SpPadStick *stick, SpPadCommand toward)
{
  switch (toward)
    {
    case SP_PAD_UP:
      return -stick->y;
    case SP_PAD_DOWN:
      return stick->y;
    case SP_PAD_LEFT:
      return -stick->x;
    case SP_PAD_RIGHT:
      return stick->x;
    default:
      return 0;
    }
}

SpPadCommand
sp_pad_read_stick (SpPadStick *stick, guint axis, double value)
{
  SpPadCommand farthest = SP_PAD_UP;

  if (axis == ABS_X)
    stick->x = value;
  else if (axis == ABS_Y)
    stick->y = value;

  if (get_reach (stick, stick->held) < RELEASED)
    stick->held = SP_PAD_NONE;

  for (SpPadCommand toward = SP_PAD_DOWN; toward <= SP_PAD_RIGHT; toward++)
    if (get_reach (stick, toward) > get_reach (stick, farthest))
      farthest = toward;
  if (get_reach (stick, farthest) < MAX (PUSHED, get_reach (stick, stick->held) + LEAD))
    return SP_PAD_NONE;

  stick->held = farthest;
  return farthest;
}
