/* What the tile of a statue holds, while it rises and once it has risen. */

#pragma once

#include "engine/sp-direction.h"

/* Its settings. */
enum
{
  SP_STATUE_MEALS_LEFT,
  SP_STATUE_SHAPE,
};

/* The piece of snake that it was made from. Only the painter reads it. */
typedef struct
{
  SpDirection in;
  SpDirection out;
  gboolean is_head;
} SpStatue;

static inline guint16
sp_statue_pack (SpStatue statue)
{
  return statue.in | statue.out << 2 | statue.is_head << 4;
}

static inline SpStatue
sp_statue_unpack (guint16 shape)
{
  return (SpStatue){ shape & 3, shape >> 2 & 3, shape >> 4 };
}
