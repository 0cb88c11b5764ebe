/* The search goes breadth first, a tick at a time, in passes that each keep more positions a tick
 * than the last. A position is cut only if its lower bound shows that it cannot beat the best line;
 * one that merely finds no place in a pass is dropped, and its lower bound noted. So nothing that a
 * pass missed wins before the least of those lower bounds, and a pass that drops nothing has seen
 * it all.
 */

#include "bot/sp-solver.h"

#include "bot/gravity/sp-gravity-solver.h"
#include "bot/sp-beam.h"
#include "engine/gravity/sp-gravity-play.h"
#include "engine/sp-line.h"
#include "engine/sp-probe.h"
#include "engine/sp-snapshot.h"

#define WIDENING 4
/* Passes up to this width also look for a line of the same length with fewer turns. */
#define POLISH_WIDTH 256
/* The work that is worth doing in all once there is a line, about half a second's. A state costs a
 * unit for each segment and food, and some more. */
#define PATIENCE 36000000
#define STATE_WORK 24
/* Leaves room under 1 GiB for a table to double, and for the estimator's own. */
#define MAX_BYTES ((gsize) 560 << 20)
#define WORK_BETWEEN_CHECKS 1000

#define TURN_EIGHTHS 1
#define SCARCE_TURN_EIGHTHS 24

#define NO_LINE G_MAXUINT

typedef struct
{
  const SpGame *start;
  SpKeeps keeps;
  const SpSolverBudget *budget;
  gint64 deadline;
  guint64 work;
  guint64 next_check;
  gboolean stopped;

  SpGame *game;
  SpSnapshotFormat *format;
  SpEstimator *estimator;
  SpNode *child;      /* the one being made */
  SpNodeSet *kept;    /* by this pass */
  SpNodeSet *fresh;   /* on this tick */
  GPtrArray *layer;   /* of SpNode in kept: those to move on from */
  GArray *candidates; /* of SpCandidate, with the nodes in fresh */

  guint width;
  guint depth;         /* ticks from the start to the layer */
  guint dropped_bound; /* no line that this pass dropped is shorter */

  SpSolution *solution;
  guint length; /* of the best line */
  guint turns;
  guint lower_bound; /* no line is shorter */
} Search;

static gsize
get_bytes (const Search *search)
{
  return sp_node_set_get_bytes (search->kept) + sp_node_set_get_bytes (search->fresh) * 2
         + (gsize) search->candidates->len * 4 * sizeof (SpCandidate);
}

static gboolean
should_stop (Search *search)
{
  const SpSolverBudget *budget = search->budget;
  guint64 states = search->solution->states;

  if (search->stopped || search->work < search->next_check)
    return search->stopped;

  search->next_check = search->work + WORK_BETWEEN_CHECKS;
  if (budget->watcher != NULL && budget->watcher->on_progress != NULL)
    budget->watcher->on_progress (MAX (search->lower_bound, 1), 0, budget->watcher->data);
  search->stopped = (budget->states > 0 && states >= budget->states)
                    || (search->length != NO_LINE && !budget->thorough && search->work >= PATIENCE)
                    || (budget->milliseconds > 0 && g_get_monotonic_time () >= search->deadline)
                    || get_bytes (search) > MAX_BYTES || sp_watcher_is_cancelled (budget->watcher);
  return search->stopped;
}

/* The length of the longest line that would be of any use. */
static guint
get_useful_length (const Search *search)
{
  guint allowed = search->start->rules->limit.ticks - search->start->tick;

  if (search->length == NO_LINE)
    return allowed;
  return search->width <= POLISH_WIDTH ? search->length : search->length - 1;
}

static void
record_win (Search *search)
{
  const SpNode *node = search->child;
  guint length = search->depth + 1;
  char *moves;

  if (length == search->length && node->turns >= search->turns)
    return;

  search->length = length;
  search->turns = node->turns;
  moves = g_malloc0 (length + 1);
  for (; length > 0; node = node->parent)
    moves[--length] = sp_direction_to_letter (node->direction);
  g_free (search->solution->moves);
  search->solution->moves = moves;
}

static void
pack_child (Search *search, const SpGame *game)
{
  search->child->size = sp_snapshot_pack (search->format, game, search->child->snapshot);
  sp_node_seal (search->child);
}

static void
consider_child (Search *search)
{
  SpNode *child = search->child;
  guint ticks_left = MAX (get_useful_length (search) - search->depth, 1) - 1;
  SpCandidate candidate;
  SpNode *twin;

  if (!sp_estimator_judge (search->estimator, search->game, ticks_left, &candidate.estimate))
    return;

  pack_child (search, search->game);
  twin = sp_node_set_find (search->fresh, child);
  if (twin != NULL && child->turns < twin->turns)
    {
      twin->parent = child->parent;
      twin->turns = child->turns;
    }
  else if (twin == NULL && sp_node_set_find (search->kept, child) == NULL)
    {
      candidate.node = sp_node_set_add (search->fresh, child);
      g_array_append_val (search->candidates, candidate);
    }
}

/* The keys worth pressing. Spares the engine the moves that could only crash. */
static guint
list_moves (const Search *search, SpDirection *keys)
{
  const SpGame *game = search->game;
  const SpSnake *snake = &game->snakes[0];
  SpDirection ways[] = { snake->direction, sp_direction_clockwise (snake->direction),
                         sp_direction_anticlockwise (snake->direction) };
  gsize n_ways =
      sp_game_leads (game, sp_snake_get_head (snake), &ways[0]) ? 1 : G_N_ELEMENTS (ways);
  guint n_keys = 0;

  for (gsize i = 0; i < n_ways; i++)
    if (!(search->keeps & SP_KEEPS_PACE) || !sp_game_probe (game, 0, ways[i]).crashes)
      keys[n_keys++] = sp_game_get_key (game, 0, ways[i]);
  return n_keys;
}

static void
expand (Search *search, const SpNode *node)
{
  guint tick = search->start->tick + search->depth;
  SpDirection moves[SP_N_DIRECTIONS];
  guint n_moves;

  sp_snapshot_unpack (search->format, node->snapshot, tick, search->game);
  n_moves = list_moves (search, moves);
  search->solution->states += MAX (n_moves, 1);
  for (guint i = 0; i < n_moves; i++)
    {
      if (i > 0)
        sp_snapshot_unpack (search->format, node->snapshot, tick, search->game);
      search->child->parent = node;
      search->child->direction = moves[i];
      search->child->turns = node->turns + sp_game_steer (search->game, 0, moves[i]);
      sp_game_tick (search->game);
      search->work += STATE_WORK + search->game->snakes[0].length + search->game->n_foods;

      if (search->game->status == SP_STATUS_WON)
        record_win (search);
      else if (search->game->status == SP_STATUS_PLAYING)
        consider_child (search);
    }
}

static void
note_dropped (Search *search, guint lower_bound)
{
  search->dropped_bound =
      MIN (search->dropped_bound, MIN ((guint64) search->depth + lower_bound, NO_LINE - 1));
}

/* Makes the best candidates the layer. Returns the best of their guesses. */
static guint
choose_layer (Search *search)
{
  gboolean turns_are_scarce = search->start->rules->limit.turns != SP_UNLIMITED;
  guint best_guess = G_MAXUINT;

  sp_beam_narrow (search->candidates, search->width,
                  turns_are_scarce ? SCARCE_TURN_EIGHTHS : TURN_EIGHTHS);
  g_ptr_array_set_size (search->layer, 0);
  search->depth++;
  for (guint i = 0; i < search->candidates->len; i++)
    {
      const SpCandidate *candidate = &g_array_index (search->candidates, SpCandidate, i);

      best_guess = MIN (best_guess, candidate->estimate.guess);
      if (i < search->width)
        g_ptr_array_add (search->layer, sp_node_set_add (search->kept, candidate->node));
      else
        note_dropped (search, candidate->estimate.lower_bound);
    }
  return best_guess;
}

static void
begin_pass (Search *search)
{
  search->depth = 0;
  search->dropped_bound = NO_LINE;
  search->child->parent = NULL;
  search->child->turns = 0;
  pack_child (search, search->start);
  sp_node_set_reset (search->kept, 0);
  g_ptr_array_set_size (search->layer, 0);
  g_ptr_array_add (search->layer, sp_node_set_add (search->kept, search->child));
}

static void
run_pass (Search *search)
{
  /* Time enough to go twice round the board, or to wait for a few draws of special food. */
  guint max_stall =
      2 * search->start->board->n_reachable + 40 * search->start->rules->special_every_ticks;
  guint best_guess = G_MAXUINT;
  guint stall = 0;

  begin_pass (search);
  while (search->layer->len > 0 && search->depth < get_useful_length (search))
    {
      guint guess;

      sp_node_set_reset (search->fresh, (gsize) search->layer->len * 2);
      g_array_set_size (search->candidates, 0);
      for (guint i = 0; i < search->layer->len; i++)
        {
          if (should_stop (search))
            return;
          expand (search, search->layer->pdata[i]);
        }

      guess = choose_layer (search);
      stall = guess < best_guess ? 0 : stall + 1;
      best_guess = MIN (best_guess, guess);
      if (stall > max_stall && search->dropped_bound != NO_LINE)
        {
          note_dropped (search, 1);
          break;
        }
    }
  search->lower_bound = MAX (search->lower_bound, MIN (search->dropped_bound, search->length));
}

static gboolean
is_finished (const Search *search)
{
  if (search->stopped || search->lower_bound == NO_LINE)
    return TRUE;
  if (search->length == NO_LINE)
    return FALSE;
  return search->budget->any_line
         || (search->lower_bound == search->length && search->width > POLISH_WIDTH);
}

static void
run_search (Search *search)
{
  g_autoptr (SpGame) game = sp_game_copy (search->start);
  g_autoptr (SpSnapshotFormat) format = sp_snapshot_format_new (game);
  g_autoptr (SpEstimator) estimator = sp_estimator_new (game);
  g_autofree SpNode *child = g_malloc0 (sizeof (SpNode) + sp_snapshot_format_get_max_size (format));
  g_autoptr (SpNodeSet) kept = sp_node_set_new ();
  g_autoptr (SpNodeSet) fresh = sp_node_set_new ();
  g_autoptr (GPtrArray) layer = g_ptr_array_new ();
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (SpCandidate));

  search->game = game;
  search->format = format;
  search->estimator = estimator;
  search->child = child;
  search->kept = kept;
  search->fresh = fresh;
  search->layer = layer;
  search->candidates = candidates;
  for (search->width = 1; !is_finished (search); search->width *= WIDENING)
    run_pass (search);
}

static SpSolution *
solve_by_ticks (const SpGame *game, const SpSolverBudget *budget)
{
  SpSolution *solution = g_new0 (SpSolution, 1);
  Search search = {
    .start = game,
    .keeps = sp_rules_get_keeps (game->rules),
    .budget = budget,
    .deadline = g_get_monotonic_time () + budget->milliseconds * G_TIME_SPAN_MILLISECOND,
    .solution = solution,
    .length = NO_LINE,
  };

  if (game->n_players > 1)
    return solution;

  if (game->status == SP_STATUS_PLAYING)
    run_search (&search);
  else if (game->status == SP_STATUS_WON)
    {
      solution->moves = g_strdup ("");
      search.length = 0;
    }
  else
    search.lower_bound = NO_LINE;

  if (solution->moves != NULL)
    solution->verdict = SP_VERDICT_SOLVED;
  else if (search.lower_bound == NO_LINE)
    solution->verdict = SP_VERDICT_UNSOLVABLE;
  solution->shortest = solution->moves != NULL && search.lower_bound == search.length;
  return solution;
}

SpSolution *
sp_solve (const SpGame *game, const SpSolverBudget *budget)
{
  if (game->gravity == NULL || game->status != SP_STATUS_PLAYING)
    return solve_by_ticks (game, budget);
  return sp_gravity_solve (
      game->gravity->state, budget,
      &(SpGravityLimits){ .max_moves = game->rules->limit.ticks - game->tick });
}

void
sp_solution_free (SpSolution *solution)
{
  g_free (solution->moves);
  g_free (solution);
}

gboolean
sp_play_line (SpGame *game, const char *moves)
{
  SpLineReader reader = { .rest = moves };

  while (sp_line_play_move (&reader, game))
    continue;
  return game->status == SP_STATUS_WON;
}

const char *
sp_verdict_to_nick (SpVerdict verdict)
{
  static const char *const nicks[] = { "unknown", "solved", "unsolvable" };

  return nicks[verdict];
}
