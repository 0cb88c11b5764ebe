#include "progress/sp-journey.h"

#include "progress/sp-standing.h"

guint
sp_world_progress_count_wanted (const SpWorldProgress *world)
{
  guint half = (world->n_stops + 1) / 2;

  return half - MIN (half, world->n_won);
}

static void
add_world (SpJourney *journey, const SpWorld *world, SpStore *store)
{
  SpWorldProgress *added = &journey->worlds[journey->n_worlds++];

  *added = (SpWorldProgress){ world, journey->n_stops, world->stops->len, 0, world->open };
  for (guint i = 0; i < world->stops->len; i++)
    {
      const SpRules *rules = world->stops->pdata[i];
      gboolean won = sp_store_has_won (store, journey->catalog, rules);

      journey->stops[journey->n_stops++] =
          (SpStop){ rules, added, i + 1, won ? SP_STOP_WON : SP_STOP_LOCKED,
                    sp_store_get_medal (store, journey->catalog, rules) };
      added->n_won += won;
    }
  journey->n_won += added->n_won;
}

/* Stops can be won away from the Path, and a release can put new worlds between old ones. So a
 * shipped world that is half won also opens all before it. */
static void
open_worlds (SpJourney *journey)
{
  gboolean is_passed = FALSE;

  for (guint i = journey->n_worlds; i-- > 0;)
    {
      SpWorldProgress *world = &journey->worlds[i];
      gboolean is_half_won = sp_world_progress_count_wanted (world) == 0;

      is_passed = is_passed || (is_half_won && world->world->shipped);
      if (i == 0 || is_passed || is_half_won || sp_world_progress_count_wanted (world - 1) == 0)
        world->is_open = TRUE;
    }
}

static void
open_stops (SpJourney *journey, const SpWorldProgress *world)
{
  guint n_open = 0;

  for (guint i = 0; world->is_open && i < world->n_stops && n_open < SP_OPEN_STOPS; i++)
    {
      SpStop *stop = &journey->stops[world->first_stop + i];

      if (stop->state == SP_STOP_LOCKED)
        {
          stop->state = SP_STOP_OPEN;
          n_open++;
        }
    }
}

SpJourney *
sp_journey_new (const SpCatalog *catalog, SpStore *store)
{
  const GPtrArray *worlds = sp_catalog_get_worlds (catalog);
  SpJourney *journey = g_new0 (SpJourney, 1);
  guint n_stops = 0;

  for (guint i = 0; i < worlds->len; i++)
    n_stops += ((const SpWorld *) worlds->pdata[i])->stops->len;
  journey->catalog = sp_catalog_ref (catalog);
  journey->worlds = g_new (SpWorldProgress, worlds->len);
  journey->stops = g_new (SpStop, n_stops);

  for (guint i = 0; i < worlds->len; i++)
    if (((const SpWorld *) worlds->pdata[i])->stops->len > 0)
      add_world (journey, worlds->pdata[i], store);
  open_worlds (journey);
  for (guint i = 0; i < journey->n_worlds; i++)
    open_stops (journey, &journey->worlds[i]);
  return journey;
}

void
sp_journey_free (SpJourney *journey)
{
  sp_catalog_unref (journey->catalog);
  g_free (journey->worlds);
  g_free (journey->stops);
  g_free (journey);
}

const SpStop *
sp_journey_find_stop (const SpJourney *journey, const char *id)
{
  for (guint i = 0; i < journey->n_stops; i++)
    if (g_strcmp0 (journey->stops[i].rules->id, id) == 0)
      return &journey->stops[i];
  return NULL;
}

/* From @start to the end, and then from the beginning. */
static const SpStop *
find_open (const SpJourney *journey, guint start)
{
  for (guint i = 0; i < journey->n_stops; i++)
    if (journey->stops[(start + i) % journey->n_stops].state == SP_STOP_OPEN)
      return &journey->stops[(start + i) % journey->n_stops];
  return NULL;
}

const SpStop *
sp_journey_find_current (const SpJourney *journey)
{
  guint start = 0;
  const SpStop *open;

  for (guint i = 0; i + 1 < journey->n_stops; i++)
    if (journey->stops[i].state == SP_STOP_WON && journey->stops[i + 1].state == SP_STOP_OPEN)
      start = i + 1;
  open = find_open (journey, start);
  return open != NULL || journey->n_stops == 0 ? open : &journey->stops[journey->n_stops - 1];
}

const SpStop *
sp_journey_find_next (const SpJourney *journey, const SpStop *stop)
{
  guint after = (guint) (stop - journey->stops) + 1;
  const SpStop *open = find_open (journey, after);

  if (after == journey->n_stops || sp_stop_ends_world (stop))
    return NULL;
  return open != NULL ? open : stop + 1;
}

const SpStop *
sp_journey_find_in_world (const SpJourney *journey, const SpWorldProgress *world)
{
  const SpStop *open = find_open (journey, world->first_stop);

  return open != NULL && open->world == world ? open : &journey->stops[world->first_stop];
}

gboolean
sp_stop_ends_world (const SpStop *stop)
{
  return stop->state == SP_STOP_WON && stop->number == stop->world->n_stops
         && *stop->world->world->ending != '\0';
}
