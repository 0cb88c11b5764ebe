#include "bot/sp-node-set.h"

#include <string.h>

/* More than the largest snapshot. */
#define BLOCK_SIZE (1 << 20)

struct _SpNodeSet
{
  SpNode **slots; /* open addressing, at most half full */
  gsize n_slots;
  gsize n_nodes;
  GPtrArray *blocks;
  gsize n_used; /* bytes, counted across the blocks */
};

SpNodeSet *
sp_node_set_new (void)
{
  SpNodeSet *set = g_new0 (SpNodeSet, 1);

  set->blocks = g_ptr_array_new_with_free_func (g_free);
  sp_node_set_reset (set, 0);
  return set;
}

void
sp_node_set_free (SpNodeSet *set)
{
  g_ptr_array_unref (set->blocks);
  g_free (set->slots);
  g_free (set);
}

void
sp_node_set_reset (SpNodeSet *set, gsize expected)
{
  g_free (set->slots);
  set->n_slots = (gsize) 2 << g_bit_storage (expected);
  set->slots = g_new0 (SpNode *, set->n_slots);
  set->n_nodes = 0;
  set->n_used = 0;
}

gsize
sp_node_set_get_bytes (const SpNodeSet *set)
{
  return (gsize) set->blocks->len * BLOCK_SIZE + set->n_slots * sizeof (SpNode *);
}

void
sp_node_seal (SpNode *node)
{
  guint64 hash = 0;

  for (guint i = 0; i < node->size; i++)
    hash = (hash + node->snapshot[i] + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  node->hash = (guint32) (hash >> 32);
}

static SpNode **
find_slot (const SpNodeSet *set, const SpNode *node)
{
  for (gsize i = node->hash;; i++)
    {
      SpNode **slot = &set->slots[i & (set->n_slots - 1)];

      if (*slot == NULL
          || ((*slot)->hash == node->hash && (*slot)->size == node->size
              && memcmp ((*slot)->snapshot, node->snapshot, node->size) == 0))
        return slot;
    }
}

SpNode *
sp_node_set_find (const SpNodeSet *set, const SpNode *node)
{
  return *find_slot (set, node);
}

static void
grow (SpNodeSet *set)
{
  g_autofree SpNode **old_slots = set->slots;
  gsize n_old_slots = set->n_slots;

  set->n_slots *= 2;
  set->slots = g_new0 (SpNode *, set->n_slots);
  for (gsize i = 0; i < n_old_slots; i++)
    if (old_slots[i] != NULL)
      *find_slot (set, old_slots[i]) = old_slots[i];
}

static gpointer
allocate (SpNodeSet *set, gsize size)
{
  gsize start = set->n_used;

  if (start % BLOCK_SIZE + size > BLOCK_SIZE)
    start += BLOCK_SIZE - start % BLOCK_SIZE;
  if (start / BLOCK_SIZE == set->blocks->len)
    g_ptr_array_add (set->blocks, g_malloc (BLOCK_SIZE));
  set->n_used = start + (size + G_ALIGNOF (SpNode) - 1) / G_ALIGNOF (SpNode) * G_ALIGNOF (SpNode);
  return (guint8 *) set->blocks->pdata[start / BLOCK_SIZE] + start % BLOCK_SIZE;
}

SpNode *
sp_node_set_add (SpNodeSet *set, const SpNode *node)
{
  gsize size = offsetof (SpNode, snapshot) + node->size;

  if (++set->n_nodes * 2 > set->n_slots)
    grow (set);
  return *find_slot (set, node) = memcpy (allocate (set, size), node, size);
}
