#include "play/sp-splits.h"

static const guint foods[SP_N_SPLITS] = { 25, 50, 100 };

gboolean
sp_game_has_splits (const SpGame *game)
{
  return game->rules->kind == SP_KIND_ARCADE && game->n_players == 1 && sp_game_has_clock (game);
}

guint
sp_split_get_foods (guint index)
{
  return foods[index];
}

gboolean
sp_splits_note_tick (SpSplits *splits, const SpGame *game)
{
  guint before = splits->n_reached;

  while (splits->n_reached < SP_N_SPLITS && game->snakes[0].eaten >= foods[splits->n_reached])
    splits->times_us[splits->n_reached++] = game->elapsed_us;
  return splits->n_reached > before;
}

SpSplits
sp_splits_from_replay (const SpReplay *replay, const SpWatcher *watcher)
{
  const SpRound *round = &replay->rounds[0];
  g_autoptr (SpGame) game = sp_game_new (replay->rules, round->seed, replay->assists);
  SpSplits splits = { 0 };

  for (guint i = 0; i < round->result.ticks && splits.n_reached < SP_N_SPLITS; i++)
    {
      if (sp_watcher_is_cancelled (watcher) || !sp_round_play_tick (round, game))
        break;
      sp_splits_note_tick (&splits, game);
    }
  return splits;
}
