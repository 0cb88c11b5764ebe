#include "paint/scene/sp-panes.h"

/* In units. Smaller panes cost GTK more to keep in order than they save in painting. */
#define SMALLEST_PANE 80
#define BLOCKS_A_PANE 4
#define MAX_BLOCKS (SP_MAX_PANES * BLOCKS_A_PANE * BLOCKS_A_PANE)

/* How the board is cut into panes along one side, in pixels. */
typedef struct
{
  int start;
  int length;
  int pitch;
  int count;
} Cuts;

struct _SpPanes
{
  int overlap;
  Cuts across;
  Cuts down;
  GArray *changes; /* of cairo_rectangle_int_t */
  gboolean is_fresh[SP_MAX_PANES];
  /* For each block, a hash of the stamps on it: as last compared, and as being added up. */
  guint32 hashes[MAX_BLOCKS];
  guint32 next_hashes[MAX_BLOCKS];
};

static int
divide_up (int dividend, int divisor)
{
  return (dividend + divisor - 1) / divisor;
}

static Cuts
cut (int start, int length, int unit)
{
  int first = start / unit;
  int units = divide_up (start + length, unit) - first;
  int pitch = divide_up (units, CLAMP (units / SMALLEST_PANE, 1, SP_MAX_PANES_A_SIDE));

  return (Cuts){ first * unit, units * unit, pitch * unit, divide_up (units, pitch) };
}

SpPanes *
sp_panes_new (const SpLayout *layout)
{
  SpPanes *panes = g_new0 (SpPanes, 1);
  int unit = (int) ceil (layout->scale);
  cairo_rectangle_int_t bounds;

  panes->overlap = unit > 1 ? unit : 0;
  panes->across = cut (layout->frame.x, layout->frame.width, unit);
  panes->down = cut (layout->frame.y, layout->frame.height, unit);
  panes->changes = g_array_new (FALSE, FALSE, sizeof bounds);
  bounds = sp_panes_get_bounds (panes);
  g_array_append_val (panes->changes, bounds);
  return panes;
}

void
sp_panes_free (SpPanes *panes)
{
  g_array_unref (panes->changes);
  g_free (panes);
}

cairo_rectangle_int_t
sp_panes_get_bounds (const SpPanes *panes)
{
  return (cairo_rectangle_int_t){ panes->across.start, panes->down.start, panes->across.length,
                                  panes->down.length };
}

guint
sp_panes_count (const SpPanes *panes)
{
  return panes->across.count * panes->down.count;
}

cairo_rectangle_int_t
sp_panes_get_area (const SpPanes *panes, guint pane)
{
  const Cuts *across = &panes->across;
  const Cuts *down = &panes->down;
  int x = (int) pane % across->count * across->pitch;
  int y = (int) pane / across->count * down->pitch;

  return (cairo_rectangle_int_t){ across->start + x, down->start + y,
                                  MIN (across->pitch + panes->overlap, across->length - x),
                                  MIN (down->pitch + panes->overlap, down->length - y) };
}

static int
find_block (const Cuts *cuts, int pixel)
{
  return CLAMP (pixel - cuts->start, 0, cuts->length - 1) * BLOCKS_A_PANE / cuts->pitch;
}

static int
find_pane (const Cuts *cuts, int pixel)
{
  return find_block (cuts, pixel) / BLOCKS_A_PANE;
}

static int
locate_block (const Cuts *cuts, int block)
{
  return cuts->start + MIN (divide_up (block * cuts->pitch, BLOCKS_A_PANE), cuts->length);
}

/* Areas that meet become one, so that a stamp is seldom painted in several parts. */
static void
add_change (GArray *changes, cairo_rectangle_int_t area)
{
  for (guint i = changes->len; i-- > 0;)
    {
      cairo_rectangle_int_t other = g_array_index (changes, cairo_rectangle_int_t, i);
      int left = MIN (area.x, other.x);
      int top = MIN (area.y, other.y);
      int width = MAX (area.x + area.width, other.x + other.width) - left;
      int height = MAX (area.y + area.height, other.y + other.height) - top;

      if (width <= area.width + other.width && height <= area.height + other.height)
        {
          area = (cairo_rectangle_int_t){ left, top, width, height };
          g_array_remove_index_fast (changes, i);
        }
    }
  g_array_append_val (changes, area);
}

void
sp_panes_touch (SpPanes *panes, const cairo_rectangle_int_t *area)
{
  int left = find_pane (&panes->across, area->x - panes->overlap);
  int right = find_pane (&panes->across, area->x + area->width - 1);
  int bottom = find_pane (&panes->down, area->y + area->height - 1);

  for (int row = find_pane (&panes->down, area->y - panes->overlap); row <= bottom; row++)
    for (int column = left; column <= right; column++)
      panes->is_fresh[row * panes->across.count + column] = FALSE;
  add_change (panes->changes, *area);
}

static void
hash_into_blocks (const cairo_rectangle_int_t *area, guint64 hash, gpointer data)
{
  SpPanes *panes = data;
  int left = find_block (&panes->across, area->x);
  int right = find_block (&panes->across, area->x + area->width - 1);
  int bottom = find_block (&panes->down, area->y + area->height - 1);

  for (int row = find_block (&panes->down, area->y); row <= bottom; row++)
    for (int column = left; column <= right; column++)
      {
        guint32 *sum = &panes->next_hashes[row * panes->across.count * BLOCKS_A_PANE + column];

        *sum = (guint32) sp_hash_mix (*sum, hash);
      }
}

void
sp_panes_compare (SpPanes *panes, const SpStamps *stamps)
{
  int n_columns = panes->across.count * BLOCKS_A_PANE;
  int n_blocks = n_columns * panes->down.count * BLOCKS_A_PANE;

  sp_stamps_foreach (stamps, hash_into_blocks, panes);
  for (int block = 0; block < n_blocks; block++)
    {
      if (panes->next_hashes[block] != panes->hashes[block])
        {
          int x = locate_block (&panes->across, block % n_columns);
          int y = locate_block (&panes->down, block / n_columns);
          int right = locate_block (&panes->across, block % n_columns + 1);
          int bottom = locate_block (&panes->down, block / n_columns + 1);

          sp_panes_touch (panes, &(cairo_rectangle_int_t){ x, y, right - x, bottom - y });
        }
      panes->hashes[block] = panes->next_hashes[block];
      panes->next_hashes[block] = 0;
    }
}

gboolean
sp_panes_take_change (SpPanes *panes, cairo_rectangle_int_t *area)
{
  if (panes->changes->len == 0)
    return FALSE;

  *area = g_array_index (panes->changes, cairo_rectangle_int_t, 0);
  g_array_remove_index_fast (panes->changes, 0);
  return TRUE;
}

gboolean
sp_panes_is_stale (const SpPanes *panes, guint pane)
{
  return !panes->is_fresh[pane];
}

void
sp_panes_set_fresh (SpPanes *panes, guint pane)
{
  panes->is_fresh[pane] = TRUE;
}
