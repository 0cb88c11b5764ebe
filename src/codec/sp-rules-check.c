/* The mistakes that no single value shows. */

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-keys.h"
#include "engine/sp-game.h"

#include <glib/gi18n.h>
#include <string.h>
#include <time.h>

/* Of processor time. The longest honest solution takes a tenth of it, but rules can be made whose
 * every tick is slow. */
#define SOLUTION_SECONDS 1
#define TICKS_BETWEEN_CHECKS 16

#define LAYOUT "board.map board.edges"
#define FOOD_SUPPLY "foods board.map board.legend"

typedef struct
{
  const SpRules *rules;
  const SpBoard *board;
  GArray *problems;
} Check;

typedef enum
{
  WARNING,
  ERROR,
  UNSAFE,
} Weight;

static void G_GNUC_PRINTF (5, 6)
    add (const Check *check, Weight weight, const char *paths, SpCell cell, const char *format, ...)
{
  SpRulesProblem problem = { weight == WARNING ? SP_SEVERITY_WARNING : SP_SEVERITY_ERROR,
                             weight == UNSAFE, paths, cell, NULL };
  va_list arguments;

  va_start (arguments, format);
  problem.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (check->problems, problem);
}

static void
check_starts (const Check *check)
{
  const SpRules *rules = check->rules;
  const SpBoard *board = check->board;

  if (rules->kind == SP_KIND_ARENA && board->n_starts < 2)
    add (check, ERROR, "board.map", SP_NO_CELL,
         _ ("An arena needs a map with 2 to %d heads, each one of > < ^ v."), SP_MAX_SNAKES);

  for (guint i = 0; i < board->n_starts; i++)
    {
      const SpStart *start = &board->starts[i];
      SpCell ahead = sp_board_step (board, start->head, start->direction);

      if (rules->map != NULL && strpbrk (rules->map, "><^v") == NULL
          && !sp_board_start_fits (board, rules, i))
        add (check, UNSAFE, "board.map start_length", SP_NO_CELL,
             _ ("This map has no head, and the snake’s body does not fit in its middle. Put one of "
                "> < ^ v where it should start."));
      else if (!sp_board_start_fits (board, rules, i))
        add (check, UNSAFE, "start_length board.map board.width", start->head,
             _ ("A body of length %u does not fit on the bare floor straight behind the head. Make "
                "room there, or lower “start_length”."),
             rules->start_length);
      else if (!rules->speed.on_key && (ahead == SP_NO_CELL || board->tiles[ahead] == SP_TILE_WALL))
        add (check, WARNING, LAYOUT " speed.on_key", start->head,
             _ ("The snake starts facing a wall, with no time to turn. Turn the head, or move it "
                "back."));
    }
}

/* The next one in a map, or NULL. */
static const char *
find_food_letter (const char *cells)
{
  return cells != NULL ? strpbrk (cells, SP_FOOD_LETTERS) : NULL;
}

static void
check_map_foods (const Check *check)
{
  const SpRules *rules = check->rules;
  gboolean reported[G_N_ELEMENTS (rules->legend)] = { FALSE };

  for (const char *at = find_food_letter (rules->map); at != NULL; at = find_food_letter (at + 1))
    {
      SpCell cell = at - rules->map;
      guchar letter = *at;

      if (reported[letter])
        continue;
      if (sp_rules_get_legend_food (rules, (char) letter) == NULL)
        add (check, UNSAFE, "board.map board.legend", cell,
             _ ("The legend does not say which food “%c” is. Add \"legend\": { \"%c\": \"regular\" "
                "} beside the map; letter case matters."),
             letter, letter);
      else if (!sp_cell_set_contains (check->board->reachable, cell))
        add (check, ERROR, LAYOUT, cell,
             _ ("The snake cannot reach this food, “%c”. Open a way to it, or remove it."), letter);
      else
        continue;
      reported[letter] = TRUE;
    }
}

static void
check_exit (const Check *check)
{
  SpCell exit = check->board->exit;

  if (exit != SP_NO_CELL && !check->board->exit_is_reachable)
    add (check, ERROR, LAYOUT, exit, _ ("The snake cannot reach this exit. Open a way to it."));
  else if (!check->rules->goal.exit && exit != SP_NO_CELL)
    add (check, WARNING, "board.map goal.exit goal", exit,
         _ ("This exit never opens, so it is a wall. Add \"exit\": true to the goal."));
  else if (check->rules->goal.exit && exit == SP_NO_CELL)
    add (check, ERROR, "goal.exit board.map board.width board.height", SP_NO_CELL,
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
  gboolean phases;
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
  Supply supply = { .factor = 1 };

  for (const char *cell = find_food_letter (rules->map); cell != NULL;
       cell = find_food_letter (cell + 1))
    if (sp_rules_get_legend_food (rules, *cell) != NULL)
      add_to_supply (&supply, sp_rules_get_legend_food (rules, *cell), 1);
  supply.placed_good = supply.eaten;

  for (guint i = 0; i < rules->n_foods; i++)
    if (rules->foods[i].count > 0 || rules->foods[i].chance > 0)
      add_to_supply (&supply, &rules->foods[i], SP_MAX_COUNT);
  return supply;
}

static void
check_goal (const Check *check)
{
  const SpRules *rules = check->rules;
  const SpGoal *goal = &rules->goal;
  Supply supply = measure_supply (rules);
  guint room = supply.phases ? check->board->n_cells + 1 : check->board->n_reachable + goal->exit;

  if (goal->clear && supply.placed_good == 0)
    add (check, ERROR, "goal.clear " FOOD_SUPPLY, SP_NO_CELL,
         _ ("The goal of “%s” is to clear the map’s food, but no map places any good food. Place "
            "some, or remove “clear”."),
         rules->id);
  if (goal->eat > supply.eaten)
    add (check, ERROR, "goal.eat " FOOD_SUPPLY, SP_NO_CELL,
         _ ("The goal of “%s” is to eat %u, but there is not that much good food. Add food, or "
            "lower the goal."),
         rules->id, goal->eat);
  if (goal->score > supply.points * supply.factor)
    add (check, ERROR, "goal.score " FOOD_SUPPLY, SP_NO_CELL,
         _ ("The goal of “%s” is a score of %u, but its food does not give that much. Add food "
            "with points, or lower the goal."),
         rules->id, goal->score);
  if (goal->length > rules->start_length + supply.growth)
    add (check, ERROR, "goal.length start_length " FOOD_SUPPLY, SP_NO_CELL,
         _ ("The goal of “%s” is a length of %u, but its food does not grow the snake that much. "
            "Add food that does, or lower the goal."),
         rules->id, goal->length);
  else if (goal->length > room)
    add (check, ERROR, "goal.length board.map board.width board.height", SP_NO_CELL,
         _ ("The goal is a length of %u, but the board has no room for that. Make it larger, or "
            "lower the goal."),
         goal->length);
  if (goal->survive_ticks > rules->limit.ticks)
    add (check, ERROR, "limit.ticks goal.survive_ticks", SP_NO_CELL,
         _ ("The limit on ticks ends the run before the goal of surviving %u is met. Raise the "
            "limit, or lower the goal."),
         goal->survive_ticks);
}

static void
check_foods (const Check *check)
{
  const SpRules *rules = check->rules;
  guint64 total = 0;
  guint n_special = 0;

  for (guint i = 0; i < rules->n_foods; i++)
    {
      total += rules->foods[i].chance;
      n_special += rules->foods[i].chance > 0;
    }

  /* Each was rounded to a millionth, so sixths that add up to 1 can come to a little more. */
  if (total > SP_MILLION + n_special / 2)
    add (check, UNSAFE, "foods.*.chance foods", SP_NO_CELL,
         _ ("The chances of these foods add up to more than 1. Lower some of them."));
  if (rules->n_foods > SP_MAX_FOODS_IN_RULES)
    add (check, UNSAFE, "foods", SP_NO_CELL, _ ("“%s” has more than %u items, which is the limit."),
         "foods", SP_MAX_FOODS_IN_RULES);
}

static void
check_speed (const Check *check)
{
  const SpSpeed *speed = &check->rules->speed;
  gboolean starts_above =
      speed->rate > speed->max
      || (speed->interval_us > 0
          && (guint64) speed->interval_us * speed->max < (guint64) SP_MILLION * SP_MILLION);

  if (starts_above && !speed->on_key)
    add (check, WARNING, "speed.moves_per_second speed.interval_ms speed.max", SP_NO_CELL,
         _ ("The speed starts above “max”, so it stays as it starts. Raise “max” to let it rise."));
}

static void
clear_problem (gpointer problem)
{
  g_free (((SpRulesProblem *) problem)->message);
}

GArray *
sp_rules_find_problems_on (const SpRules *rules, const SpBoard *board)
{
  const Check check = { rules, board, g_array_new (FALSE, FALSE, sizeof (SpRulesProblem)) };

  g_array_set_clear_func (check.problems, clear_problem);
  check_starts (&check);
  check_map_foods (&check);
  check_exit (&check);
  check_goal (&check);
  check_foods (&check);
  check_speed (&check);
  return check.problems;
}

GArray *
sp_rules_find_problems (const SpRules *rules)
{
  g_autoptr (SpBoard) board = sp_board_new (rules);

  return sp_rules_find_problems_on (rules, board);
}

gboolean
sp_rules_solution_wins (const SpRules *rules)
{
  clock_t deadline = clock () + SOLUTION_SECONDS * CLOCKS_PER_SEC;
  g_autoptr (SpGame) game = NULL;
  SpDirection direction;

  if (rules->solution == NULL)
    return FALSE;

  game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  for (const char *move = rules->solution;
       *move != '\0' && sp_direction_from_letter (*move, &direction); move++)
    {
      if ((move - rules->solution) % TICKS_BETWEEN_CHECKS == 0 && clock () > deadline)
        break;
      sp_game_steer (game, 0, direction);
      sp_game_tick (game);
    }
  return game->status == SP_STATUS_WON && game->winner == 0;
}
