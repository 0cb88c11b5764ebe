/* What a player must keep an eye on in a run: goals, limits and timed effects. */

#pragma once

#include "engine/sp-game.h"

typedef enum
{
  SP_METER_GOAL,
  SP_METER_LIMIT,
  SP_METER_EFFECT,
} SpMeterType;

typedef struct
{
  SpMeterType type;
  const char *label; /* translated */
  guint value;       /* reached, for a goal; otherwise left */
  guint full;
  const char *state; /* what stands in place of the numbers, or NULL */
} SpMeter;

#define SP_MAX_METERS (13 + SP_N_TWISTS)

/* Those of the first snake, the same ones all through a run, in the order of their types. Returns
 * how many there are. */
guint sp_read_meters (const SpGame *game, SpMeter meters[SP_MAX_METERS]);
