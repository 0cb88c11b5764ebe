#include "bot/sp-expander.h"

#include "engine/sp-probe.h"
#include "engine/sp-snapshot.h"

#define STATE_WORK 24

struct _SpExpander
{
  SpGame *game;
  SpKeeps keeps;
  SpSnapshotFormat *format;
  SpEstimator *estimator;
  SpNode *child; /* the one being made */
};

SpExpander *
sp_expander_new (const SpGame *start)
{
  SpExpander *expander = g_new0 (SpExpander, 1);

  expander->game = sp_game_copy (start);
  expander->keeps = sp_rules_get_keeps (start->rules);
  expander->format = sp_snapshot_format_new (start);
  expander->estimator = sp_estimator_new (start);
  expander->child =
      g_malloc0 (sizeof (SpNode) + 2 * sp_snapshot_format_get_max_size (expander->format));
  return expander;
}

void
sp_expander_free (SpExpander *expander)
{
  g_free (expander->child);
  sp_estimator_free (expander->estimator);
  sp_snapshot_format_free (expander->format);
  sp_game_free (expander->game);
  g_free (expander);
}

/* Returns whether the key is all of the snapshot. */
static gboolean
pack_key (SpExpander *expander, const SpGame *game)
{
  SpNode *child = expander->child;
  guint n_segments = sp_estimator_count_segments_that_matter (expander->estimator, game);

  child->size = child->key_size =
      n_segments > 0 ? sp_snapshot_pack_front (expander->format, game, n_segments, child->bytes)
                     : sp_snapshot_pack (expander->format, game, child->bytes);
  sp_node_seal (child);
  return n_segments == 0;
}

static void
pack_snapshot (SpExpander *expander, const SpGame *game)
{
  SpNode *child = expander->child;

  child->size += sp_snapshot_pack (expander->format, game, child->bytes + child->key_size);
}

const SpNode *
sp_expander_pack_start (SpExpander *expander, const SpGame *start)
{
  *expander->child = (SpNode){ 0 };
  if (!pack_key (expander, start))
    pack_snapshot (expander, start);
  return expander->child;
}

/* FALSE if the position in the game is of no use. */
static gboolean
judge_child (SpExpander *expander, const SpParents *parents, SpEstimate *estimate)
{
  gboolean is_packed;

  if (!sp_estimator_admit (expander->estimator, expander->game, parents->ticks_left))
    return FALSE;

  is_packed = pack_key (expander, expander->game);
  if (sp_node_set_find (parents->seen, expander->child) != NULL)
    return FALSE;
  if (!is_packed)
    pack_snapshot (expander, expander->game);
  *estimate = sp_estimator_finish (expander->estimator);
  return TRUE;
}

/* The keys worth pressing. Spares the engine the moves that could only crash. */
static guint
list_moves (const SpExpander *expander, SpDirection *keys)
{
  const SpGame *game = expander->game;
  const SpSnake *snake = &game->snakes[0];
  SpDirection ways[] = { snake->direction, sp_direction_clockwise (snake->direction),
                         sp_direction_anticlockwise (snake->direction) };
  gsize n_ways =
      sp_game_leads (game, sp_snake_get_head (snake), &ways[0]) ? 1 : G_N_ELEMENTS (ways);
  guint n_keys = 0;

  for (gsize i = 0; i < n_ways; i++)
    if (!(expander->keeps & SP_KEEPS_PACE) || !sp_game_probe (game, 0, ways[i]).crashes)
      keys[n_keys++] = sp_game_get_key (game, 0, ways[i]);
  return n_keys;
}

static void
expand_node (SpExpander *expander, const SpParents *parents, const SpNode *node, SpBrood *brood)
{
  const guint8 *snapshot = sp_node_get_snapshot (node);
  SpGame *game = expander->game;
  SpDirection moves[SP_N_DIRECTIONS];
  guint n_moves;

  sp_snapshot_unpack (expander->format, snapshot, parents->tick, game);
  n_moves = list_moves (expander, moves);
  brood->n_states += MAX (n_moves, 1);
  for (guint i = 0; i < n_moves; i++)
    {
      SpChild child = { .offset = brood->nodes->len };

      if (i > 0)
        sp_snapshot_unpack (expander->format, snapshot, parents->tick, game);
      *expander->child = (SpNode){ .parent = node,
                                   .turns = node->turns + sp_game_steer (game, 0, moves[i]),
                                   .direction = moves[i] };
      sp_game_tick (game);
      brood->work += STATE_WORK + game->snakes[0].length + game->n_foods;

      child.wins = game->status == SP_STATUS_WON;
      if (child.wins
          || (game->status == SP_STATUS_PLAYING
              && judge_child (expander, parents, &child.estimate)))
        {
          g_array_append_val (brood->children, child);
          g_byte_array_append (brood->nodes, (const guint8 *) expander->child,
                               sp_node_get_room (expander->child));
        }
    }
}

void
sp_expander_expand (SpExpander *expander, const SpParents *parents, SpBrood *brood)
{
  /* Filled in apart from @brood, which may share a cache line with another thread's. */
  SpBrood own = {
    .children = brood->children != NULL ? g_array_set_size (brood->children, 0)
                                        : g_array_new (FALSE, FALSE, sizeof (SpChild)),
    .nodes = brood->nodes != NULL ? g_byte_array_set_size (brood->nodes, 0) : g_byte_array_new (),
  };

  for (guint i = 0; i < parents->n_nodes; i++)
    expand_node (expander, parents, parents->nodes[i], &own);
  *brood = own;
}

void
sp_brood_clear (SpBrood *brood)
{
  g_clear_pointer (&brood->children, g_array_unref);
  g_clear_pointer (&brood->nodes, g_byte_array_unref);
}
