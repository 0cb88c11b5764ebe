/* Goals that the board or its food cannot meet. */

#include "codec/sp-check-private.h"
#include "codec/sp-rules-keys.h"

#include <glib/gi18n.h>

#define FOOD_SUPPLY "foods board.map board.legend"

static void
check_exit (const SpCheck *check)
{
  SpCell exit = check->board->exit;

  if (exit != SP_NO_CELL && !check->board->exit_is_reachable)
    sp_check_add (SP_CHECK_FOR (check, SP_PROBLEM_UNREACHABLE), SP_WEIGHT_ERROR, SP_LAYOUT_PATHS,
                  exit, _ ("The snake cannot reach this exit. Open a way to it."));
  else if (!check->rules->goal.exit && exit != SP_NO_CELL)
    sp_check_add (SP_CHECK_FOR (check, SP_PROBLEM_IDLE_EXIT), SP_WEIGHT_WARNING,
                  "board.map goal.exit goal", exit,
                  _ ("This exit never opens, so it is a wall. Add \"exit\": true to the goal."));
  else if (check->rules->goal.exit && exit == SP_NO_CELL)
    sp_check_add (SP_CHECK_FOR (check, SP_PROBLEM_NO_EXIT), SP_WEIGHT_ERROR,
                  "goal.exit board.map board.width board.height", SP_NO_CELL,
                  _ ("The goal is to reach the exit, but there is none. Put an X on the map."));
}

/* The most that a run could get from its food. */
typedef struct
{
  guint64 placed_good;
  guint64 eaten;
  guint64 points;
  guint64 growth;
  guint factor;
  gboolean phases; /* the body may come to cross itself */
} Supply;

static void
add_to_supply (Supply *supply, const SpFoodType *food, guint64 times)
{
  if (food->lethal)
    return;

  supply->eaten += sp_food_type_is_hazard (food) ? 0 : times;
  supply->points += food->points * times;
  supply->growth += food->grow * times;
  supply->phases |= food->effect.type == SP_EFFECT_PHASE;
  if (food->effect.type == SP_EFFECT_DOUBLE)
    supply->factor = MAX (supply->factor, (food->effect.factor + SP_MILLION - 1) / SP_MILLION);
}

static Supply
measure_supply (const SpRules *rules)
{
  Supply supply = { .factor = 1, .phases = sp_rules_get_twists (rules) != 0 };

  for (const char *cell = rules->map; cell != NULL && *cell != '\0'; cell++)
    if (sp_rules_get_legend_food (rules, *cell) != NULL)
      add_to_supply (&supply, sp_rules_get_legend_food (rules, *cell), 1);
  supply.placed_good = supply.eaten;

  for (guint i = 0; i < rules->n_foods; i++)
    if (rules->foods[i].count > 0 || rules->foods[i].chance > 0)
      add_to_supply (&supply, &rules->foods[i], SP_MAX_COUNT);
  return supply;
}

void
sp_check_goal (const SpCheck *check)
{
  const SpRules *rules = check->rules;
  const SpGoal *goal = &rules->goal;
  Supply supply = measure_supply (rules);
  guint room = supply.phases ? check->board->n_cells + 1 : check->board->n_reachable + goal->exit;

  check_exit (check);
  if (goal->clear && supply.placed_good == 0)
    sp_check_add (
        SP_CHECK_FOR (check, SP_PROBLEM_LITTLE_FOOD), SP_WEIGHT_ERROR, "goal.clear " FOOD_SUPPLY,
        SP_NO_CELL,
        _ ("The goal of “%s” is to clear the map’s food, but no map places any good food. Place "
           "some, or remove “clear”."),
        rules->id);
  if (goal->plates && !(sp_map_get_legend_tiles (rules) & SP_BIT (SP_TILE_PLATE)))
    sp_check_add (
        check, SP_WEIGHT_ERROR, "goal.plates board.map board.legend", SP_NO_CELL,
        _ ("The goal is to press every plate, but the map has none. Place some, or remove "
           "“plates”."));
  if (goal->eat > supply.eaten)
    sp_check_add (
        SP_CHECK_FOR (check, SP_PROBLEM_LITTLE_FOOD), SP_WEIGHT_ERROR, "goal.eat " FOOD_SUPPLY,
        SP_NO_CELL,
        _ ("The goal of “%s” is to eat %u, but there is not that much good food. Add food, or "
           "lower the goal."),
        rules->id, goal->eat);
  if (goal->score > supply.points * supply.factor)
    sp_check_add (
        SP_CHECK_FOR (check, SP_PROBLEM_LITTLE_FOOD), SP_WEIGHT_ERROR, "goal.score " FOOD_SUPPLY,
        SP_NO_CELL,
        _ ("The goal of “%s” is a score of %u, but its food does not give that much. Add food "
           "with points, or lower the goal."),
        rules->id, goal->score);
  if (goal->length > sp_rules_get_start_length (rules, 0) + supply.growth)
    sp_check_add (
        SP_CHECK_FOR (check, SP_PROBLEM_LITTLE_FOOD), SP_WEIGHT_ERROR,
        "goal.length start_length " FOOD_SUPPLY, SP_NO_CELL,
        _ ("The goal of “%s” is a length of %u, but its food does not grow the snake that much. "
           "Add food that does, or lower the goal."),
        rules->id, goal->length);
  else if (goal->length > room)
    sp_check_add (
        SP_CHECK_FOR (check, SP_PROBLEM_LITTLE_ROOM), SP_WEIGHT_ERROR,
        "goal.length board.map board.width board.height", SP_NO_CELL,
        _ ("The goal is a length of %u, but the board has no room for that. Make it larger, or "
           "lower the goal."),
        goal->length);
  if (goal->survive_ticks > rules->limit.ticks)
    sp_check_add (
        SP_CHECK_FOR (check, SP_PROBLEM_FEW_TICKS), SP_WEIGHT_ERROR,
        "limit.ticks goal.survive_ticks", SP_NO_CELL,
        _ ("The limit on ticks ends the run before the goal of surviving %u is met. Raise the "
           "limit, or lower the goal."),
        goal->survive_ticks);
}
