/* Entries of one size that wait their turn in a search: the lowest rank first, and within a rank
 * the latest first. */

#pragma once

#include <glib.h>

typedef struct SpFrontierBlock SpFrontierBlock;

typedef struct
{
  SpFrontierBlock *top;
  guint64 *next; /* where in it the next entry goes */
  guint64 *end;
} SpFrontierStack;

typedef struct
{
  guint entry_words;
  gsize block_words;
  SpFrontierStack *stacks; /* one a rank */
  guint n_stacks;
  guint rank; /* none waits at a lower one, and none may be added there */
  SpFrontierBlock *spare;
  gsize n_bytes;
} SpFrontier;

SpFrontier *sp_frontier_new (guint entry_words);
void sp_frontier_free (SpFrontier *frontier);

/* For sp_frontier_add(). */
gboolean sp_frontier_make_room (SpFrontier *frontier, guint rank);

/* Returns where to write the entry, or NULL if the system has no memory to give. */
static inline guint64 *
sp_frontier_add (SpFrontier *frontier, guint rank)
{
  guint64 *entry;

  if ((rank >= frontier->n_stacks || frontier->stacks[rank].next == frontier->stacks[rank].end)
      && !sp_frontier_make_room (frontier, rank))
    return NULL;
  entry = frontier->stacks[rank].next;
  frontier->stacks[rank].next += frontier->entry_words;
  return entry;
}

/* Moves up to @max entries, all of the lowest rank, to @entries. Returns how many: 0 if none wait.
 */
guint sp_frontier_take (SpFrontier *frontier, guint64 *entries, guint max);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpFrontier, sp_frontier_free)
