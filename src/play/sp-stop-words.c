#include "play/sp-stop-words.h"

#include "content/sp-translate.h"
#include "engine/sp-map.h"
#include "engine/sp-mechanic.h"

#include <glib/gi18n.h>

char *
sp_describe_stop_place (const SpStop *stop)
{
  if (stop->rules->kind == SP_KIND_TRIAL)
    return g_strdup (_ ("Trial"));
  return g_strdup_printf (_ ("Stop %u of %u"), stop->number, stop->world->n_stops);
}

char *
sp_describe_stop (const SpStop *stop)
{
  const char *medals[] = { _ ("won"), _ ("bronze medal"), _ ("silver medal"), _ ("gold medal") };
  const char *state = stop->state == SP_STOP_LOCKED ? C_ ("stop", "locked")
                      : stop->state == SP_STOP_OPEN ? C_ ("stop", "open")
                                                    : medals[stop->medal];

  /* Translators: a level, its world, its number there, and "locked", "open" or a medal. */
  return g_strdup_printf (_ ("%s, %s, stop %u, %s"), sp_translate_name (stop->rules->name),
                          sp_translate_name (stop->world->world->name), stop->number, state);
}

char *
sp_describe_lock (const SpJourney *journey, const SpStop *stop)
{
  guint wanted = 1;

  if (stop->state != SP_STOP_LOCKED)
    return NULL;

  if (!stop->world->is_open)
    {
      const SpWorldProgress *before = stop->world - 1;

      wanted = sp_world_progress_count_wanted (before);
      return g_strdup_printf (ngettext ("Win %u more stop in %s to open this world.",
                                        "Win %u more stops in %s to open this world.", wanted),
                              wanted, sp_translate_name (before->world->name));
    }

  for (const SpStop *earlier = &journey->stops[stop->world->first_stop]; earlier < stop; earlier++)
    wanted += earlier->state == SP_STOP_LOCKED;
  return g_strdup_printf (ngettext ("Win %u more stop here to open this one.",
                                    "Win %u more stops here to open this one.", wanted),
                          wanted);
}

static gboolean
has_portals (const SpRules *rules)
{
  for (SpCell cell = 0; cell < rules->width * rules->height; cell++)
    if (sp_map_get_tile (rules, cell).kind == SP_TILE_PORTAL)
      return TRUE;
  return FALSE;
}

SpLesson
sp_journey_find_lesson (const SpJourney *journey, const SpStop *stop)
{
  SpMechanicSet unmet = sp_map_get_legend_tiles (stop->rules) | sp_rules_get_twists (stop->rules);
  gboolean portals_are_unmet = has_portals (stop->rules);
  const SpMechanic *newest = NULL;

  for (const SpStop *earlier = journey->stops; earlier < stop && (unmet != 0 || portals_are_unmet);
       earlier++)
    {
      unmet &= ~(sp_map_get_legend_tiles (earlier->rules) | sp_rules_get_twists (earlier->rules));
      portals_are_unmet = portals_are_unmet && !has_portals (earlier->rules);
    }

  /* Twists come after tiles, and change more. */
  while (unmet != 0)
    newest = sp_mechanics[sp_mechanic_set_pop (&unmet)];
  if (newest != NULL)
    return (SpLesson){ _ (newest->name), _ (newest->help) };
  if (portals_are_unmet)
    return (SpLesson){ _ ("Portals"), _ ("Go in at one end, and come out of the other.") };
  return (SpLesson){ NULL, NULL };
}
