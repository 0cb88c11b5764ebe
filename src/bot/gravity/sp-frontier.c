#include "bot/gravity/sp-frontier.h"

#include <string.h>

#define BLOCK_WORDS 2048

struct SpFrontierBlock
{
  SpFrontierBlock *below;
  guint64 words[];
};

SpFrontier *
sp_frontier_new (guint entry_words)
{
  SpFrontier *frontier = g_new0 (SpFrontier, 1);

  frontier->entry_words = entry_words;
  frontier->block_words = (gsize) MAX (BLOCK_WORDS / entry_words, 1) * entry_words;
  return frontier;
}

static void
free_blocks (SpFrontierBlock *block)
{
  while (block != NULL)
    {
      SpFrontierBlock *below = block->below;

      g_free (block);
      block = below;
    }
}

void
sp_frontier_free (SpFrontier *frontier)
{
  for (guint i = 0; i < frontier->n_stacks; i++)
    free_blocks (frontier->stacks[i].top);
  free_blocks (frontier->spare);
  g_free (frontier->stacks);
  g_free (frontier);
}

gboolean
sp_frontier_make_room (SpFrontier *frontier, guint rank)
{
  gsize size = sizeof (SpFrontierBlock) + frontier->block_words * sizeof (guint64);
  SpFrontierBlock *block = frontier->spare;

  if (rank >= frontier->n_stacks)
    {
      frontier->stacks = g_renew (SpFrontierStack, frontier->stacks, 2 * rank + 1);
      while (frontier->n_stacks <= 2 * rank)
        frontier->stacks[frontier->n_stacks++] = (SpFrontierStack){ 0 };
    }

  if (block != NULL)
    frontier->spare = block->below;
  else if ((block = g_try_malloc (size)) != NULL)
    frontier->n_bytes += size;
  else
    return FALSE;

  block->below = frontier->stacks[rank].top;
  frontier->stacks[rank] =
      (SpFrontierStack){ block, block->words, block->words + frontier->block_words };
  return TRUE;
}

static void
drop_top_block (SpFrontier *frontier, SpFrontierStack *stack)
{
  SpFrontierBlock *block = stack->top;

  stack->top = block->below;
  stack->end = stack->top != NULL ? stack->top->words + frontier->block_words : NULL;
  stack->next = stack->end;
  block->below = frontier->spare;
  frontier->spare = block;
}

guint
sp_frontier_take (SpFrontier *frontier, guint64 *entries, guint max)
{
  gsize wanted = (gsize) max * frontier->entry_words;
  gsize taken = 0;

  while (frontier->rank < frontier->n_stacks && frontier->stacks[frontier->rank].top == NULL)
    frontier->rank++;
  if (frontier->rank == frontier->n_stacks)
    return 0;

  for (SpFrontierStack *stack = &frontier->stacks[frontier->rank];
       stack->top != NULL && taken < wanted;)
    {
      gsize n = MIN (wanted - taken, (gsize) (stack->next - stack->top->words));

      stack->next -= n;
      memcpy (entries + taken, stack->next, n * sizeof (guint64));
      taken += n;
      if (stack->next == stack->top->words)
        drop_top_block (frontier, stack);
    }
  return taken / frontier->entry_words;
}
