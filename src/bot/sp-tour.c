/* Few stops get the best order, by Held and Karp's recurrence; many get a spanning tree. */

#include "bot/sp-tour.h"

#include <string.h>

#define MAX_TIGHT_STOPS 15
#define TREE_CACHE_BITS 14

typedef struct
{
  SpStops stops;
  guint length;
} Tree;

struct _SpTour
{
  SpDistances *distances;
  SpCell cells[SP_MAX_STOPS];
  guint n_stops;
  guint16 between[SP_MAX_STOPS][SP_MAX_STOPS];
  guint16 to_exit[SP_MAX_STOPS];
  guint16 *onward; /* for a set and the stop in it that comes first; NULL with many stops */
  Tree *trees;
};

/* Removes the lowest stop of a set, and returns it. */
static guint
take_stop (SpStops *stops)
{
  guint stop = __builtin_ctzll (*stops);

  *stops &= *stops - 1;
  return stop;
}

static SpStops
without (SpStops stops, guint stop)
{
  return stops & ~((SpStops) 1 << stop);
}

static guint
find_best_onward (const SpTour *tour, guint first, SpStops others)
{
  guint best = others == 0 ? tour->to_exit[first] : SP_UNREACHABLE;

  for (SpStops rest = others; rest != 0;)
    {
      guint next = take_stop (&rest);

      best = MIN (best,
                  (guint) tour->between[first][next] + tour->onward[others * tour->n_stops + next]);
    }
  return best;
}

static void
fill_onward (SpTour *tour)
{
  tour->onward = g_new (guint16, (gsize) tour->n_stops << tour->n_stops);
  for (SpStops stops = 1; stops < (SpStops) 1 << tour->n_stops; stops++)
    for (SpStops rest = stops; rest != 0;)
      {
        guint first = take_stop (&rest);

        tour->onward[stops * tour->n_stops + first] =
            find_best_onward (tour, first, without (stops, first));
      }
}

SpTour *
sp_tour_new (SpDistances *distances, const SpCell *stops, guint n_stops, SpCell exit)
{
  SpTour *tour = g_new0 (SpTour, 1);

  tour->distances = distances;
  tour->n_stops = n_stops;
  for (guint i = 0; i < n_stops; i++)
    {
      tour->cells[i] = stops[i];
      if (exit != SP_NO_CELL)
        tour->to_exit[i] = sp_distances_get_between (distances, stops[i], exit);
      for (guint j = 0; j < n_stops; j++)
        tour->between[i][j] = sp_distances_get_between (distances, stops[i], stops[j]);
    }

  if (sp_tour_is_tight (tour))
    fill_onward (tour);
  else
    tour->trees = g_new0 (Tree, 1 << TREE_CACHE_BITS);
  return tour;
}

void
sp_tour_free (SpTour *tour)
{
  g_free (tour->trees);
  g_free (tour->onward);
  g_free (tour);
}

gboolean
sp_tour_is_tight (const SpTour *tour)
{
  return tour->n_stops <= MAX_TIGHT_STOPS;
}

/* Prim's tree over the stops, and the shortest way from any of them to the exit. */
static guint
measure_tree (const SpTour *tour, SpStops stops)
{
  guint16 to_tree[SP_MAX_STOPS];
  guint newest = __builtin_ctzll (stops);
  guint to_exit = tour->to_exit[newest];
  guint length = 0;

  memset (to_tree, 0xff, sizeof to_tree);
  while ((stops = without (stops, newest)) != 0)
    {
      const guint16 *from_newest = tour->between[newest];
      guint least = G_MAXUINT;

      for (SpStops rest = stops; rest != 0;)
        {
          guint stop = take_stop (&rest);

          to_tree[stop] = MIN (to_tree[stop], from_newest[stop]);
          least = MIN (least, (guint) to_tree[stop] * SP_MAX_STOPS + stop);
        }
      newest = least % SP_MAX_STOPS;
      length += least / SP_MAX_STOPS;
      to_exit = MIN (to_exit, tour->to_exit[newest]);
    }
  return length + to_exit;
}

static guint
get_tree_length (SpTour *tour, SpStops stops)
{
  Tree *tree =
      &tour->trees[stops * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - TREE_CACHE_BITS)];

  if (tree->stops != stops)
    *tree = (Tree){ stops, measure_tree (tour, stops) };
  return tree->length;
}

guint
sp_tour_get_length (SpTour *tour, SpCell head, SpDirection direction, SpStops stops)
{
  gboolean tight = sp_tour_is_tight (tour);
  guint best = G_MAXUINT;

  for (SpStops rest = stops; rest != 0;)
    {
      guint first = take_stop (&rest);
      guint length = sp_distances_get (tour->distances, head, direction, tour->cells[first]);

      if (length == SP_UNREACHABLE)
        return G_MAXUINT;
      if (tight)
        length += tour->onward[stops * tour->n_stops + first];
      best = MIN (best, length);
    }
  return tight ? best : best + get_tree_length (tour, stops);
}
