/* Making and copying a state, and the tiles that follow from where its pieces are. */

#include "engine/gravity/sp-gravity-private.h"

#include <string.h>

static void
fill_item (SpGravityState *state, const SpGravityFixture *item, gboolean is_there)
{
  if (item->tile.kind == SP_GRAVITY_TILE_FOOD)
    state->filling[item->spot] = is_there ? SP_GRAVITY_FOOD : SP_GRAVITY_EMPTY;
  else if (item->tile.kind == SP_GRAVITY_TILE_CRUMBLE)
    state->filling[item->spot] = is_there ? SP_GRAVITY_SOLID : SP_GRAVITY_EMPTY;
}

static void
start_piece (SpGravityState *state, guint index)
{
  const SpGravityPieceStart *start = &state->level->pieces[index];
  SpGravityPiece *piece = &state->pieces[index];

  *piece = (SpGravityPiece){ start->offsets, start->start, start->start, start->length, 0, 0, 0 };
  if (index < state->level->n_snakes)
    {
      piece->offsets = sp_gravity_state_get_body_room (state, index) + 1;
      memcpy (piece->offsets, start->offsets, start->length * sizeof (int));
      for (guint i = start->length - 1; i > 0; i--)
        piece->trail =
            piece->trail << 2 | sp_gravity_get_way (start->offsets[i], start->offsets[i - 1]);
    }
  sp_gravity_state_put_down (state, index);
}

SpGravityState *
sp_gravity_state_new (const SpGravityLevel *level)
{
  SpGravityState *state = g_new0 (SpGravityState, 1);
  guint item_words = sp_gravity_level_count_item_words (level);

  state->level = sp_gravity_level_ref (level);
  state->pieces = g_new (SpGravityPiece, level->n_pieces);
  state->counts.n_snakes = level->n_snakes;
  state->filling = g_memdup2 (level->ground, level->n_spots * sizeof (guint16));
  state->gone = g_new0 (guint64, item_words + 1);
  state->loaded_pieces = g_new (SpGravityPiece, level->n_pieces);
  state->loaded_gone = g_new0 (guint64, item_words + 1);
  state->bodies = g_new0 (int, (gsize) level->n_snakes *(level->max_length + 1));
  state->holds = g_new0 (guint16, SP_GRAVITY_FIRST_PIECE + level->n_pieces);
  state->is_moved = g_new0 (guint8, level->n_pieces);
  state->moved = g_new (guint, level->n_pieces);
  state->arrivals = g_new (guint, level->portals.n);
  state->stood_on = g_new0 (guint8, level->crumbles.n);
  state->landmark = g_new (guint64, level->position_words);
  state->scratch = g_new (guint64, level->position_words);

  state->holds[SP_GRAVITY_FOOD] = SP_GRAVITY_HOLDS_ALL;
  state->holds[SP_GRAVITY_SOLID] = SP_GRAVITY_HOLDS_ALL;
  state->holds[SP_GRAVITY_SPIKES] = SP_GRAVITY_HOLDS_CRATE | SP_GRAVITY_KILLS_SNAKE;
  state->holds[SP_GRAVITY_WATER] = SP_GRAVITY_SINKS_CRATE | SP_GRAVITY_KILLS_SNAKE;
  for (guint i = 0; i < level->n_items; i++)
    fill_item (state, &level->fixtures[i], TRUE);
  for (guint i = 0; i < level->n_pieces; i++)
    start_piece (state, i);
  sp_gravity_state_reset_tiles (state);
  return state;
}

void
sp_gravity_state_free (SpGravityState *state)
{
  sp_gravity_level_unref (state->level);
  g_free (state->pieces);
  g_free (state->filling);
  g_free (state->gone);
  g_free (state->loaded_pieces);
  g_free (state->loaded_gone);
  g_free (state->bodies);
  g_free (state->holds);
  g_free (state->is_moved);
  g_free (state->moved);
  g_free (state->arrivals);
  g_free (state->stood_on);
  g_free (state->landmark);
  g_free (state->scratch);
  g_free (state);
}

void
sp_gravity_state_copy_into (SpGravityState *state, const SpGravityState *source)
{
  sp_gravity_state_pack (source, state->scratch);
  sp_gravity_state_load (state, state->scratch);
  state->counts = state->loaded_counts = source->counts;
}

void
sp_gravity_state_set_gone (SpGravityState *state, const guint64 *gone)
{
  const SpGravityLevel *level = state->level;

  for (guint word = 0; word < sp_gravity_level_count_item_words (level); word++)
    {
      for (guint64 changed = state->gone[word] ^ gone[word]; changed != 0; changed &= changed - 1)
        {
          guint bit = __builtin_ctzll (changed);
          const SpGravityFixture *item = &level->fixtures[word * 64 + bit];
          gboolean is_there = (gone[word] >> bit & 1) == 0;

          fill_item (state, item, is_there);
          if (item->tile.kind == SP_GRAVITY_TILE_FOOD && !sp_food_type_is_hazard (item->tile.food))
            state->counts.eaten += is_there ? -1 : 1;
        }
      state->gone[word] = gone[word];
    }
}

/* Whatever rested on the spot may do so no longer. */
static void
note_change (SpGravityState *state, int spot)
{
  int above = spot - state->level->stride;

  if (sp_gravity_state_has_piece_at (state, above))
    state->pieces[state->filling[above] - SP_GRAVITY_FIRST_PIECE].footing = 0;
  state->only_mover = -1;
}

void
sp_gravity_state_remove_item (SpGravityState *state, const SpGravityFixture *item)
{
  gsize index = item - state->level->fixtures;

  state->gone[index / 64] |= G_GUINT64_CONSTANT (1) << (index % 64);
  note_change (state, item->spot);
  fill_item (state, item, FALSE);
}

/* A bit for each group with a plate that is not pressed. */
static guint
find_unpressed_groups (const SpGravityState *state)
{
  const SpGravityFixtures *plates = &state->level->plates;
  guint groups = 0;

  for (guint i = 0; i < plates->n; i++)
    if (!sp_gravity_state_has_piece_at (state, plates->all[i].spot))
      groups |= 1U << plates->all[i].tile.group;
  return groups;
}

static void
judge_doors (SpGravityState *state)
{
  const SpGravityLevel *level = state->level;
  guint closed_groups = find_unpressed_groups (state);

  for (guint i = 0; i < level->keys.n; i++)
    if (!sp_gravity_state_is_gone (state, &level->keys.all[i]))
      closed_groups |= 1U << level->keys.all[i].tile.group;

  for (guint i = 0; i < level->doors.n; i++)
    {
      const SpGravityFixture *door = &level->doors.all[i];
      gboolean closed = (closed_groups >> door->tile.group & 1) != 0;

      if (state->filling[door->spot] == (closed ? SP_GRAVITY_EMPTY : SP_GRAVITY_SOLID))
        {
          state->filling[door->spot] = closed ? SP_GRAVITY_SOLID : SP_GRAVITY_EMPTY;
          note_change (state, door->spot);
          sp_gravity_state_note (state, closed ? SP_GRAVITY_STEP_CLOSE : SP_GRAVITY_STEP_OPEN, 0,
                                 door->spot);
        }
    }
}

void
sp_gravity_state_judge_tiles (SpGravityState *state)
{
  const SpGravityLevel *level = state->level;

  if (level->doors.n > 0)
    judge_doors (state);

  for (guint i = 0; i < level->crumbles.n; i++)
    {
      const SpGravityFixture *crumble = &level->crumbles.all[i];
      gboolean stood_on = sp_gravity_state_has_piece_at (state, crumble->spot - level->stride);

      if (stood_on == state->stood_on[i] || sp_gravity_state_is_gone (state, crumble))
        continue;

      state->stood_on[i] = stood_on;
      state->only_mover = -1;
      if (!stood_on)
        {
          sp_gravity_state_remove_item (state, crumble);
          sp_gravity_state_note (state, SP_GRAVITY_STEP_CRUMBLE, 0, crumble->spot);
        }
    }
}

void
sp_gravity_state_reset_tiles (SpGravityState *state)
{
  state->trace = NULL;
  for (guint i = 0; i < state->level->crumbles.n; i++)
    state->stood_on[i] = FALSE;
  sp_gravity_state_judge_tiles (state);
}

/* A snake that has left was let out, so the length was reached. */
static gboolean
is_long_enough (const SpGravityState *state)
{
  for (guint i = 0; i < state->level->n_snakes; i++)
    if (state->pieces[i].length >= state->level->goal.length || state->pieces[i].length == 0)
      return TRUE;
  return FALSE;
}

gboolean
sp_gravity_state_is_exit_open (const SpGravityState *state)
{
  const SpGravityGoal *goal = &state->level->goal;

  return state->counts.eaten >= goal->eat && state->counts.score >= goal->score
         && state->counts.moves >= goal->moves && is_long_enough (state)
         && (!goal->plates || find_unpressed_groups (state) == 0);
}

/* The piece's last step, if that is a drop which ended on the beat before. */
static SpGravityStep *
find_fall_in_progress (SpGravityTrace *trace, guint piece, guint beat)
{
  for (guint i = trace->n_steps; i-- > 0;)
    {
      SpGravityStep *step = &trace->steps[i];

      if (step->piece == piece && step->kind == SP_GRAVITY_STEP_CARRY)
        break;
      if (step->piece == piece && step->kind == SP_GRAVITY_STEP_DROP)
        return step->beat + step->count == beat ? step : NULL;
    }
  return NULL;
}

void
sp_gravity_state_add_step (SpGravityState *state, SpGravityStepKind kind, guint piece, int spot,
                           int to, guint count)
{
  const SpGravityLevel *level = state->level;
  SpGravityTrace *trace = state->trace;
  SpGravityStep *fall = NULL;
  int at = kind == SP_GRAVITY_STEP_MOVE ? to : spot;

  if (trace->cut_short)
    return;
  if (kind == SP_GRAVITY_STEP_DROP)
    fall = find_fall_in_progress (trace, piece, state->beat);

  trace->n_drops = state->beat + (kind == SP_GRAVITY_STEP_DROP ? count - 1 : 0);
  if (fall != NULL)
    fall->count += count;
  else if (trace->n_steps == SP_GRAVITY_MAX_STEPS)
    trace->cut_short = TRUE;
  else
    trace->steps[trace->n_steps++] = (SpGravityStep){
      .kind = kind,
      .beat = state->beat,
      .piece = piece,
      .count = count,
      .x = sp_gravity_level_x (level, at),
      .y = sp_gravity_level_y (level, at),
      .dx = sp_gravity_level_x (level, to) - sp_gravity_level_x (level, spot),
      .dy = sp_gravity_level_y (level, to) - sp_gravity_level_y (level, spot),
    };
}
