/* The mistakes that no single value shows. */

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-keys.h"
#include "engine/gravity/sp-gravity-play.h"
#include "engine/sp-game.h"
#include "engine/sp-line.h"

#include <glib/gi18n.h>
#include <time.h>

/* Of processor time. The longest honest solution takes a tenth of it, but rules can be made whose
 * every tick is slow. */
#define SOLUTION_SECONDS 1
#define TICKS_BETWEEN_CHECKS 16

#define LAYOUT "board.map board.edges"
#define GRAVITY "twists.gravity twists"
#define FOOD_SUPPLY "foods board.map board.legend"

typedef struct
{
  const SpRules *rules;
  const SpBoard *board;
  GArray *problems;
  SpProblemKind kind; /* of the problems that are added through it */
} Check;

#define OF_KIND(check, kind)                                                                       \
  (&(const Check){ (check)->rules, (check)->board, (check)->problems, kind })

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
                             weight == UNSAFE,
                             paths,
                             cell,
                             NULL,
                             check->kind };
  va_list arguments;

  va_start (arguments, format);
  problem.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (check->problems, problem);
}

/* Where a bent body stops after so many cells; SP_NO_CELL for an edge. */
static SpCell
find_obstacle (const Check *check, guint snake, const GArray *body)
{
  const SpSegment *last = body->len > 0 ? &g_array_index (body, SpSegment, body->len - 1) : NULL;

  if (last == NULL)
    return check->board->starts[snake].head;
  return sp_board_get_neighbor (check->board, last->cell, sp_direction_opposite (last->direction));
}

static const char *
name_obstacle (const Check *check, SpCell cell)
{
  SpMechanicId kind;

  if (cell == SP_NO_CELL)
    return _ ("Edge");
  kind = sp_map_get_tile (check->rules, cell).kind;
  return sp_mechanics[kind]->bears_start ? _ ("Body") : _ (sp_mechanics[kind]->name);
}

static void
report_misfit (const Check *check, guint snake, const GArray *body)
{
  const SpRules *rules = check->rules;
  SpCell head = check->board->starts[snake].head;
  SpCell obstacle = find_obstacle (check, snake, body);
  SpCell blamed = obstacle != SP_NO_CELL ? obstacle : head;

  if (rules->bodies != NULL)
    add (check, UNSAFE, "board.bodies board.map", blamed,
         /* Translators: the second %s is a thing on the board, such as Wall. */
         _ ("Step %u of the body “%.40s” runs into this: %s. A body may lie on floor, a plate, a "
            "portal or the exit."),
         MAX (body->len, 1), rules->bodies[snake], name_obstacle (check, obstacle));
  else if (rules->map != NULL && sp_map_get_tile (rules, head).kind != SP_TILE_HEAD)
    add (check, UNSAFE, "board.map start_length", SP_NO_CELL,
         _ ("This map has no head, and the snake’s body does not fit in its middle. Put one of "
            "> < ^ v where it should start."));
  else
    add (check, UNSAFE, "start_length board.map board.width", head,
         _ ("A body of length %u does not fit on the bare floor straight behind the head. Make "
            "room there, or lower “start_length”."),
         rules->start_length);
}

static void
check_starts (const Check *check)
{
  const SpRules *rules = check->rules;
  const SpBoard *board = check->board;

  if (rules->kind == SP_KIND_ARENA && board->n_starts < 2)
    add (check, ERROR, "board.map", SP_NO_CELL,
         _ ("An arena needs a map with 2 to %d heads, each one of > < ^ v."), SP_MAX_PLAYERS);
  if (rules->bodies != NULL && g_strv_length (rules->bodies) != board->n_starts)
    {
      add (check, UNSAFE, "board.bodies board.map", SP_NO_CELL,
           _ ("“bodies” must have one item for each head. Items: %u. Heads: %u."),
           g_strv_length (rules->bodies), board->n_starts);
      return;
    }

  for (guint i = 0; i < board->n_starts; i++)
    {
      const SpStart *start = &board->starts[i];
      g_autoptr (GArray) body = sp_board_trace_start (board, rules, i);
      SpCell ahead = sp_board_step (board, start->head, start->direction);

      if (body->len < sp_rules_get_start_length (rules, i))
        report_misfit (OF_KIND (check, SP_PROBLEM_BODY_MISFITS), i, body);
      else if (body->len > 1
               && g_array_index (body, SpSegment, 0).direction
                      == sp_direction_opposite (start->direction))
        add (check, ERROR, "board.bodies board.map", start->head,
             _ ("This head faces its own body. The steps of a body go from the head to the tail."));
      else if (!rules->speed.on_key
               && (ahead == SP_NO_CELL
                   || sp_tile_always_bars (&board->tiles[ahead], start->direction)))
        add (OF_KIND (check, SP_PROBLEM_FACES_WALL), WARNING, LAYOUT " speed.on_key", start->head,
             _ ("The snake starts facing a wall, with no time to turn. Turn the head, or move it "
                "back."));
    }
}

/* Under gravity, food that is out of reach can still hold something up. */
static gboolean
may_be_left (const SpRules *rules, SpCell cell)
{
  return sp_rules_has_gravity (rules)
         && (!rules->goal.clear
             || sp_food_type_is_hazard (&rules->foods[sp_map_get_tile (rules, cell).food]));
}

static void
check_letters (const Check *check)
{
  const SpRules *rules = check->rules;
  gboolean reported[G_MAXUINT8 + 1] = { FALSE };

  for (guint cell = 0; rules->map != NULL && cell < check->board->n_cells; cell++)
    {
      SpMechanicId kind = sp_map_get_tile (rules, cell).kind;
      guchar letter = rules->map[cell];

      if (reported[letter])
        continue;
      if (kind == SP_TILE_UNKNOWN)
        add (check, UNSAFE, "board.map board.legend", cell,
             _ ("The legend does not say which food or tile “%c” is. Add \"legend\": { \"%c\": "
                "\"regular\" } beside the map; letter case matters."),
             letter, letter);
      else if (kind == SP_TILE_FOOD && !sp_cell_set_contains (check->board->reachable, cell))
        add (OF_KIND (check, SP_PROBLEM_UNREACHABLE), may_be_left (rules, cell) ? WARNING : ERROR,
             LAYOUT, cell,
             _ ("The snake cannot reach this food, “%c”. Open a way to it, or remove it."), letter);
      else
        continue;
      reported[letter] = TRUE;
    }
}

static const char *
name_twist_paths (SpMechanicId twist)
{
  g_autofree char *paths = g_strdup_printf ("twists.%s twists board", sp_mechanics[twist]->id);

  return g_intern_string (paths);
}

static void
check_twists (const Check *check)
{
  for (SpMechanicSet left = sp_rules_get_twists (check->rules); left != 0;)
    {
      SpMechanicId one = sp_mechanic_set_pop (&left);

      for (SpMechanicSet later = left; later != 0;)
        {
          SpMechanicId other = sp_mechanic_set_pop (&later);

          if (!sp_twists_combine (one, other))
            add (check, UNSAFE, name_twist_paths (other), SP_NO_CELL,
                 _ ("The twists “%s” and “%s” do not combine. Switch one of them off."),
                 sp_mechanics[one]->id, sp_mechanics[other]->id);
        }
    }
}

/* Gravity could take a key before the first move. */
static SpGame *
new_game_as_drawn (const SpRules *rules)
{
  g_autoptr (SpRules) level = sp_rules_copy (rules);

  level->twists[SP_TWIST_GRAVITY - SP_FIRST_TWIST].on = FALSE;
  return sp_game_new (level, rules->seed, SP_ASSIST_NONE);
}

/* Each mechanic looks at a game that has just started. */
static void
ask_mechanics (const Check *check)
{
  g_autoptr (SpGame) game = NULL;

  for (guint i = 0; i < check->problems->len; i++)
    if (g_array_index (check->problems, SpRulesProblem, i).unsafe)
      return;

  for (SpMechanicSet left = sp_rules_get_mechanics (check->rules); left != 0;)
    {
      SpMechanicId id = sp_mechanic_set_pop (&left);
      SpCell cell = SP_NO_CELL;
      const char *mistake;

      if (sp_mechanics[id]->find_mistake == NULL)
        continue;
      if (game == NULL)
        game = new_game_as_drawn (check->rules);
      mistake = sp_mechanics[id]->find_mistake (game, &cell);
      if (mistake != NULL)
        add (check, ERROR, id < SP_FIRST_TWIST ? "board.map board.legend" : name_twist_paths (id),
             cell, "%s", _ (mistake));
    }
}

static void
check_exit (const Check *check)
{
  SpCell exit = check->board->exit;

  if (exit != SP_NO_CELL && !check->board->exit_is_reachable)
    add (OF_KIND (check, SP_PROBLEM_UNREACHABLE), ERROR, LAYOUT, exit,
         _ ("The snake cannot reach this exit. Open a way to it."));
  else if (!check->rules->goal.exit && exit != SP_NO_CELL)
    add (OF_KIND (check, SP_PROBLEM_IDLE_EXIT), WARNING, "board.map goal.exit goal", exit,
         _ ("This exit never opens, so it is a wall. Add \"exit\": true to the goal."));
  else if (check->rules->goal.exit && exit == SP_NO_CELL)
    add (OF_KIND (check, SP_PROBLEM_NO_EXIT), ERROR, "goal.exit board.map board.width board.height",
         SP_NO_CELL, _ ("The goal is to reach the exit, but there is none. Put an X on the map."));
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

static void
check_goal (const Check *check)
{
  const SpRules *rules = check->rules;
  const SpGoal *goal = &rules->goal;
  Supply supply = measure_supply (rules);
  guint room = supply.phases ? check->board->n_cells + 1 : check->board->n_reachable + goal->exit;

  if (goal->clear && supply.placed_good == 0)
    add (OF_KIND (check, SP_PROBLEM_LITTLE_FOOD), ERROR, "goal.clear " FOOD_SUPPLY, SP_NO_CELL,
         _ ("The goal of “%s” is to clear the map’s food, but no map places any good food. Place "
            "some, or remove “clear”."),
         rules->id);
  if (goal->plates && !(sp_map_get_legend_tiles (rules) & SP_BIT (SP_TILE_PLATE)))
    add (check, ERROR, "goal.plates board.map board.legend", SP_NO_CELL,
         _ ("The goal is to press every plate, but the map has none. Place some, or remove "
            "“plates”."));
  if (goal->eat > supply.eaten)
    add (OF_KIND (check, SP_PROBLEM_LITTLE_FOOD), ERROR, "goal.eat " FOOD_SUPPLY, SP_NO_CELL,
         _ ("The goal of “%s” is to eat %u, but there is not that much good food. Add food, or "
            "lower the goal."),
         rules->id, goal->eat);
  if (goal->score > supply.points * supply.factor)
    add (OF_KIND (check, SP_PROBLEM_LITTLE_FOOD), ERROR, "goal.score " FOOD_SUPPLY, SP_NO_CELL,
         _ ("The goal of “%s” is a score of %u, but its food does not give that much. Add food "
            "with points, or lower the goal."),
         rules->id, goal->score);
  if (goal->length > sp_rules_get_start_length (rules, 0) + supply.growth)
    add (OF_KIND (check, SP_PROBLEM_LITTLE_FOOD), ERROR, "goal.length start_length " FOOD_SUPPLY,
         SP_NO_CELL,
         _ ("The goal of “%s” is a length of %u, but its food does not grow the snake that much. "
            "Add food that does, or lower the goal."),
         rules->id, goal->length);
  else if (goal->length > room)
    add (OF_KIND (check, SP_PROBLEM_LITTLE_ROOM), ERROR,
         "goal.length board.map board.width board.height", SP_NO_CELL,
         _ ("The goal is a length of %u, but the board has no room for that. Make it larger, or "
            "lower the goal."),
         goal->length);
  if (goal->survive_ticks > rules->limit.ticks)
    add (OF_KIND (check, SP_PROBLEM_FEW_TICKS), ERROR, "limit.ticks goal.survive_ticks", SP_NO_CELL,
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
check_solution (const Check *check)
{
  const SpRules *rules = check->rules;
  guint n_snakes = sp_rules_has_gravity (rules) ? check->board->n_starts : 0;

  for (const char *at = rules->solution; at != NULL && *at != '\0'; at++)
    if (g_ascii_isdigit (*at) && (guint) g_ascii_digit_value (*at) > n_snakes)
      {
        add (check, ERROR, "solution", SP_NO_CELL,
             n_snakes > 0
                 ? _ ("The solution switches to snake %c, but the map has no such snake.")
                 : _ ("The solution has the digit %c, but without gravity it may only have "
                      "the letters U, D, L and R, one for each tick."),
             *at);
        return;
      }
}

static void
check_gravity_tiles (const Check *check)
{
  SpMechanicSet reported = 0;

  for (guint cell = 0; cell < check->board->n_cells; cell++)
    {
      const SpTile *tile = &check->board->tiles[cell];

      if (sp_gravity_supports (tile) || (reported & SP_BIT (tile->kind)))
        continue;
      reported |= SP_BIT (tile->kind);
      if (tile->kind == SP_TILE_SPIKES)
        add (OF_KIND (check, SP_PROBLEM_UNSUPPORTED_TILE), ERROR, "board.legend board.map", cell,
             _ ("Under gravity, spikes are always up. Remove their “every”."));
      else
        add (OF_KIND (check, SP_PROBLEM_UNSUPPORTED_TILE), ERROR, "board.legend board.map", cell,
             _ ("Gravity does not support the tile “%s”. Remove it from the map."),
             sp_mechanics[tile->kind]->id);
    }
}

static void
check_gravity_foods (const Check *check)
{
  const SpRules *rules = check->rules;

  for (const SpFoodType *food = rules->foods; food < rules->foods + rules->n_foods; food++)
    if (food->count > 0 || food->chance > 0)
      add (check, ERROR, food->count > 0 ? "foods.*.count " GRAVITY : "foods.*.chance " GRAVITY,
           SP_NO_CELL,
           _ ("Under gravity all food is on the map. Remove the “count” or “chance” of “%s”."),
           food->id);
    else if ((food->effect.type == SP_EFFECT_PHASE || food->effect.type == SP_EFFECT_DOUBLE)
             && sp_rules_uses_food (rules, food))
      add (check, ERROR, "board.legend " GRAVITY, SP_NO_CELL,
           _ ("Gravity does not support the effect of the food “%s”. Use another food."), food->id);
}

static void
check_gravity (const Check *check)
{
  const SpRules *rules = check->rules;

  if (rules->kind == SP_KIND_ARENA)
    add (check, UNSAFE, GRAVITY, SP_NO_CELL,
         _ ("Gravity is for one player, so an arena cannot have it."));
  if (!rules->speed.on_key)
    add (check, UNSAFE, "speed.on_key " GRAVITY, SP_NO_CELL,
         _ ("Gravity cannot have a clock. Add \"speed\": { \"on_key\": true }."));
  if (rules->edges == SP_EDGES_WRAP)
    add (check, UNSAFE, "board.edges " GRAVITY, SP_NO_CELL,
         _ ("Under gravity the edges cannot wrap. Set “edges” to “kill”."));
  if (rules->map == NULL)
    add (check, ERROR, GRAVITY, SP_NO_CELL,
         _ ("Gravity needs a map, with ground to stand on and an exit."));
  if (!rules->goal.exit)
    add (OF_KIND (check, SP_PROBLEM_NO_EXIT), ERROR, "goal.exit " GRAVITY, SP_NO_CELL,
         _ ("Under gravity a run is won at the exit. Add \"exit\": true to the goal."));
  if (rules->limit.turns != SP_UNLIMITED)
    add (check, ERROR, "limit.turns " GRAVITY, SP_NO_CELL,
         _ ("Gravity has no limit on turns. Limit “ticks” instead."));
  check_gravity_tiles (check);
  check_gravity_foods (check);
}

/* Only for rules with no other problem, which are safe to start. */
static void
check_first_fall (const Check *check)
{
  g_autoptr (SpGame) game = sp_game_new (check->rules, check->rules->seed, SP_ASSIST_NONE);

  if (game->status == SP_STATUS_WON)
    add (check, WARNING, LAYOUT, check->board->exit,
         _ ("The run is won before the first move, by falling into the exit."));
  for (guint i = 0; i < game->n_snakes; i++)
    if (!game->snakes[i].alive)
      add (check, WARNING, LAYOUT, check->board->starts[i].head,
           _ ("This snake falls and is lost before the first move. Give it ground to stand on."));
}

static void
clear_problem (gpointer problem)
{
  g_free (((SpRulesProblem *) problem)->message);
}

GArray *
sp_rules_find_problems_on (const SpRules *rules, const SpBoard *board)
{
  const Check check = { rules, board, g_array_new (FALSE, FALSE, sizeof (SpRulesProblem)),
                        SP_PROBLEM_OTHER };

  g_array_set_clear_func (check.problems, clear_problem);
  check_starts (&check);
  check_letters (&check);
  check_exit (&check);
  check_goal (&check);
  check_foods (&check);
  check_speed (&check);
  check_twists (&check);
  check_solution (&check);
  if (sp_rules_has_gravity (rules))
    check_gravity (&check);
  ask_mechanics (&check);
  if (sp_rules_has_gravity (rules) && check.problems->len == 0)
    check_first_fall (&check);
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
  SpLineReader reader = { .rest = rules->solution };

  if (rules->solution == NULL)
    return FALSE;

  game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  for (guint n = 0; sp_line_play_move (&reader, game); n++)
    if (n % TICKS_BETWEEN_CHECKS == 0 && clock () > deadline)
      break;
  return game->status == SP_STATUS_WON && game->winner == 0;
}
