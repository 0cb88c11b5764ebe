/* A set of packed positions of one size. Each has a number, counted from 0 in the order they were
 * added, and remembers the number of the position that it came from.
 */

#pragma once

#include <glib.h>

typedef struct
{
  guint n_words; /* in a position */
  guint32 size;
  guint32 capacity;
  guint64 *positions;
  guint32 *parents;
  guint32 *slots; /* 0, or a few bits of a position's hash above 1 + its number */
  guint slot_bits;
} SpPositionSet;

SpPositionSet *sp_position_set_new (guint n_words);
void sp_position_set_free (SpPositionSet *set);

/* Makes room for @n_more, unless the set would then take over @max_bytes or the system has no more
 * to give. After a refusal the positions can still be read, but none may be added. */
gboolean sp_position_set_reserve (SpPositionSet *set, guint n_more, gsize max_bytes);

/* Adds those of @n_entries that are new, in order; there must be room. An entry is a position and
 * then one word, with its parent in the low half. @numbers gets the number of each, new or not.
 * Taking many at once lets it fetch memory ahead. */
void sp_position_set_add (SpPositionSet *set, const guint64 *entries, guint n_entries,
                          guint32 *numbers);

static inline const guint64 *
sp_position_set_get (const SpPositionSet *set, guint32 number)
{
  return set->positions + (gsize) number * set->n_words;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPositionSet, sp_position_set_free)
