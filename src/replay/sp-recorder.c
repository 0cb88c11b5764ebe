#include "replay/sp-recorder.h"

#include "engine/sp-line.h"
#include "replay/sp-replay-private.h"

struct _SpRecorder
{
  SpReplay *draft; /* never shared: it has no date, and of its last result only the ticks */
};

static SpRound *
get_open_round (const SpReplay *replay)
{
  return &replay->rounds[replay->n_rounds - 1];
}

SpRecorder *
sp_recorder_new (const SpGame *game)
{
  SpRecorder *recorder;

  g_return_val_if_fail (game->tick == 0, NULL);

  recorder = g_new (SpRecorder, 1);
  recorder->draft = sp_replay_new (game->rules, game->assists, NULL, NULL);
  sp_replay_add_round (recorder->draft, game->seed);
  return recorder;
}

SpRecorder *
sp_recorder_new_from_replay (const SpReplay *replay)
{
  SpRecorder *recorder = g_new (SpRecorder, 1);

  recorder->draft = sp_replay_copy (replay, NULL, NULL);
  return recorder;
}

void
sp_recorder_free (SpRecorder *recorder)
{
  sp_replay_unref (recorder->draft);
  g_free (recorder);
}

void
sp_recorder_note_tick (SpRecorder *recorder, const SpGame *game)
{
  SpRound *round = get_open_round (recorder->draft);

  /* A game that is over keeps the events of its last tick, however often it is ticked. */
  if (game->tick == round->result.ticks)
    return;

  round->result.ticks = game->tick;
  for (guint i = 0; i < game->n_events; i++)
    if (game->events[i].type == SP_EVENT_TURNED
        && (game->events[i].snake < game->n_players || game->gravity != NULL))
      {
        guint snake = game->events[i].snake;
        SpTurn turn = { game->tick, snake, game->snakes[snake].key };

        g_array_append_val (round->turns, turn);
      }
}

SpGame *
sp_recorder_rewind (SpRecorder *recorder, guint tick)
{
  SpRound *round = get_open_round (recorder->draft);
  SpGame *game = sp_game_new (recorder->draft->rules, round->seed, recorder->draft->assists);

  round->result.ticks = MIN (tick, round->result.ticks);
  g_array_set_size (round->turns, sp_round_count_turns (round, round->result.ticks));
  for (guint i = 0; i < round->result.ticks; i++)
    sp_round_play_tick (round, game);
  return game;
}

void
sp_recorder_next_round (SpRecorder *recorder, const SpGame *ended, const SpGame *next)
{
  g_return_if_fail (next->tick == 0 && next->n_players == recorder->draft->n_snakes);

  get_open_round (recorder->draft)->result = sp_result_from_game (ended);
  sp_replay_add_round (recorder->draft, next->seed);
}

SpReplay *
sp_recorder_to_replay (const SpRecorder *recorder, const SpGame *game, const char *const *players,
                       GDateTime *date)
{
  SpReplay *replay = sp_replay_copy (recorder->draft, players, date);

  get_open_round (replay)->result = sp_result_from_game (game);
  return replay;
}

SpReplay *
sp_replay_new_from_moves (const SpRules *rules, guint32 seed, const char *moves, GDateTime *date)
{
  g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);

  for (SpLineReader reader = { .rest = moves }; sp_line_play_move (&reader, game);)
    sp_recorder_note_tick (recorder, game);
  return sp_recorder_to_replay (recorder, game, NULL, date);
}
