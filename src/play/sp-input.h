/* What a player asks of a run, whichever device it came from. */

#pragma once

#include "engine/sp-direction.h"

typedef enum
{
  SP_INPUT_OTHER, /* any key without a meaning, which still cancels a forfeit */
  SP_INPUT_STEER,
  SP_INPUT_START,   /* also resumes */
  SP_INPUT_PAUSE,   /* also resumes */
  SP_INPUT_BACK,    /* asks to forfeit, confirms it, or leaves */
  SP_INPUT_RESTART, /* at any time */
  SP_INPUT_RETRY,   /* restarts, but only a run that stands still */
  SP_INPUT_UNDO,
  SP_INPUT_HINT,
  SP_INPUT_NEXT_SNAKE, /* under gravity, as is the next */
  SP_INPUT_PREVIOUS_SNAKE,
} SpInputType;

/* Who steers a snake. Suspended matches store these numbers. */
typedef enum
{
  SP_SEAT_EMPTY,
  SP_SEAT_ARROWS,
  SP_SEAT_WASD,
  SP_SEAT_IJKL,
  SP_SEAT_KEYPAD,
  SP_SEAT_GAMEPAD, /* SpInput.pad counts the seats of this kind */
  SP_SEAT_BOT_BEGINNER,
  SP_SEAT_BOT_INTERMEDIATE,
  SP_SEAT_BOT_EXPERT,
  SP_N_SEATS,
} SpSeat;

typedef struct
{
  SpInputType type;
  SpDirection direction;
  SpSeat source; /* SP_SEAT_EMPTY for the pointer, which always means a way on the board */
  guint pad;
} SpInput;

static inline gboolean
sp_seat_is_bot (SpSeat seat)
{
  return seat >= SP_SEAT_BOT_BEGINNER;
}
