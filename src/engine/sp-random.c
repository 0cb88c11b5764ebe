#include "engine/sp-random.h"

void
sp_random_init (SpRandom *random, guint64 seed)
{
  random->state = seed;
}

guint32
sp_random_next (SpRandom *random)
{
  guint64 mixed = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return (guint32) ((mixed ^ (mixed >> 31)) >> 32);
}

guint32
sp_random_below (SpRandom *random, guint32 bound)
{
  /* The lowest 2^32 mod bound values would favour small results, so they are drawn again. */
  guint32 unfair = -bound % bound;
  guint32 value;

  do
    value = sp_random_next (random);
  while (value < unfair);
  return value % bound;
}
