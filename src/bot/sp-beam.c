#include "bot/sp-beam.h"

#include <string.h>

#define EIGHTHS 8
/* What a position pays for each better one of its kind or family. Without it a thousand shapes of
 * one body in front of one locked door would crowd out the detour to the key. */
#define KIND_EIGHTHS 16
#define FAMILY_EIGHTHS 8

/* A radix sort: it is stable, so that a search goes the same way with every C library. */
static void
sort_by_rank (SpCandidate *candidates, SpCandidate *spare, guint count)
{
  guint least = G_MAXUINT;
  guint greatest = 0;

  for (guint i = 0; i < count; i++)
    {
      least = MIN (least, candidates[i].rank);
      greatest = MAX (greatest, candidates[i].rank);
    }
  for (guint shift = 0; shift < 32 && (greatest - least) >> shift > 0; shift += 8)
    {
      guint starts[G_MAXUINT8 + 2] = { 0 };

      memcpy (spare, candidates, count * sizeof (SpCandidate));
      for (guint i = 0; i < count; i++)
        starts[(guint8) ((spare[i].rank - least) >> shift) + 1]++;
      for (guint digit = 0; digit < G_MAXUINT8; digit++)
        starts[digit + 1] += starts[digit];
      for (guint i = 0; i < count; i++)
        candidates[starts[(guint8) ((spare[i].rank - least) >> shift)]++] = spare[i];
    }
}

void
sp_beam_narrow (GArray *candidates, guint width, guint turn_eighths)
{
  SpCandidate *all = &g_array_index (candidates, SpCandidate, 0);
  guint count = candidates->len;
  guint n_kinds = 2u << g_bit_storage (count);
  g_autofree SpCandidate *spare = NULL;
  g_autofree guint *crowds = NULL;

  if (count <= width)
    return;

  spare = g_new (SpCandidate, count);
  crowds = g_new0 (guint, (gsize) 2 * n_kinds);
  for (guint i = 0; i < count; i++)
    all[i].rank = all[i].estimate.guess * EIGHTHS + all[i].node->turns * turn_eighths;
  sort_by_rank (all, spare, count);

  for (guint i = 0; i < count; i++)
    {
      all[i].rank += crowds[all[i].estimate.kind % n_kinds]++ * KIND_EIGHTHS;
      all[i].rank += crowds[n_kinds + all[i].estimate.family % n_kinds]++ * FAMILY_EIGHTHS;
    }
  sort_by_rank (all, spare, count);
}
