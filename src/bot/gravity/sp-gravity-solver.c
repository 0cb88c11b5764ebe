/* A* in batches. A position's rank is the moves made plus its lower bound. Each round takes a batch
 * of the lowest rank, drops the positions seen before, and shares the rest among the threads to
 * make every move from them. What they make joins the frontier in the order of the batch, so the
 * search is the same with any number of threads.
 *
 * A position is looked up only when its turn comes, which for many is never. Within a rank the
 * latest go first, so the last rank is left as soon as a win turns up.
 */

#include "bot/gravity/sp-gravity-solver.h"

#include "bot/gravity/sp-frontier.h"
#include "bot/gravity/sp-gravity-bound.h"
#include "bot/gravity/sp-position-set.h"
#include "bot/sp-crew.h"
#include "engine/sp-line.h"

#include <string.h>

#define DEFAULT_MAX_BYTES ((gsize) 920 << 20)
#define MAX_THREADS 16
/* A batch and a thread's part of it, in words, so that both stay quick with large positions. */
#define BATCH_WORDS 8192
#define PART_WORDS 128
#define NO_WIN G_MAXUINT32

/* What the moves from one part of a batch led to. An entry is a position and then a word with the
 * moves made above the number of its parent. */
typedef struct
{
  guint64 *entries;
  guint32 *ranks;
  guint n_entries;
  guint32 winner; /* the first position with a winning move, or NO_WIN */
} Part;

typedef struct
{
  const SpGravityLevel *level;
  guint n_words;
  guint max_moves;
  gsize max_bytes;
  SpGravityBound *bound;
  SpPositionSet *seen;
  SpFrontier *frontier;
  SpGravityState *states[MAX_THREADS];

  guint batch_size;
  guint part_size;
  guint64 *batch;
  guint32 *numbers;
  guint32 first_new; /* the batch's new positions are those of `seen` from here on */
  guint32 *depths;   /* the moves made to reach each of them */
  Part *parts;
  guint max_parts;
} Search;

static void
expand (const Search *search, SpGravityState *state, guint32 number, Part *part)
{
  guint64 depth = search->depths[number - search->first_new] + 1;
  const guint64 *position = sp_position_set_get (search->seen, number);

  sp_gravity_state_load (state, position);
  for (guint moves = sp_gravity_state_list_moves (state); moves != 0; moves &= moves - 1)
    {
      guint move = __builtin_ctz (moves);
      SpGravityOutcome outcome =
          sp_gravity_state_move (state, move / SP_N_DIRECTIONS, move % SP_N_DIRECTIONS, NULL);

      if (outcome == SP_GRAVITY_REFUSED)
        continue;
      if (outcome == SP_GRAVITY_SETTLED)
        {
          guint64 *entry = part->entries + (gsize) part->n_entries * (search->n_words + 1);
          guint bound = sp_gravity_bound_get (search->bound, state);

          sp_gravity_state_pack_child (state, position, entry);
          entry[search->n_words] = depth << 32 | number;
          part->ranks[part->n_entries] = depth + bound;
          part->n_entries += bound != SP_GRAVITY_HOPELESS && depth + bound <= search->max_moves;
        }
      else if (outcome == SP_GRAVITY_WON)
        part->winner = MIN (part->winner, number);
      /* After the last move, the next position is loaded in any case. */
      if ((moves & (moves - 1)) != 0)
        sp_gravity_state_take_back (state);
    }
}

static void
expand_part (guint index, guint member, gpointer data)
{
  Search *search = data;
  Part part = search->parts[index];
  guint32 first = search->first_new + index * search->part_size;
  guint32 end = MIN (first + search->part_size, search->seen->size);

  /* Made by the thread that uses it, which keeps it off the cache lines of the others. */
  if (search->states[member] == NULL)
    search->states[member] = sp_gravity_state_new (search->level);
  if (part.entries == NULL)
    {
      gsize most = (gsize) search->part_size * search->level->n_snakes * SP_N_DIRECTIONS;

      part.entries = g_new (guint64, most * (search->n_words + 1));
      part.ranks = g_new (guint32, most);
    }

  part.n_entries = 0;
  part.winner = NO_WIN;
  for (guint32 number = first; number < end; number++)
    expand (search, search->states[member], number, &part);
  search->parts[index] = part;
}

/* Returns FALSE when memory has run out, as does the next. */
static gboolean
admit_batch (Search *search, guint n_entries)
{
  guint32 next = search->first_new = search->seen->size;

  if (search->frontier->n_bytes > search->max_bytes
      || !sp_position_set_reserve (search->seen, n_entries,
                                   search->max_bytes - search->frontier->n_bytes))
    return FALSE;

  sp_position_set_add (search->seen, search->batch, n_entries, search->numbers);
  for (gsize i = 0; i < n_entries; i++)
    {
      search->depths[next - search->first_new] =
          search->batch[i * (search->n_words + 1) + search->n_words] >> 32;
      next += search->numbers[i] == next;
    }
  return TRUE;
}

static gboolean
queue_part (Search *search, const Part *part)
{
  const guint64 *word = part->entries;
  guint entry_words = search->n_words + 1;

  for (guint i = 0; i < part->n_entries; i++)
    {
      guint64 *entry = sp_frontier_add (search->frontier, part->ranks[i]);

      if (entry == NULL)
        return FALSE;
      for (guint j = 0; j < entry_words; j++)
        entry[j] = *word++;
    }
  return TRUE;
}

/* Makes the move that leads to @target, or that wins if that is NULL, and returns it. */
static guint
follow (SpGravityState *state, const guint64 *target, guint last_snake)
{
  const SpGravityLevel *level = state->level;
  g_autofree guint64 *position = g_new (guint64, level->position_words);
  guint n_moves = level->n_snakes * SP_N_DIRECTIONS;

  sp_gravity_state_pack (state, position);
  sp_gravity_state_load (state, position);
  for (guint i = 0; i < n_moves; i++)
    {
      guint move = (last_snake * SP_N_DIRECTIONS + i) % n_moves;
      SpGravityOutcome outcome =
          sp_gravity_state_move (state, move / SP_N_DIRECTIONS, move % SP_N_DIRECTIONS, NULL);

      if (outcome == SP_GRAVITY_REFUSED)
        continue;
      sp_gravity_state_pack_sorted (state, position);
      if (target == NULL
              ? outcome == SP_GRAVITY_WON
              : outcome == SP_GRAVITY_SETTLED
                    && memcmp (position, target, level->position_words * sizeof (guint64)) == 0)
        return move;
      sp_gravity_state_take_back (state);
    }
  g_assert_not_reached ();
}

/* Stored positions do not say which snake is which, so the line is played again from the start. */
static char *
write_line (const Search *search, const SpGravityState *start, guint32 winner)
{
  g_autoptr (SpGravityState) state = sp_gravity_state_new (search->level);
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  GString *line = g_string_new (NULL);
  guint snake = 0;

  g_ptr_array_add (targets, NULL);
  for (guint32 number = winner; number != 0; number = search->seen->parents[number])
    g_ptr_array_add (targets, (gpointer) sp_position_set_get (search->seen, number));

  sp_gravity_state_copy_into (state, start);
  for (guint i = targets->len; i-- > 0;)
    {
      guint move = follow (state, targets->pdata[i], snake);

      sp_line_append (line, &snake, move / SP_N_DIRECTIONS, move % SP_N_DIRECTIONS);
    }
  return g_string_free (line, FALSE);
}

static void
queue_start (Search *search, const SpGravityState *start)
{
  guint bound = sp_gravity_bound_get (search->bound, start);
  guint64 *entry;

  if (bound == SP_GRAVITY_HOPELESS || bound > search->max_moves)
    return;
  entry = sp_frontier_add (search->frontier, bound);
  g_assert (entry != NULL);
  sp_gravity_state_pack_sorted (start, entry);
  entry[search->n_words] = 0;
}

static SpVerdict
run (Search *search, SpCrew *crew, const SpSolverBudget *budget, guint32 *winner)
{
  gint64 deadline = g_get_monotonic_time () + budget->milliseconds * G_TIME_SPAN_MILLISECOND;
  const SpWatcher *watcher = budget->watcher;
  guint n_entries;

  while ((n_entries = sp_frontier_take (search->frontier, search->batch, search->batch_size)) > 0)
    {
      guint n_parts;

      if ((budget->states > 0 && search->seen->size >= budget->states)
          || (budget->milliseconds > 0 && g_get_monotonic_time () >= deadline)
          || sp_watcher_is_cancelled (watcher) || !admit_batch (search, n_entries))
        return SP_VERDICT_UNKNOWN;
      if (watcher != NULL && watcher->on_progress != NULL)
        watcher->on_progress (search->frontier->rank, 0, watcher->data);

      n_parts =
          (search->seen->size - search->first_new + search->part_size - 1) / search->part_size;
      sp_crew_run (crew, n_parts);
      for (guint i = 0; i < n_parts; i++)
        {
          *winner = search->parts[i].winner;
          if (*winner != NO_WIN)
            return SP_VERDICT_SOLVED;
          if (!queue_part (search, &search->parts[i]))
            return SP_VERDICT_UNKNOWN;
        }
    }
  return SP_VERDICT_UNSOLVABLE;
}

static void
init_search (Search *search, const SpGravityLevel *level, const SpGravityLimits *limits)
{
  guint n_words = level->position_words;

  *search = (Search){
    .level = level,
    .n_words = n_words,
    .max_moves = limits->max_moves > 0 ? limits->max_moves : G_MAXUINT,
    .max_bytes = limits->max_bytes > 0 ? limits->max_bytes : DEFAULT_MAX_BYTES,
    .bound = sp_gravity_bound_new (level),
    .seen = sp_position_set_new (n_words),
    .frontier = sp_frontier_new (n_words + 1),
    .batch_size = MAX (BATCH_WORDS / n_words, 1),
    .part_size = MAX (PART_WORDS / n_words, 1),
  };
  search->batch = g_new (guint64, (gsize) search->batch_size * (n_words + 1));
  search->numbers = g_new (guint32, search->batch_size);
  search->depths = g_new (guint32, search->batch_size);
  search->max_parts = search->batch_size / search->part_size + 1;
  search->parts = g_new0 (Part, search->max_parts);
}

static void
clear_search (Search *search)
{
  for (guint i = 0; i < search->max_parts; i++)
    {
      g_free (search->parts[i].entries);
      g_free (search->parts[i].ranks);
    }
  for (guint i = 0; i < MAX_THREADS; i++)
    g_clear_pointer (&search->states[i], sp_gravity_state_free);
  g_free (search->parts);
  g_free (search->depths);
  g_free (search->numbers);
  g_free (search->batch);
  sp_frontier_free (search->frontier);
  sp_position_set_free (search->seen);
  sp_gravity_bound_free (search->bound);
}

SpSolution *
sp_gravity_solve (const SpGravityState *start, const SpSolverBudget *budget,
                  const SpGravityLimits *limits)
{
  guint n_threads = budget->n_threads > 0 ? budget->n_threads : g_get_num_processors ();
  SpSolution *solution = g_new0 (SpSolution, 1);
  Search search;
  g_autoptr (SpCrew) crew = sp_crew_new (MIN (n_threads, MAX_THREADS), expand_part, &search);
  guint32 winner = NO_WIN;

  init_search (&search, start->level, limits);
  queue_start (&search, start);
  solution->verdict = run (&search, crew, budget, &winner);
  solution->states = search.seen->size;
  if (solution->verdict == SP_VERDICT_SOLVED)
    {
      solution->moves = write_line (&search, start, winner);
      solution->shortest = TRUE;
    }
  clear_search (&search);
  return solution;
}
