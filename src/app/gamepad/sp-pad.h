/* What the buttons, hat and left stick of one gamepad mean. Codes are Linux's, such as BTN_SOUTH.
 */

#pragma once

#include <glib.h>

typedef enum
{
  SP_PAD_NONE,
  SP_PAD_UP,
  SP_PAD_DOWN,
  SP_PAD_LEFT,
  SP_PAD_RIGHT,
  SP_PAD_CONFIRM,
  SP_PAD_BACK,
  SP_PAD_START,
  SP_PAD_PREVIOUS_PAGE,
  SP_PAD_NEXT_PAGE,
  SP_PAD_HINT,
} SpPadCommand;

static inline gboolean
sp_pad_is_direction (SpPadCommand command)
{
  return command >= SP_PAD_UP && command <= SP_PAD_RIGHT;
}

/* All zero is a stick at rest. */
typedef struct
{
  double x, y;
  SpPadCommand held;
} SpPadStick;

SpPadCommand sp_pad_read_button (guint button);
SpPadCommand sp_pad_read_hat (guint axis, int value);

/* @value is from -1 to 1. A push gives its command once, however the stick trembles. */
SpPadCommand sp_pad_read_stick (SpPadStick *stick, guint axis, double value);
