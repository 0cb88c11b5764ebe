/* The positions that a search has seen, each once. Keys are compared whole, never by their
 * hash alone, so that a proof can rest on the set. */

#pragma once

#include <glib.h>

typedef struct _SpNode SpNode;

struct _SpNode
{
  const SpNode *parent;
  guint32 hash;
  guint32 size;       /* of `bytes` */
  guint32 key_size;   /* they are the key and then the snapshot, or one that serves as both */
  guint32 turns : 30; /* on the line that leads here */
  guint32 direction : 2;
  guint8 bytes[];
};

static inline const guint8 *
sp_node_get_snapshot (const SpNode *node)
{
  return node->size > node->key_size ? node->bytes + node->key_size : node->bytes;
}

/* From its start to where another could be. */
static inline gsize
sp_node_get_room (const SpNode *node)
{
  return (sizeof (SpNode) + node->size + G_ALIGNOF (SpNode) - 1) & ~(G_ALIGNOF (SpNode) - 1);
}

typedef struct _SpNodeSet SpNodeSet;

SpNodeSet *sp_node_set_new (void);
void sp_node_set_free (SpNodeSet *set);
/* Forgets every node, and gets ready for about this many. */
void sp_node_set_reset (SpNodeSet *set, gsize expected);
gsize sp_node_set_get_bytes (const SpNodeSet *set);

/* Sets the hash from the key. */
void sp_node_seal (SpNode *node);
/* Asks for the memory that a look-up of this node will soon need. */
void sp_node_set_expect (const SpNodeSet *set, const SpNode *node);
/* The member with the same key, or NULL. */
SpNode *sp_node_set_find (const SpNodeSet *set, const SpNode *node);
/* Adds a copy of a node that is not in the set. It stays where it is until the set is reset. */
SpNode *sp_node_set_add (SpNodeSet *set, const SpNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpNodeSet, sp_node_set_free)
