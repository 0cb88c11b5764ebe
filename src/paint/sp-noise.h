/* Numbers that look random, and are always the same for the same arguments. */

#pragma once

#include <glib.h>
#include <string.h>

static inline guint64
sp_hash_mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash ^ hash >> 29;
}

/* @size is a multiple of a pointer's. */
static inline guint64
sp_hash_words (const void *data, gsize size)
{
  guint64 hash = 0;

  for (gsize offset = 0; offset < size; offset += sizeof (gsize))
    {
      gsize word;

      memcpy (&word, (const char *) data + offset, sizeof word);
      hash = sp_hash_mix (hash, word);
    }
  return hash;
}

/* From 0 to 1, for the board. */
static inline double
sp_noise_2d (guint one, guint other)
{
  return (double) (sp_hash_mix (sp_hash_mix (7, one), other) >> 8 & 1023) / 1024;
}

/* From 0 to 1, for the map. It is finer, and each @salt gives another set. */
static inline double
sp_noise_3d (int x, int y, int salt)
{
  guint64 hash = sp_hash_mix (sp_hash_mix (sp_hash_mix (1, (guint) salt), (guint) x), (guint) y);

  return (double) (sp_hash_mix (hash, 0) >> 40) / (1 << 24);
}
