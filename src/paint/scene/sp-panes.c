#include "paint/scene/sp-panes.h"

/* In units. Smaller panes cost GTK more to keep in order than they save in painting. */
#define SMALLEST_PANE 140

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
  gboolean is_fresh[SP_MAX_PANES];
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

  panes->overlap = unit > 1 ? unit : 0;
  panes->across = cut (layout->frame.x, layout->frame.width, unit);
  panes->down = cut (layout->frame.y, layout->frame.height, unit);
  return panes;
}

void
sp_panes_free (SpPanes *panes)
{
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
find_pane (const Cuts *cuts, int pixel)
{
  return CLAMP (pixel - cuts->start, 0, cuts->length - 1) / cuts->pitch;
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
