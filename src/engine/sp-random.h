/* The game's own generator, SplitMix64. Recorded games depend on every bit of it. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} SpRandom;

void sp_random_init (SpRandom *random, guint64 seed);
guint32 sp_random_next (SpRandom *random);
/* Exactly uniform over 0 to bound - 1. */
guint32 sp_random_below (SpRandom *random, guint32 bound);
