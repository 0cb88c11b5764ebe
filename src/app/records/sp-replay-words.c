#include "app/records/sp-replay-words.h"

#include "app/records/sp-records.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

char *
sp_name_replay_player (const SpReplay *replay, guint snake)
{
  if (*replay->players[snake] != '\0')
    return g_strdup (replay->players[snake]);
  return g_strdup_printf (_ ("Player %u"), snake + 1);
}

static char *
describe_round_end (const SpReplay *replay, guint round)
{
  const SpResult *result = &replay->rounds[round].result;
  g_autofree char *name = NULL;

  if (result->cause == SP_CAUSE_FORFEIT)
    return g_strdup (_ ("The match was given up"));
  if (result->winner < 0)
    return g_strdup (_ ("The round is a draw"));

  name = sp_name_replay_player (replay, result->winner);
  if (round + 1 == replay->n_rounds
      && sp_replay_count_wins (replay, result->winner) >= SP_ROUNDS_TO_WIN)
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("%s wins the match"), name);
  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s wins the round"), name);
}

char *
sp_describe_playback_end (SpPlayback *playback)
{
  const SpGame *game = sp_playback_get_game (playback);
  g_autofree char *cause = NULL;

  if (game->status == SP_STATUS_PLAYING)
    return game->tick < sp_playback_get_length (playback)
               ? NULL
               : g_strdup (_ ("The recording ends here"));
  if (game->n_players > 1)
    return describe_round_end (sp_playback_get_replay (playback), sp_playback_get_round (playback));

  cause = sp_game_ended_well (game) ? NULL : sp_describe_ending (game);
  return SP_JOIN_PARTS (sp_name_ending (game), cause);
}
