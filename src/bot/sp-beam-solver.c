/* The search goes breadth first, a tick at a time, in passes that each keep more positions a tick
 * than the last. A position is cut only if its lower bound shows that it cannot beat the best line;
 * one that merely finds no place in a pass is dropped, and its lower bound noted. So nothing that a
 * pass missed wins before the least of those lower bounds, and a pass that drops nothing has seen
 * it all.
 *
 * Threads make the moves from a batch of positions. What they make is taken in the order of the
 * batch, so the search is the same with any number of them.
 */

#include "bot/sp-beam-solver.h"

#include "bot/sp-beam.h"
#include "bot/sp-crew.h"
#include "bot/sp-expander.h"

#define WIDENING 4
/* Passes up to this width also look for a line of the same length with fewer turns. */
#define POLISH_WIDTH 256
/* The work that is worth doing in all once there is a line, under a second's. */
#define PATIENCE 36000000
/* A pass that had room for every position on most ticks is seldom far from a proof. */
#define PATIENCE_NEAR_A_PROOF (3 * PATIENCE)
/* Leaves room under 1 GiB for a table to double, and for the estimator's own. */
#define MAX_BYTES ((gsize) 560 << 20)
#define WORK_BETWEEN_CHECKS 1000

/* Each thread has its own tables of distances, which on a larger board would take too much memory.
 */
#define MAX_THREADS 8
#define MAX_CELLS_WITH_THREADS 1024
/* A part is what one thread takes at a time: positions of about this size in all. */
#define PART_BYTES 1024
#define PARTS_A_BATCH 32
#define LOOK_AHEAD 8

#define TURN_EIGHTHS 1
#define SCARCE_TURN_EIGHTHS 24

#define NO_LINE G_MAXUINT

typedef struct
{
  const SpGame *start;
  const SpSolverBudget *budget;
  gint64 deadline;
  guint64 work;
  guint64 patience;
  guint64 next_check;
  gboolean stopped;

  SpCrew *crew;
  SpExpander *expanders[MAX_THREADS];
  SpParents parts[PARTS_A_BATCH];
  SpBrood broods[PARTS_A_BATCH];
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
  search->stopped =
      (budget->states > 0 && states >= budget->states)
      || (search->length != NO_LINE && !budget->thorough && search->work >= search->patience)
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
record_win (Search *search, const SpNode *node)
{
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
consider_child (Search *search, const SpNode *child, const SpEstimate *estimate)
{
  SpNode *twin = sp_node_set_find (search->fresh, child);

  if (twin == NULL)
    {
      SpCandidate candidate = { sp_node_set_add (search->fresh, child), *estimate, 0 };

      g_array_append_val (search->candidates, candidate);
    }
  else if (child->turns < twin->turns)
    {
      twin->parent = child->parent;
      twin->turns = child->turns;
    }
}

static void
take_brood (Search *search, const SpBrood *brood)
{
  search->solution->states += brood->n_states;
  search->work += brood->work;
  for (guint i = 0; i < brood->children->len; i++)
    sp_node_set_expect (search->fresh,
                        sp_brood_get_node (brood, &g_array_index (brood->children, SpChild, i)));
  for (guint i = 0; i < brood->children->len; i++)
    {
      const SpChild *child = &g_array_index (brood->children, SpChild, i);

      if (child->wins)
        record_win (search, sp_brood_get_node (brood, child));
      else
        consider_child (search, sp_brood_get_node (brood, child), &child->estimate);
    }
}

static void
expand_part (guint part, guint member, gpointer data)
{
  Search *search = data;

  if (search->expanders[member] == NULL)
    search->expanders[member] = sp_expander_new (search->start);
  sp_expander_expand (search->expanders[member], &search->parts[part], &search->broods[part]);
}

/* Shares out the layer's nodes from *@next on, and moves that past them. Returns the parts made. */
static guint
plan_batch (Search *search, guint *next)
{
  const SpNode *const *nodes = (const SpNode *const *) search->layer->pdata;
  guint part_size = MAX (PART_BYTES / nodes[*next]->size, 1);
  guint n_parts;

  for (n_parts = 0; n_parts < PARTS_A_BATCH && *next < search->layer->len; n_parts++)
    {
      search->parts[n_parts] = (SpParents){
        .nodes = nodes + *next,
        .n_nodes = MIN (part_size, search->layer->len - *next),
        .tick = search->start->tick + search->depth,
        .ticks_left = MAX (get_useful_length (search) - search->depth, 1) - 1,
        .seen = search->kept,
      };
      *next += search->parts[n_parts].n_nodes;
    }
  return n_parts;
}

/* FALSE if the search was stopped on the way. */
static gboolean
expand_layer (Search *search)
{
  sp_node_set_reset (search->fresh, (gsize) search->layer->len * 2);
  g_array_set_size (search->candidates, 0);
  for (guint next = 0; next < search->layer->len;)
    {
      guint n_parts = plan_batch (search, &next);

      sp_crew_run (search->crew, n_parts);
      for (guint i = 0; i < n_parts; i++)
        {
          if (should_stop (search))
            return FALSE;
          take_brood (search, &search->broods[i]);
        }
    }
  return TRUE;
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

      if (i + LOOK_AHEAD < MIN (search->candidates->len, search->width))
        sp_node_set_expect (search->kept, candidate[LOOK_AHEAD].node);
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
  const SpNode *start = sp_expander_pack_start (search->expanders[0], search->start);

  search->depth = 0;
  search->dropped_bound = NO_LINE;
  sp_node_set_reset (search->kept, 0);
  g_ptr_array_set_size (search->layer, 0);
  g_ptr_array_add (search->layer, sp_node_set_add (search->kept, start));
}

static void
run_pass (Search *search)
{
  /* Time enough to go twice round the board, or to wait for a few draws of special food. */
  guint max_stall =
      2 * search->start->board->n_reachable + 40 * search->start->rules->special_every_ticks;
  guint best_guess = G_MAXUINT;
  guint n_crowded = 0;
  guint stall = 0;

  begin_pass (search);
  while (search->layer->len > 0 && search->depth < get_useful_length (search))
    {
      guint guess;

      if (!expand_layer (search))
        return;

      n_crowded += search->candidates->len > search->width;
      guess = choose_layer (search);
      stall = guess < best_guess ? 0 : stall + 1;
      best_guess = MIN (best_guess, guess);
      if (stall > max_stall && search->dropped_bound != NO_LINE)
        {
          note_dropped (search, 1);
          break;
        }
    }
  search->patience = 2 * n_crowded < search->depth ? PATIENCE_NEAR_A_PROOF : PATIENCE;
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

static guint
count_threads (const Search *search)
{
  guint wanted = search->budget->n_threads;

  if (search->start->board->n_cells > MAX_CELLS_WITH_THREADS)
    return 1;
  return MIN (wanted > 0 ? wanted : g_get_num_processors (), MAX_THREADS);
}

static void
run_search (Search *search)
{
  g_autoptr (SpCrew) crew = sp_crew_new (count_threads (search), expand_part, search);
  g_autoptr (SpNodeSet) kept = sp_node_set_new ();
  g_autoptr (SpNodeSet) fresh = sp_node_set_new ();
  g_autoptr (GPtrArray) layer = g_ptr_array_new ();
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (SpCandidate));

  search->crew = crew;
  search->expanders[0] = sp_expander_new (search->start);
  search->kept = kept;
  search->fresh = fresh;
  search->layer = layer;
  search->candidates = candidates;
  for (search->width = 1; !is_finished (search); search->width *= WIDENING)
    run_pass (search);

  for (guint i = 0; i < MAX_THREADS; i++)
    g_clear_pointer (&search->expanders[i], sp_expander_free);
  for (guint i = 0; i < PARTS_A_BATCH; i++)
    sp_brood_clear (&search->broods[i]);
}

SpSolution *
sp_beam_solve (const SpGame *game, const SpSolverBudget *budget)
{
  SpSolution *solution = g_new0 (SpSolution, 1);
  Search search = {
    .start = game,
    .budget = budget,
    .deadline = g_get_monotonic_time () + budget->milliseconds * G_TIME_SPAN_MILLISECOND,
    .patience = PATIENCE,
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
