#include "bot/sp-node-set.h"

#include <string.h>

/* More than the largest snapshot. */
#define BLOCK_SIZE (1 << 20)

/* The hash is here too, so that a look-up reads no node but the likely one. */
typedef struct
{
  guint32 hash;
  guint32 place; /* 1 + where the node is across the blocks, in units of its alignment; or 0 */
} Slot;

struct _SpNodeSet
{
  Slot *slots; /* open addressing, at most half full */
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
  set->slots = g_new0 (Slot, set->n_slots);
  set->n_nodes = 0;
  set->n_used = 0;
}

gsize
sp_node_set_get_bytes (const SpNodeSet *set)
{
  return (gsize) set->blocks->len * BLOCK_SIZE + set->n_slots * sizeof (Slot);
}

void
sp_node_seal (SpNode *node)
{
  guint64 hash = 0;

  for (guint i = 0; i < node->key_size; i++)
    hash = (hash + node->bytes[i] + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  node->hash = (guint32) (hash >> 32);
}

static SpNode *
get_node (const SpNodeSet *set, guint32 place)
{
  gsize start = (gsize) (place - 1) * G_ALIGNOF (SpNode);

  return (gpointer) ((guint8 *) set->blocks->pdata[start / BLOCK_SIZE] + start % BLOCK_SIZE);
}

void
sp_node_set_expect (const SpNodeSet *set, const SpNode *node)
{
  __builtin_prefetch (&set->slots[node->hash & (set->n_slots - 1)]);
}

SpNode *
sp_node_set_find (const SpNodeSet *set, const SpNode *node)
{
  for (gsize i = node->hash;; i++)
    {
      Slot slot = set->slots[i & (set->n_slots - 1)];

      if (slot.place == 0)
        return NULL;
      if (slot.hash == node->hash)
        {
          SpNode *member = get_node (set, slot.place);

          if (member->key_size == node->key_size
              && memcmp (member->bytes, node->bytes, node->key_size) == 0)
            return member;
        }
    }
}

static void
fill_slot (SpNodeSet *set, Slot slot)
{
  gsize i = slot.hash;

  while (set->slots[i & (set->n_slots - 1)].place != 0)
    i++;
  set->slots[i & (set->n_slots - 1)] = slot;
}

static void
grow (SpNodeSet *set)
{
  g_autofree Slot *old_slots = set->slots;
  gsize n_old_slots = set->n_slots;

  set->n_slots *= 2;
  set->slots = g_new0 (Slot, set->n_slots);
  for (gsize i = 0; i < n_old_slots; i++)
    if (old_slots[i].place != 0)
      fill_slot (set, old_slots[i]);
}

static guint32
allocate (SpNodeSet *set, gsize size)
{
  gsize start = set->n_used;

  if (start % BLOCK_SIZE + size > BLOCK_SIZE)
    start += BLOCK_SIZE - start % BLOCK_SIZE;
  if (start / BLOCK_SIZE == set->blocks->len)
    g_ptr_array_add (set->blocks, g_malloc (BLOCK_SIZE));
  set->n_used = start + size;
  return 1 + start / G_ALIGNOF (SpNode);
}

SpNode *
sp_node_set_add (SpNodeSet *set, const SpNode *node)
{
  gsize size = sp_node_get_room (node);
  guint32 place = allocate (set, size);

  if (++set->n_nodes * 2 > set->n_slots)
    grow (set);
  fill_slot (set, (Slot){ node->hash, place });
  return memcpy (get_node (set, place), node, size);
}
