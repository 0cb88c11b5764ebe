#include "bot/gravity/sp-position-set.h"

#include <sys/mman.h>

#define NUMBER_BITS 26
#define NUMBER_MASK ((1U << NUMBER_BITS) - 1)
#define MIN_SLOT_BITS 10
/* How many positions are hashed, and their memory asked for, before the first is looked at. */
#define GROUP 64
#define LEAD ((gsize) 12)
#define HUGE_PAGE ((gsize) 2 << 20)

static inline guint64
hash_position (const guint64 *position, guint n_words)
{
  guint64 hash = 0;

  for (guint i = 0; i < n_words; i++)
    {
      hash = (hash ^ position[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 32;
    }
  return hash * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
}

static inline guint32
get_tag (guint64 hash)
{
  return (guint32) hash & ~NUMBER_MASK;
}

/* Slots are read all over, so with small pages most of the time goes in finding the page. */
static void
ask_for_huge_pages (gpointer memory, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize skipped = -(guintptr) memory % HUGE_PAGE;

  if (size >= skipped + HUGE_PAGE)
    madvise ((char *) memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

SpPositionSet *
sp_position_set_new (guint n_words)
{
  SpPositionSet *set = g_new0 (SpPositionSet, 1);

  set->n_words = n_words;
  set->slot_bits = MIN_SLOT_BITS;
  set->slots = g_new0 (guint32, 1U << MIN_SLOT_BITS);
  return set;
}

void
sp_position_set_free (SpPositionSet *set)
{
  g_free (set->positions);
  g_free (set->parents);
  g_free (set->slots);
  g_free (set);
}

static gsize
count_bytes (const SpPositionSet *set, gsize size, guint slot_bits)
{
  return size * (set->n_words * sizeof (guint64) + sizeof (guint32))
         + (sizeof (guint32) << slot_bits);
}

/* The old slots go first, since the positions are enough to fill the new ones. */
static gboolean
grow_slots (SpPositionSet *set, guint slot_bits)
{
  guint32 mask = (1U << slot_bits) - 1;

  g_free (set->slots);
  set->slot_bits = slot_bits;
  set->slots = g_try_new0 (guint32, (gsize) mask + 1);
  if (set->slots == NULL)
    return FALSE;
  ask_for_huge_pages (set->slots, sizeof (guint32) << slot_bits);

  for (guint32 first = 0; first < set->size; first += GROUP)
    {
      guint n = MIN (GROUP, set->size - first);
      guint64 hashes[GROUP];

      for (guint i = 0; i < n; i++)
        {
          hashes[i] = hash_position (sp_position_set_get (set, first + i), set->n_words);
          __builtin_prefetch (&set->slots[hashes[i] >> (64 - slot_bits)]);
        }
      for (guint i = 0; i < n; i++)
        {
          guint32 slot = hashes[i] >> (64 - slot_bits);

          while (set->slots[slot] != 0)
            slot = (slot + 1) & mask;
          set->slots[slot] = get_tag (hashes[i]) | (first + i + 1);
        }
    }
  return TRUE;
}

static gboolean
grow_arrays (SpPositionSet *set, guint32 capacity)
{
  guint64 *positions = g_try_renew (guint64, set->positions, (gsize) capacity * set->n_words);
  guint32 *parents;

  if (positions == NULL)
    return FALSE;
  set->positions = positions;
  parents = g_try_renew (guint32, set->parents, capacity);
  if (parents == NULL)
    return FALSE;
  set->parents = parents;
  set->capacity = capacity;
  return TRUE;
}

gboolean
sp_position_set_reserve (SpPositionSet *set, guint n_more, gsize max_bytes)
{
  gsize size = (gsize) set->size + n_more;
  guint slot_bits = set->slot_bits;

  /* Half empty is quickest, but a fuller table is better than giving up. */
  while (size > (gsize) 1 << (slot_bits - 1))
    slot_bits++;
  if (slot_bits > set->slot_bits && count_bytes (set, size + size / 2, slot_bits) > max_bytes
      && size <= (gsize) 7 << (set->slot_bits - 3))
    slot_bits = set->slot_bits;

  return size <= NUMBER_MASK && count_bytes (set, size, slot_bits) <= max_bytes
         && (size <= set->capacity || grow_arrays (set, size + size / 4))
         && (slot_bits == set->slot_bits || grow_slots (set, slot_bits));
}

static inline gboolean
are_equal (const guint64 *a, const guint64 *b, guint n_words)
{
  guint64 difference = 0;

  for (guint i = 0; i < n_words; i++)
    difference |= a[i] ^ b[i];
  return difference == 0;
}

G_ALWAYS_INLINE static inline guint32
add_one (SpPositionSet *set, const guint64 *entry, guint64 hash, guint n_words)
{
  guint32 mask = (1U << set->slot_bits) - 1;
  guint32 slot = hash >> (64 - set->slot_bits);

  for (; set->slots[slot] != 0; slot = (slot + 1) & mask)
    {
      guint32 number = (set->slots[slot] ^ get_tag (hash)) - 1;

      if (number < NUMBER_MASK
          && are_equal (set->positions + (gsize) number * n_words, entry, n_words))
        return number;
    }

  for (guint i = 0; i < n_words; i++)
    set->positions[(gsize) set->size * n_words + i] = entry[i];
  set->parents[set->size] = (guint32) entry[n_words];
  set->slots[slot] = get_tag (hash) | (set->size + 1);
  return set->size++;
}

/* Three entries are in hand at a time: one's slot is asked for, an earlier one's likely twin is
 * asked for, and a still earlier one is added. */
G_ALWAYS_INLINE static inline void
add_all (SpPositionSet *set, const guint64 *entries, guint n, guint32 *numbers, guint n_words)
{
  guint shift = 64 - set->slot_bits;
  guint64 hashes[GROUP];

  for (gsize i = 0; i < n + 2 * LEAD; i++)
    {
      if (i < n)
        {
          hashes[i % GROUP] = hash_position (entries + i * (n_words + 1), n_words);
          __builtin_prefetch (&set->slots[hashes[i % GROUP] >> shift]);
        }
      if (i - LEAD < n)
        {
          guint64 hash = hashes[(i - LEAD) % GROUP];
          guint32 number = (set->slots[hash >> shift] ^ get_tag (hash)) - 1;

          __builtin_prefetch (set->positions
                              + (gsize) (number & -(number < NUMBER_MASK)) * n_words);
        }
      if (i >= 2 * LEAD)
        numbers[i - 2 * LEAD] = add_one (set, entries + (i - 2 * LEAD) * (n_words + 1),
                                         hashes[(i - 2 * LEAD) % GROUP], n_words);
    }
}

void
sp_position_set_add (SpPositionSet *set, const guint64 *entries, guint n_entries, guint32 *numbers)
{
  /* Most levels fit one word, and the compiler then drops the loops over words. */
  if (set->n_words == 1)
    add_all (set, entries, n_entries, numbers, 1);
  else
    add_all (set, entries, n_entries, numbers, set->n_words);
}
