/* One player with no clock: a key is a move, but for a bump, and slides play by themselves. */

#include "play/sp-run-private.h"

#include "engine/gravity/sp-gravity-play.h"

#define SLIDE_STEP (90 * G_TIME_SPAN_MILLISECOND)
#define HURRIED_STEP (25 * G_TIME_SPAN_MILLISECOND)

gboolean
sp_run_goes_by_moves (SpRun *self)
{
  return self->game->n_players == 1 && !sp_game_has_clock (self->game);
}

static gpointer
get_place_in_slide (const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];

  return GUINT_TO_POINTER (sp_snake_get_head (snake) * SP_N_DIRECTIONS + snake->direction);
}

gboolean
sp_run_is_sliding (SpRun *self)
{
  return sp_run_goes_by_moves (self) && sp_game_is_led (self->game)
         && !g_hash_table_contains (self->slid_over, get_place_in_slide (self->game));
}

/* FALSE for a way that the snake cannot even face, or that gravity refuses. */
static gboolean
aim (SpGame *game, guint snake, SpDirection way)
{
  return sp_game_steer (game, snake, sp_game_get_key (game, snake, way))
         || (game->gravity == NULL && way == game->snakes[snake].direction);
}

/* It is tried on a copy, since a mirror's twin can be the one that is blocked. */
static gboolean
is_blocked (const SpGame *game, guint snake, SpDirection way)
{
  g_autoptr (SpGame) trial = sp_game_copy (game);

  if (!aim (trial, snake, way))
    return TRUE;
  sp_game_tick (trial);
  return trial->tick == game->tick || trial->cause == SP_CAUSE_EDGE || trial->cause == SP_CAUSE_WALL
         || trial->cause == SP_CAUSE_SELF;
}

/* Those that the player can steer, whether or not they have left the board. */
static guint
count_own_snakes (const SpGame *game)
{
  return game->gravity != NULL ? game->n_snakes : 1;
}

gboolean
sp_run_has_choice_of_snakes (SpRun *self)
{
  guint count = 0;

  for (guint i = 0; i < count_own_snakes (self->game); i++)
    count += self->game->snakes[i].length > 0;
  return count > 1 && self->game->status == SP_STATUS_PLAYING;
}

gboolean
sp_run_choose_snake (SpRun *self, guint snake)
{
  if (!sp_run_has_choice_of_snakes (self) || snake == self->chosen || snake >= self->game->n_snakes
      || self->game->snakes[snake].length == 0)
    return FALSE;

  self->chosen = snake;
  sp_run_emit (self, SP_RUN_CHOSE);
  return TRUE;
}

gboolean
sp_run_choose_another_snake (SpRun *self, int step)
{
  int n_snakes = (int) self->game->n_snakes;

  for (int i = 1; i < n_snakes; i++)
    if (sp_run_choose_snake (self, (self->chosen + n_snakes + i * step) % n_snakes))
      return TRUE;
  return FALSE;
}

SpDeadEnd
sp_run_get_dead_end (SpRun *self)
{
  const SpGame *game = self->game;

  if (!sp_run_goes_by_moves (self) || game->status != SP_STATUS_PLAYING)
    return SP_DEAD_END_NONE;
  if (sp_game_is_led (game))
    return sp_run_is_sliding (self) ? SP_DEAD_END_NONE : SP_DEAD_END_RING;

  for (guint snake = 0; snake < count_own_snakes (game); snake++)
    for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
      if (game->snakes[snake].length > 0 && !is_blocked (game, snake, way))
        return SP_DEAD_END_NONE;
  return SP_DEAD_END_NO_MOVE;
}

static void
play_move (SpRun *self, gint64 now)
{
  self->slide_due = now + (self->kept_keys->len > 0 ? HURRIED_STEP : SLIDE_STEP);
  sp_run_play_tick (self, now);
}

static void
move (SpRun *self, const SpInput *input, gint64 now)
{
  SpDirection way = sp_run_read_direction (self, self->chosen, input);

  /* In a ring, any key sends the snake round once more. */
  g_hash_table_remove_all (self->slid_over);
  if (sp_game_is_led (self->game))
    {
      self->slide_due = now;
      return;
    }

  /* Only a puzzle forgives a crash. Other runs have no undo, and could otherwise never end. */
  if ((sp_run_is_puzzle (self) && is_blocked (self->game, self->chosen, way))
      || !aim (self->game, self->chosen, way))
    sp_run_emit_bumped (self, way);
  else
    play_move (self, now);
}

void
sp_run_take_key (SpRun *self, const SpInput *input, gint64 now)
{
  if (sp_run_is_sliding (self))
    {
      g_array_append_val (self->kept_keys, *input);
      self->slide_due = MIN (self->slide_due, now + HURRIED_STEP);
    }
  else
    move (self, input, now);
}

void
sp_run_slide (SpRun *self, gint64 now)
{
  g_hash_table_add (self->slid_over, get_place_in_slide (self->game));
  play_move (self, now);

  while (self->kept_keys->len > 0 && self->game->status == SP_STATUS_PLAYING
         && !sp_game_is_led (self->game))
    {
      SpInput input = g_array_index (self->kept_keys, SpInput, 0);

      g_array_remove_index (self->kept_keys, 0);
      move (self, &input, now);
    }
  if (!sp_run_is_sliding (self))
    g_array_set_size (self->kept_keys, 0);
}

gboolean
sp_run_can_undo (SpRun *self)
{
  const SpGame *game = self->game;
  gboolean crashed = game->status == SP_STATUS_LOST && game->cause != SP_CAUSE_FORFEIT;
  /* A run that is taken over from a replay is ready with moves already made. */
  gboolean is_on = self->phase == SP_PHASE_READY || self->phase == SP_PHASE_PLAYING;

  return sp_run_is_puzzle (self) && game->tick > 0 && (is_on || crashed);
}

gboolean
sp_run_is_puzzle (SpRun *self)
{
  const SpRules *rules = self->game->rules;

  return self->game->gravity != NULL
         || (rules->kind == SP_KIND_CHALLENGE && rules->speed.on_key && self->game->n_players == 1);
}

SpGame *
sp_run_take_back_move (SpRun *self)
{
  g_autoptr (SpReplay) replay = sp_run_to_replay (self, NULL);
  g_autoptr (SpGame) game = sp_game_new (replay->rules, self->game->seed, replay->assists);
  guint last_choice = 0;

  for (guint tick = 0; tick < self->game->tick; tick++)
    {
      if (!sp_game_is_led (game))
        last_choice = tick;
      sp_round_play_tick (&replay->rounds[0], game);
    }
  g_array_set_size (self->kept_keys, 0);
  g_hash_table_remove_all (self->slid_over);
  if (game->gravity != NULL)
    self->chosen = game->gravity->mover;
  return sp_recorder_rewind (self->recorder, last_choice);
}
