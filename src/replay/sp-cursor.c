#include "replay/sp-cursor.h"

#include "engine/gravity/sp-gravity-play.h"
#include "engine/sp-line.h"
#include "replay/sp-replay-private.h"

/* Going back means playing on from a keyframe. Their number bounds the memory of a long replay. */
#define MAX_KEYFRAMES 64
#define MIN_KEYFRAME_SPACING 256

struct _SpCursor
{
  SpReplay *replay;
  const SpRound *round;
  SpGame *game;
  GPtrArray *keyframes; /* of SpGame, one every so many ticks, as far as the cursor has been */
  guint spacing;
};

static void
arrive (SpCursor *cursor)
{
  SpGame *game = cursor->game;

  if (game->tick == cursor->round->result.ticks && cursor->round->result.cause == SP_CAUSE_FORFEIT)
    sp_game_forfeit (game);
  if (game->tick == cursor->keyframes->len * cursor->spacing)
    g_ptr_array_add (cursor->keyframes, sp_game_copy (game));
}

SpCursor *
sp_cursor_new (const SpReplay *replay, guint round)
{
  SpCursor *cursor;

  g_return_val_if_fail (round < replay->n_rounds, NULL);

  cursor = g_new (SpCursor, 1);
  cursor->replay = sp_replay_ref (replay);
  cursor->round = &replay->rounds[round];
  cursor->game = sp_game_new (replay->rules, cursor->round->seed, replay->assists);
  cursor->keyframes = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_game_free);
  cursor->spacing = MAX (MIN_KEYFRAME_SPACING, cursor->round->result.ticks / MAX_KEYFRAMES + 1);
  arrive (cursor);
  return cursor;
}

void
sp_cursor_free (SpCursor *cursor)
{
  g_ptr_array_unref (cursor->keyframes);
  sp_game_free (cursor->game);
  sp_replay_unref (cursor->replay);
  g_free (cursor);
}

const SpGame *
sp_cursor_get_game (const SpCursor *cursor)
{
  return cursor->game;
}

guint
sp_cursor_get_length (const SpCursor *cursor)
{
  return cursor->round->result.ticks;
}

gboolean
sp_cursor_step (SpCursor *cursor)
{
  if (cursor->game->tick == sp_cursor_get_length (cursor)
      || cursor->game->status != SP_STATUS_PLAYING)
    return FALSE;

  sp_round_play_tick (cursor->round, cursor->game);
  arrive (cursor);
  return TRUE;
}

gboolean
sp_cursor_step_back (SpCursor *cursor)
{
  if (cursor->game->tick == 0)
    return FALSE;

  sp_cursor_seek (cursor, cursor->game->tick - 1);
  return TRUE;
}

void
sp_cursor_seek (SpCursor *cursor, guint tick)
{
  const SpGame *keyframe =
      cursor->keyframes->pdata[MIN (tick / cursor->spacing, cursor->keyframes->len - 1)];

  if (tick < cursor->game->tick || keyframe->tick > cursor->game->tick)
    sp_game_assign (cursor->game, keyframe);
  while (cursor->game->tick < tick)
    if (!sp_cursor_step (cursor))
      break;
}

char *
sp_replay_get_moves (const SpReplay *replay)
{
  g_autoptr (SpCursor) cursor = sp_cursor_new (replay, replay->n_rounds - 1);
  GString *moves = g_string_new (NULL);
  guint current = 0;

  while (sp_cursor_step (cursor))
    {
      guint snake = cursor->game->gravity != NULL ? cursor->game->gravity->mover : 0;

      sp_line_append (moves, &current, snake, cursor->game->snakes[snake].key);
    }
  return g_string_free (moves, FALSE);
}
