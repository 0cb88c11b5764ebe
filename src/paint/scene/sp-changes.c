#include "paint/scene/sp-changes.h"

/* What is remembered of a stamp. */
typedef struct
{
  guint64 hash; /* first, since an entry is its own key */
  cairo_rectangle_int_t area;
} Entry;

struct _SpChanges
{
  GArray *entries; /* of the last frame */
  GArray *next_entries;
  guint n_areas;
  cairo_rectangle_int_t areas[SP_MAX_CHANGES];
};

SpChanges *
sp_changes_new (void)
{
  SpChanges *changes = g_new0 (SpChanges, 1);

  changes->entries = g_array_sized_new (FALSE, FALSE, sizeof (Entry), 1);
  changes->next_entries = g_array_sized_new (FALSE, FALSE, sizeof (Entry), 1);
  return changes;
}

void
sp_changes_free (SpChanges *changes)
{
  g_array_unref (changes->entries);
  g_array_unref (changes->next_entries);
  g_free (changes);
}

/* Areas that meet become one, so that a stamp is seldom painted in several parts. */
void
sp_changes_add (SpChanges *changes, cairo_rectangle_int_t area)
{
  for (guint i = changes->n_areas; i-- > 0;)
    {
      cairo_rectangle_int_t other = changes->areas[i];
      int left = MIN (area.x, other.x);
      int top = MIN (area.y, other.y);
      int width = MAX (area.x + area.width, other.x + other.width) - left;
      int height = MAX (area.y + area.height, other.y + other.height) - top;

      if ((width <= area.width + other.width && height <= area.height + other.height)
          || changes->n_areas == SP_MAX_CHANGES)
        {
          area = (cairo_rectangle_int_t){ left, top, width, height };
          changes->areas[i] = changes->areas[--changes->n_areas];
        }
    }
  changes->areas[changes->n_areas++] = area;
}

static void
add_entries (SpChanges *changes, const Entry *from, const Entry *end)
{
  for (; from < end; from++)
    sp_changes_add (changes, from->area);
}

/* Pairs off the stamps that both frames have in the same order. The rest have changed. */
static void
compare_entries (SpChanges *changes, const Entry *old, const Entry *old_end, const Entry *now,
                 const Entry *now_end)
{
  g_autoptr (GHashTable) by_hash = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (; old < old_end && now < now_end && old->hash == now->hash; now++)
    old++;
  /* A stamp may be there twice. The table then finds the first, and the second is next in order. */
  for (const Entry *entry = old_end; entry > old; entry--)
    g_hash_table_add (by_hash, (gpointer) &entry[-1]);

  for (; now < now_end; now++)
    {
      const Entry *same =
          old < old_end && old->hash == now->hash ? old : g_hash_table_lookup (by_hash, now);

      if (same != NULL && same >= old)
        {
          add_entries (changes, old, same);
          old = same + 1;
        }
      else
        sp_changes_add (changes, now->area);
    }
  add_entries (changes, old, old_end);
}

static void
append_entry (const cairo_rectangle_int_t *area, guint64 hash, gpointer entries)
{
  g_array_append_val (entries, ((Entry){ hash, *area }));
}

void
sp_changes_compare (SpChanges *changes, const SpStamps *stamps)
{
  GArray *before = changes->entries;
  GArray *now = g_array_set_size (changes->next_entries, 0);

  sp_stamps_foreach (stamps, append_entry, now);
  compare_entries (changes, &g_array_index (before, Entry, 0),
                   &g_array_index (before, Entry, before->len), &g_array_index (now, Entry, 0),
                   &g_array_index (now, Entry, now->len));
  changes->entries = now;
  changes->next_entries = before;
}

const cairo_rectangle_int_t *
sp_changes_get_areas (const SpChanges *changes, guint *count)
{
  *count = changes->n_areas;
  return changes->areas;
}

gboolean
sp_changes_take (SpChanges *changes, cairo_rectangle_int_t *area)
{
  if (changes->n_areas == 0)
    return FALSE;

  *area = changes->areas[--changes->n_areas];
  return TRUE;
}
