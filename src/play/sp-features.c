#include "play/sp-features.h"

#include "engine/sp-map.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

/* Tiles that work another way when the board is seen from the side. */
static const char *const help_under_gravity[SP_FIRST_TWIST] = {
  [SP_TILE_PORTAL] = N_ ("It carries whatever touches it to its twin, if there is room."),
  [SP_TILE_EXIT] = N_ ("Once it is open, every snake must get its head into it."),
  [SP_TILE_CRATE] = N_ ("Push it, lift it or stand on it. It falls, but spikes hold it."),
  [SP_TILE_CRUMBLE] = N_ ("It breaks once you have stood on it and left."),
  [SP_TILE_SPIKES] = N_ ("Deadly to a snake that falls on them."),
};

static void
add_feature (GArray *features, const SpRules *rules, SpMechanicId id, SpTile tile)
{
  const char *help = id < SP_FIRST_TWIST && sp_rules_has_gravity (rules) && help_under_gravity[id]
                         ? help_under_gravity[id]
                         : sp_mechanics[id]->help;
  SpFeature feature = { id, tile, _ (sp_mechanics[id]->name), _ (help) };

  g_array_append_val (features, feature);
}

GArray *
sp_list_features (const SpRules *rules)
{
  GArray *features = g_array_new (FALSE, FALSE, sizeof (SpFeature));
  g_autofree SpTile *tiles = sp_map_read (rules);
  SpTile firsts[SP_FIRST_TWIST] = { 0 };

  for (SpMechanicSet twists = sp_rules_get_twists (rules) | sp_rules_get_blended_twists (rules);
       twists != 0;)
    add_feature (features, rules, sp_mechanic_set_pop (&twists), (SpTile){ 0 });

  for (guint cell = rules->width * rules->height; cell-- > 0;)
    firsts[tiles[cell].kind] = tiles[cell];
  firsts[SP_TILE_EXIT].active = TRUE;
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    if (firsts[kind].kind == kind)
      add_feature (features, rules, kind, firsts[kind]);
  for (SpMechanicId kind = SP_TILE_PORTAL; kind <= SP_TILE_EXIT; kind++)
    if (firsts[kind].kind == kind)
      add_feature (features, rules, kind, firsts[kind]);
  return features;
}

gboolean
sp_rules_are_for_a_match (const SpRules *rules)
{
  return sp_rules_count_snakes (rules) > 1 && !sp_rules_has_gravity (rules);
}

char *
sp_describe_food_in_match (const SpFoodType *food)
{
  SpFoodType pointless = *food;
  char *words;

  pointless.points = pointless.penalty.points = 0;
  words = sp_describe_food (&pointless);
  if (words != NULL || food->grow == 0)
    return words;
  return g_strdup_printf (ngettext ("+%u segment", "+%u segments", food->grow), food->grow);
}
