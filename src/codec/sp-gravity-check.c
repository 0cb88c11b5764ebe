/* What gravity needs of the other rules, and what it refuses. */

#include "codec/sp-check-private.h"
#include "engine/gravity/sp-gravity-play.h"

#include <glib/gi18n.h>

#define GRAVITY "twists.gravity twists"

static void
check_gravity_tiles (const SpCheck *check)
{
  SpMechanicSet reported = 0;

  for (guint cell = 0; cell < check->board->n_cells; cell++)
    {
      const SpTile *tile = &check->board->tiles[cell];

      if (sp_gravity_supports (tile) || (reported & SP_BIT (tile->kind)))
        continue;
      reported |= SP_BIT (tile->kind);
      if (tile->kind == SP_TILE_SPIKES)
        sp_check_add (SP_CHECK_FOR (check, SP_PROBLEM_UNSUPPORTED_TILE), SP_WEIGHT_ERROR,
                      "board.legend board.map", cell,
                      _ ("Under gravity, spikes are always up. Remove their “every”."));
      else
        sp_check_add (SP_CHECK_FOR (check, SP_PROBLEM_UNSUPPORTED_TILE), SP_WEIGHT_ERROR,
                      "board.legend board.map", cell,
                      _ ("Gravity does not support the tile “%s”. Remove it from the map."),
                      sp_mechanics[tile->kind]->id);
    }
}

static void
check_gravity_foods (const SpCheck *check)
{
  const SpRules *rules = check->rules;

  for (const SpFoodType *food = rules->foods; food != NULL && food < rules->foods + rules->n_foods;
       food++)
    if (food->count > 0 || food->chance > 0)
      sp_check_add (
          check, SP_WEIGHT_ERROR,
          food->count > 0 ? "foods.*.count " GRAVITY : "foods.*.chance " GRAVITY, SP_NO_CELL,
          _ ("Under gravity all food is on the map. Remove the “count” or “chance” of “%s”."),
          food->id);
    else if ((food->effect.type == SP_EFFECT_PHASE || food->effect.type == SP_EFFECT_DOUBLE)
             && sp_rules_uses_food (rules, food))
      sp_check_add (check, SP_WEIGHT_ERROR, "board.legend " GRAVITY, SP_NO_CELL,
                    _ ("Gravity does not support the effect of the food “%s”. Use another food."),
                    food->id);
}

void
sp_check_gravity (const SpCheck *check)
{
  const SpRules *rules = check->rules;

  if (rules->kind == SP_KIND_ARENA)
    sp_check_add (check, SP_WEIGHT_UNSAFE, GRAVITY, SP_NO_CELL,
                  _ ("Gravity is for one player, so an arena cannot have it."));
  if (!rules->speed.on_key)
    sp_check_add (check, SP_WEIGHT_UNSAFE, "speed.on_key " GRAVITY, SP_NO_CELL,
                  _ ("Gravity cannot have a clock. Add \"speed\": { \"on_key\": true }."));
  if (rules->edges == SP_EDGES_WRAP)
    sp_check_add (check, SP_WEIGHT_UNSAFE, "board.edges " GRAVITY, SP_NO_CELL,
                  _ ("Under gravity the edges cannot wrap. Set “edges” to “kill”."));
  if (rules->map == NULL)
    sp_check_add (check, SP_WEIGHT_ERROR, GRAVITY, SP_NO_CELL,
                  _ ("Gravity needs a map, with ground to stand on and an exit."));
  if (!rules->goal.exit)
    sp_check_add (SP_CHECK_FOR (check, SP_PROBLEM_NO_EXIT), SP_WEIGHT_ERROR, "goal.exit " GRAVITY,
                  SP_NO_CELL,
                  _ ("Under gravity a run is won at the exit. Add \"exit\": true to the goal."));
  if (rules->limit.turns != SP_UNLIMITED)
    sp_check_add (check, SP_WEIGHT_ERROR, "limit.turns " GRAVITY, SP_NO_CELL,
                  _ ("Gravity has no limit on turns. Limit “ticks” instead."));
  check_gravity_tiles (check);
  check_gravity_foods (check);
}

void
sp_check_first_fall (const SpCheck *check)
{
  g_autoptr (SpGame) game = sp_game_new (check->rules, check->rules->seed, SP_ASSIST_NONE);

  if (game->status == SP_STATUS_WON)
    sp_check_add (check, SP_WEIGHT_WARNING, SP_LAYOUT_PATHS, check->board->exit,
                  _ ("The run is won before the first move, by falling into the exit."));
  for (guint i = 0; i < game->n_snakes; i++)
    if (!game->snakes[i].alive)
      sp_check_add (
          check, SP_WEIGHT_WARNING, SP_LAYOUT_PATHS, check->board->starts[i].head,
          _ ("This snake falls and is lost before the first move. Give it ground to stand on."));
}
