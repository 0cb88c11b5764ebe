/* What each day of the week looks like. Frozen, but for the words. */

#pragma once

#include "daily/sp-sketch.h"

typedef struct
{
  const char *name;
  const char *description;
  guint stars;
  guint interval_ms; /* 0: no clock, but a limit on moves */
  SpEdges edges;
  const char *foods; /* each letter is scattered once */
  void (*draw) (SpSketch *sketch);
} SpWeekday;

const SpWeekday *sp_weekday_get (GDateWeekday day);
