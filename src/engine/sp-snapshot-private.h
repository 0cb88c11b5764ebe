/* What the files behind sp-snapshot.h share. */

#pragma once

#include "engine/sp-game-private.h"
#include "engine/sp-snapshot.h"

struct _SpSnapshotFormat
{
  SpFood *placed;
  guint n_placed;
  gboolean spawns;
  gboolean has_specials;
  gboolean has_effects;
  gboolean has_twists;  /* which can move food and change it */
  gboolean lists_cells; /* a body may not follow the board's steps */
  guint64 *first_state; /* of the mechanics, against which only changes are packed; or NULL */
  guint64 *state;       /* room to unpack into */
  gsize n_words;
  gsize max_size;
};

/* Seven bits a byte, lowest first; the eighth says that more follow. */
static inline void
sp_put_varint (guint8 **out, guint number)
{
  for (; number >= 0x80; number >>= 7)
    *(*out)++ = (guint8) (number | 0x80);
  *(*out)++ = (guint8) number;
}

static inline guint
sp_get_varint (const guint8 **in)
{
  guint number = 0;

  for (guint shift = 0;; shift += 7)
    {
      guint byte = *(*in)++;

      number |= (byte & 0x7f) << shift;
      if (byte < 0x80)
        return number;
    }
}

/* The tiles, crates and food. Packing returns the end of what it wrote. */
guint8 *sp_snapshot_pack_board (const SpSnapshotFormat *format, const SpGame *game, guint8 *out);
void sp_snapshot_unpack_board (const SpSnapshotFormat *format, SpGame *game, const guint8 *in);
