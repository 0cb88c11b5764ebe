/* The mistakes that no single value shows. */

#include "codec/sp-check-private.h"
#include "codec/sp-rules-build.h"
#include "codec/sp-rules-keys.h"
#include "engine/sp-game.h"
#include "engine/sp-line.h"

#include <glib/gi18n.h>

/* What a glance at a solution may cost, in cells looked at. */
#define GLANCE_WORK 100000000

void
sp_check_add (const SpCheck *check, SpWeight weight, const char *paths, SpCell cell,
              const char *format, ...)
{
  SpRulesProblem problem = { weight == SP_WEIGHT_WARNING ? SP_SEVERITY_WARNING : SP_SEVERITY_ERROR,
                             weight == SP_WEIGHT_UNSAFE,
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
find_obstacle (const SpCheck *check, guint snake, const GArray *body)
{
  const SpSegment *last = body->len > 0 ? &g_array_index (body, SpSegment, body->len - 1) : NULL;

  if (last == NULL)
    return check->board->starts[snake].head;
  return sp_board_get_neighbor (check->board, last->cell, sp_direction_opposite (last->direction));
}

static const char *
name_obstacle (const SpCheck *check, SpCell cell)
{
  SpMechanicId kind;

  if (cell == SP_NO_CELL)
    return _ ("Edge");
  kind = sp_map_get_tile (check->rules, cell).kind;
  return sp_mechanics[kind]->bears_start ? _ ("Body") : _ (sp_mechanics[kind]->name);
}

static void
report_misfit (const SpCheck *check, guint snake, const GArray *body)
{
  const SpRules *rules = check->rules;
  SpCell head = check->board->starts[snake].head;
  SpCell obstacle = find_obstacle (check, snake, body);
  SpCell blamed = obstacle != SP_NO_CELL ? obstacle : head;

  if (rules->bodies != NULL)
    sp_check_add (
        check, SP_WEIGHT_UNSAFE, "board.bodies board.map", blamed,
        /* Translators: the second %s is a thing on the board, such as Wall. */
        _ ("Step %u of the body “%.40s” runs into this: %s. A body may lie on floor, a plate, a "
           "portal or the exit."),
        MAX (body->len, 1), rules->bodies[snake], name_obstacle (check, obstacle));
  else if (rules->map != NULL && sp_map_get_tile (rules, head).kind != SP_TILE_HEAD)
    sp_check_add (
        check, SP_WEIGHT_UNSAFE, "board.map start_length", SP_NO_CELL,
        _ ("This map has no head, and the snake’s body does not fit in its middle. Put one of "
           "> < ^ v where it should start."));
  else
    sp_check_add (
        check, SP_WEIGHT_UNSAFE, "start_length board.map board.width", head,
        _ ("A body of length %u does not fit on the bare floor straight behind the head. Make "
           "room there, or lower “start_length”."),
        rules->start_length);
}

static void
check_starts (const SpCheck *check)
{
  const SpRules *rules = check->rules;
  const SpBoard *board = check->board;

  if (rules->kind == SP_KIND_ARENA && board->n_starts < 2)
    sp_check_add (check, SP_WEIGHT_ERROR, "board.map", SP_NO_CELL,
                  _ ("An arena needs a map with 2 to %d heads, each one of > < ^ v."),
                  SP_MAX_PLAYERS);
  if (rules->bodies != NULL && g_strv_length (rules->bodies) != board->n_starts)
    {
      sp_check_add (check, SP_WEIGHT_UNSAFE, "board.bodies board.map", SP_NO_CELL,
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
        report_misfit (SP_CHECK_FOR (check, SP_PROBLEM_BODY_MISFITS), i, body);
      else if (body->len > 1
               && g_array_index (body, SpSegment, 0).direction
                      == sp_direction_opposite (start->direction))
        sp_check_add (
            check, SP_WEIGHT_ERROR, "board.bodies board.map", start->head,
            _ ("This head faces its own body. The steps of a body go from the head to the tail."));
      else if (!rules->speed.on_key
               && (ahead == SP_NO_CELL
                   || sp_tile_always_bars (&board->tiles[ahead], start->direction)))
        sp_check_add (
            SP_CHECK_FOR (check, SP_PROBLEM_FACES_WALL), SP_WEIGHT_WARNING,
            SP_LAYOUT_PATHS " speed.on_key", start->head,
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

static gboolean
can_get_food (const SpCheck *check, SpCell cell)
{
  gboolean can = sp_cell_set_contains (check->board->reachable, cell);

  for (SpMechanicSet left = can ? 0 : sp_rules_get_twists (check->rules); left != 0 && !can;)
    {
      const SpMechanic *twist = sp_mechanics[sp_mechanic_set_pop (&left)];

      can = twist->frees_food != NULL && twist->frees_food (check->board, cell);
    }
  return can;
}

static void
check_letters (const SpCheck *check)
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
        sp_check_add (
            check, SP_WEIGHT_UNSAFE, "board.map board.legend", cell,
            _ ("The legend does not say which food or tile “%c” is. Add \"legend\": { \"%c\": "
               "\"regular\" } beside the map; letter case matters."),
            letter, letter);
      else if (kind == SP_TILE_FOOD && !can_get_food (check, cell))
        sp_check_add (
            SP_CHECK_FOR (check, SP_PROBLEM_UNREACHABLE),
            may_be_left (rules, cell) ? SP_WEIGHT_WARNING : SP_WEIGHT_ERROR, SP_LAYOUT_PATHS, cell,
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
check_twists (const SpCheck *check)
{
  for (SpMechanicSet left = sp_rules_get_twists (check->rules); left != 0;)
    {
      SpMechanicId one = sp_mechanic_set_pop (&left);

      for (SpMechanicSet later = left; later != 0;)
        {
          SpMechanicId other = sp_mechanic_set_pop (&later);

          if (!sp_twists_combine (one, other))
            sp_check_add (check, SP_WEIGHT_UNSAFE, name_twist_paths (other), SP_NO_CELL,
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

  level->twists[sp_twist_index (SP_TWIST_GRAVITY)].on = FALSE;
  return sp_game_new (level, rules->seed, SP_ASSIST_NONE);
}

/* Each mechanic looks at a game that has just started. */
static void
ask_mechanics (const SpCheck *check)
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
        sp_check_add (check, SP_WEIGHT_ERROR,
                      id < SP_FIRST_TWIST ? "board.map board.legend" : name_twist_paths (id), cell,
                      "%s", _ (mistake));
    }
}

static void
check_foods (const SpCheck *check)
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
    sp_check_add (check, SP_WEIGHT_UNSAFE, "foods.*.chance foods", SP_NO_CELL,
                  _ ("The chances of these foods add up to more than 1. Lower some of them."));
  if (rules->n_foods > SP_MAX_FOODS_IN_RULES)
    sp_check_add (check, SP_WEIGHT_UNSAFE, "foods", SP_NO_CELL,
                  _ ("“%s” has more than %u items, which is the limit."), "foods",
                  SP_MAX_FOODS_IN_RULES);
}

static void
check_speed (const SpCheck *check)
{
  const SpSpeed *speed = &check->rules->speed;
  gboolean starts_above =
      speed->rate > speed->max
      || (speed->interval_us > 0
          && (guint64) speed->interval_us * speed->max < (guint64) SP_MILLION * SP_MILLION);

  if (starts_above && !speed->on_key)
    sp_check_add (
        check, SP_WEIGHT_WARNING, "speed.moves_per_second speed.interval_ms speed.max", SP_NO_CELL,
        _ ("The speed starts above “max”, so it stays as it starts. Raise “max” to let it rise."));
}

static void
check_solution (const SpCheck *check)
{
  const SpRules *rules = check->rules;
  guint n_snakes = sp_rules_has_gravity (rules) ? check->board->n_starts : 0;

  for (const char *at = rules->solution; at != NULL && *at != '\0'; at++)
    if (g_ascii_isdigit (*at) && (guint) g_ascii_digit_value (*at) > n_snakes)
      {
        sp_check_add (
            check, SP_WEIGHT_ERROR, "solution", SP_NO_CELL,
            n_snakes > 0 ? _ ("The solution switches to snake %c, but the map has no such snake.")
                         : _ ("The solution has the digit %c, but without gravity it may only have "
                              "the letters U, D, L and R, one for each tick."),
            *at);
        return;
      }
}

static void
clear_problem (gpointer problem)
{
  g_free (((SpRulesProblem *) problem)->message);
}

GArray *
sp_rules_find_problems_on (const SpRules *rules, const SpBoard *board)
{
  const SpCheck check = { rules, board, g_array_new (FALSE, FALSE, sizeof (SpRulesProblem)),
                          SP_PROBLEM_OTHER };

  g_array_set_clear_func (check.problems, clear_problem);
  check_starts (&check);
  check_letters (&check);
  sp_check_goal (&check);
  check_foods (&check);
  check_speed (&check);
  check_twists (&check);
  check_solution (&check);
  if (sp_rules_has_gravity (rules))
    sp_check_gravity (&check);
  ask_mechanics (&check);
  if (sp_rules_has_gravity (rules) && check.problems->len == 0)
    sp_check_first_fall (&check);
  return check.problems;
}

GArray *
sp_rules_find_problems (const SpRules *rules)
{
  g_autoptr (SpBoard) board = sp_board_new (rules);

  return sp_rules_find_problems_on (rules, board);
}

gboolean
sp_rules_check_solution (const SpRules *rules, SpChecking *checking)
{
  guint n_moves = sp_line_count_moves (rules->solution);
  g_autoptr (SpGame) game = NULL;
  SpLineReader reader = { .rest = rules->solution };

  if (rules->solution == NULL)
    return FALSE;

  game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  for (guint n = 0; sp_checking_report (checking, n, n_moves, NULL); n++)
    if (!sp_line_play_move (&reader, game))
      break;
  return game->status == SP_STATUS_WON && game->winner == 0;
}

gboolean
sp_rules_solution_wins (const SpRules *rules)
{
  return sp_rules_check_solution (rules, NULL);
}

/* Each kind of food may look at every cell, and each food may be placed afresh. */
static guint64
get_most_work_of_tick (const SpGame *game)
{
  guint64 n_cells = game->board->n_cells;

  return n_cells * (game->rules->n_foods + 1) + game->n_foods * (n_cells / SP_CELLS_A_WORD);
}

gboolean
sp_rules_solution_seems_to_win (const SpRules *rules)
{
  g_autoptr (SpGame) game = NULL;
  SpLineReader reader = { .rest = rules->solution };

  if (rules->solution == NULL)
    return FALSE;

  game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  for (guint64 work = 0; work < GLANCE_WORK; work += get_most_work_of_tick (game))
    if (!sp_line_play_move (&reader, game))
      return game->status == SP_STATUS_WON && game->winner == 0;
  return TRUE;
}
