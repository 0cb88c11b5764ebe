#include "bot/sp-census.h"

#include "bot/gravity/sp-position-set.h"
#include "engine/gravity/sp-gravity-play.h"
#include "engine/sp-line.h"
#include "engine/sp-snapshot.h"

#include <string.h>

/* About a second's work each. */
#define MAX_GRAVITY_POSITIONS 600000
#define MAX_OTHER_POSITIONS 150000
#define MAX_BYTES ((gsize) 128 << 20)

/* What a snapshot may grow by. Long snakes have too many positions to count in any case. */
#define SPARE_WORDS 3

#define N_SAMPLES 40
#define STATES_A_SAMPLE 20000
#define LONGEST_WALK 40
#define SAMPLE_SEED 1

#define NEVER G_MAXUINT32

typedef struct
{
  guint32 from;
  guint32 next; /* 1 + another move to the same position, or 0 */
} Move;

typedef struct
{
  guint32 tick;      /* the first on which it can be reached */
  guint32 to_win;    /* moves, or NEVER */
  guint32 last_move; /* 1 + a move that leads here, or 0 */
} Node;

/* Every position and every move between them. Gravity is played without a game round it. */
typedef struct
{
  SpGame *game;
  SpSnapshotFormat *format; /* NULL under gravity */
  SpPositionSet *set;
  guint64 *entry;
  GArray *nodes;
  GArray *moves;
} Graph;

/* FALSE if the snapshot has outgrown the room that a position has in the set. */
static gboolean
pack (Graph *graph)
{
  gsize room = graph->set->n_words * sizeof (guint64);

  if (graph->format != NULL)
    return sp_snapshot_pack (graph->format, graph->game, memset (graph->entry, 0, room)) <= room;

  sp_gravity_state_pack_sorted (graph->game->gravity->state, graph->entry);
  return TRUE;
}

/* Leaves the result in the graph's game. A move that is not made counts as lost. */
static SpStatus
try_move (Graph *graph, guint32 number, guint snake, SpDirection key)
{
  const guint64 *position = sp_position_set_get (graph->set, number);
  SpGravityOutcome outcome;

  if (graph->format != NULL)
    {
      sp_snapshot_unpack (graph->format, (const guint8 *) position,
                          g_array_index (graph->nodes, Node, number).tick, graph->game);
      sp_game_steer (graph->game, snake, key);
      sp_game_tick (graph->game);
      return graph->game->status;
    }

  sp_gravity_state_load (graph->game->gravity->state, position);
  outcome = sp_gravity_state_move (graph->game->gravity->state, snake, key, NULL);
  if (outcome == SP_GRAVITY_WON)
    return SP_STATUS_WON;
  return outcome == SP_GRAVITY_SETTLED ? SP_STATUS_PLAYING : SP_STATUS_LOST;
}

/* Adds the one that was last packed. */
static Node *
add_position (Graph *graph, guint tick)
{
  Node node = { tick, NEVER, 0 };
  guint32 number;

  sp_position_set_add (graph->set, graph->entry, 1, &number);
  if (number == graph->nodes->len)
    g_array_append_val (graph->nodes, node);
  return &g_array_index (graph->nodes, Node, number);
}

static guint
count_steerable_snakes (const SpGame *game)
{
  return game->gravity != NULL ? game->n_snakes : 1;
}

static gboolean
explore (Graph *graph, const SpWatcher *watcher)
{
  guint n_moves = count_steerable_snakes (graph->game) * SP_N_DIRECTIONS;
  guint most = graph->format == NULL ? MAX_GRAVITY_POSITIONS : MAX_OTHER_POSITIONS;

  if (!pack (graph) || !sp_position_set_reserve (graph->set, 1, MAX_BYTES))
    return FALSE;
  add_position (graph, graph->game->tick);
  for (guint32 number = 0; number < graph->set->size; number++)
    {
      guint tick = g_array_index (graph->nodes, Node, number).tick + 1;

      if (graph->set->size > most || !sp_position_set_reserve (graph->set, n_moves, MAX_BYTES)
          || sp_watcher_is_cancelled (watcher))
        return FALSE;
      for (guint i = 0; i < n_moves; i++)
        {
          SpStatus status = try_move (graph, number, i / SP_N_DIRECTIONS, i % SP_N_DIRECTIONS);

          if (status == SP_STATUS_WON)
            g_array_index (graph->nodes, Node, number).to_win = 1;
          else if (status == SP_STATUS_PLAYING && tick < graph->game->rules->limit.ticks)
            {
              Node *node;

              if (!pack (graph))
                return FALSE;
              node = add_position (graph, tick);
              g_array_append_vals (graph->moves, &(Move){ number, node->last_move }, 1);
              node->last_move = graph->moves->len;
            }
        }
    }
  return TRUE;
}

/* Works back from the positions that win in one move. */
static guint
count_winnable (Graph *graph)
{
  Node *nodes = &g_array_index (graph->nodes, Node, 0);
  g_autofree guint32 *queue = g_new (guint32, graph->nodes->len);
  guint n_queued = 0;
  guint n_winnable = 0;

  for (guint32 number = 0; number < graph->nodes->len; number++)
    if (nodes[number].to_win == 1)
      queue[n_queued++] = number;

  for (guint i = 0; i < n_queued; i++)
    {
      const Node *node = &nodes[queue[i]];

      n_winnable += node->tick + node->to_win <= graph->game->rules->limit.ticks;
      for (guint32 index = node->last_move; index != 0;)
        {
          const Move *move = &g_array_index (graph->moves, Move, index - 1);

          if (nodes[move->from].to_win == NEVER)
            {
              nodes[move->from].to_win = node->to_win + 1;
              queue[n_queued++] = move->from;
            }
          index = move->next;
        }
    }
  return n_winnable;
}

static gboolean
count_all (const SpGame *start, const SpWatcher *watcher, SpCensus *census)
{
  g_autoptr (SpGame) game = sp_game_copy (start);
  g_autoptr (SpSnapshotFormat) format = game->gravity ? NULL : sp_snapshot_format_new (game);
  gsize max_words = game->gravity ? game->gravity->state->level->position_words
                                  : sp_snapshot_format_get_max_size (format) / sizeof (guint64);
  g_autofree guint64 *entry = g_new0 (guint64, max_words + SPARE_WORDS + 1);
  g_autoptr (SpPositionSet) set = sp_position_set_new (
      format != NULL
          ? sp_snapshot_pack (format, game, (guint8 *) entry) / sizeof (guint64) + SPARE_WORDS
          : max_words);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Move));
  Graph graph = { game, format, set, entry, nodes, moves };

  if (!explore (&graph, watcher))
    return FALSE;
  census->n_positions = set->size;
  census->dead_share = 1 - (double) count_winnable (&graph) / set->size;
  return TRUE;
}

/* Plays the line up to a random move, then random moves that do not end the run. */
static SpGame *
wander (const SpGame *start, const char *line, SpRandom *random)
{
  SpGame *game = sp_game_copy (start);
  g_autoptr (SpGame) trial = sp_game_copy (start);
  SpLineReader reader = { .rest = line };

  sp_play_line (trial, line);
  for (guint n = sp_random_below (random, trial->tick - start->tick); n > 0; n--)
    sp_line_play_move (&reader, game);
  for (guint n = 1 + sp_random_below (random, LONGEST_WALK); n > 0; n--)
    {
      guint snake = sp_random_below (random, count_steerable_snakes (game));

      sp_game_assign (trial, game);
      sp_game_steer (trial, snake, sp_random_below (random, SP_N_DIRECTIONS));
      sp_game_tick (trial);
      if (trial->status == SP_STATUS_PLAYING)
        sp_game_assign (game, trial);
    }
  return game;
}

SpCensus
sp_take_census (const SpGame *game, const char *line, const SpWatcher *watcher)
{
  static const double deadness[] = {
    [SP_VERDICT_SOLVED] = 0,
    [SP_VERDICT_UNKNOWN] = 0.5,
    [SP_VERDICT_UNSOLVABLE] = 1,
  };
  const SpSolverBudget budget = { .states = STATES_A_SAMPLE, .any_line = TRUE, .watcher = watcher };
  SpCensus census = { 0 };
  SpRandom random;

  if (count_all (game, watcher, &census))
    return census;

  sp_random_init (&random, SAMPLE_SEED);
  for (guint i = 0; i < N_SAMPLES && !sp_watcher_is_cancelled (watcher); i++)
    {
      g_autoptr (SpGame) sample = wander (game, line, &random);
      g_autoptr (SpSolution) solution = sp_solve (sample, &budget);

      census.dead_share += deadness[solution->verdict];
    }
  census.dead_share /= N_SAMPLES;
  return census;
}
