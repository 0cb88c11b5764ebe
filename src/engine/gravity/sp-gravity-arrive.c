/* What a piece that has moved meets: the exit, a key or a portal. */

#include "engine/gravity/sp-gravity-shift.h"

static gboolean
try_carry (SpGravityState *state, guint index, int portal)
{
  SpGravityPiece *piece = &state->pieces[index];
  const SpGravityLevel *level = state->level;
  int twin = level->fixture_at[portal]->twin;
  int dx = sp_gravity_level_x (level, twin) - sp_gravity_level_x (level, portal);
  int dy = sp_gravity_level_y (level, twin) - sp_gravity_level_y (level, portal);

  for (guint i = 0; i < piece->length; i++)
    {
      int spot = sp_gravity_piece_get_spot (piece, i);

      if ((guint) (sp_gravity_level_x (level, spot) + dx) >= level->width
          || (guint) (sp_gravity_level_y (level, spot) + dy) >= level->height
          || state->filling[spot + twin - portal] != SP_GRAVITY_EMPTY)
        return FALSE;
    }

  sp_gravity_state_note_shift (state, SP_GRAVITY_STEP_CARRY, index, portal, twin, 0);
  sp_gravity_state_lift (state, index);
  piece->origin += twin - portal;
  piece->first += twin - portal;
  piece->footing = 0;
  sp_gravity_state_put_down (state, index);
  state->only_mover = -1;
  return TRUE;
}

/* By the first of its new portals that has room, in the order of its cells. */
static gboolean
carry (SpGravityState *state, guint index)
{
  for (guint i = 0; i < state->n_arrivals; i++)
    {
      int portal = (int) state->arrivals[i];

      if (state->filling[portal] == SP_GRAVITY_FIRST_PIECE + index
          && try_carry (state, index, portal))
        return TRUE;
    }
  return FALSE;
}

static void
take_key (SpGravityState *state, guint snake)
{
  const SpGravityFixture *key = state->level->fixture_at[state->pieces[snake].first];

  if (key != NULL && key->tile.kind == SP_GRAVITY_TILE_KEY
      && !sp_gravity_state_is_gone (state, key))
    {
      sp_gravity_state_remove_item (state, key);
      sp_gravity_state_note (state, SP_GRAVITY_STEP_KEY, snake, key->spot);
    }
}

/* Returns whether it was carried. */
static gboolean
arrive (SpGravityState *state, guint index)
{
  const SpGravityLevel *level = state->level;
  gboolean carried;

  if (index >= level->n_snakes)
    return carry (state, index);

  if (state->pieces[index].first == level->exit && sp_gravity_state_is_exit_open (state))
    {
      sp_gravity_state_note (state, SP_GRAVITY_STEP_LEAVE, index, level->exit);
      sp_gravity_state_remove_piece (state, index);
      state->counts.n_snakes--;
      return FALSE;
    }

  take_key (state, index);
  carried = carry (state, index);
  if (carried)
    take_key (state, index);
  return carried;
}

int
sp_gravity_state_arrive_in_order (SpGravityState *state, guint n_moved)
{
  int carried = -1;

  for (guint i = 0; i < n_moved; i++)
    state->is_moved[state->moved[i]] = TRUE;
  for (guint i = 0; i < state->level->n_pieces; i++)
    if (state->is_moved[i])
      {
        state->is_moved[i] = FALSE;
        if (arrive (state, i))
          carried = (int) i;
      }
  state->n_arrivals = 0;
  return carried;
}
