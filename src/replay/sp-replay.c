#include "replay/sp-replay-private.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (sp - replay - error - quark, sp_replay_error)

char *
sp_clean_player_name (const char *name)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (name != NULL ? name : "", -1));
  GString *clean = g_string_new (NULL);
  guint length = 0;

  for (const char *at = valid; *at != '\0' && length++ < SP_MAX_NAME_LENGTH;
       at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      g_string_append_unichar (
          clean, g_unichar_iscntrl (letter) || g_unichar_isspace (letter) ? ' ' : letter);
    }
  return g_strstrip (g_string_free (clean, FALSE));
}

SpReplay *
sp_replay_new (const SpRules *rules, SpAssists assists, const char *const *players, GDateTime *date)
{
  SpReplay *replay = g_atomic_rc_box_new0 (SpReplay);

  replay->rules = sp_rules_ref (rules);
  replay->assists = assists;
  replay->n_snakes = sp_rules_count_snakes (rules);
  replay->date = date != NULL ? g_date_time_ref (date) : NULL;
  for (guint i = 0; i < replay->n_snakes; i++)
    replay->players[i] =
        sp_clean_player_name (players != NULL && *players != NULL ? *players++ : NULL);
  return replay;
}

SpRound *
sp_replay_add_round (SpReplay *replay, guint32 seed)
{
  replay->rounds = g_renew (SpRound, replay->rounds, replay->n_rounds + 1);
  replay->rounds[replay->n_rounds] =
      (SpRound){ .seed = seed, .turns = g_array_new (FALSE, FALSE, sizeof (SpTurn)) };
  return &replay->rounds[replay->n_rounds++];
}

SpReplay *
sp_replay_copy (const SpReplay *replay, const char *const *players, GDateTime *date)
{
  SpReplay *copy = sp_replay_new (replay->rules, replay->assists, players, date);

  for (guint i = 0; i < replay->n_rounds; i++)
    {
      const SpRound *source = &replay->rounds[i];
      SpRound *round = sp_replay_add_round (copy, source->seed);

      g_array_append_vals (round->turns, source->turns->data, source->turns->len);
      round->result = source->result;
    }
  return copy;
}

SpReplay *
sp_replay_copy_renamed (const SpReplay *replay, const char *name)
{
  const char *players[SP_MAX_PLAYERS] = { name != NULL ? name : "" };

  for (guint i = 1; i < replay->n_snakes; i++)
    players[i] = replay->players[i];
  return sp_replay_copy (replay, players, replay->date);
}

SpReplay *
sp_replay_ref (const SpReplay *replay)
{
  return g_atomic_rc_box_acquire ((SpReplay *) replay);
}

static void
clear_replay (gpointer data)
{
  SpReplay *replay = data;

  for (guint i = 0; i < replay->n_rounds; i++)
    g_array_unref (replay->rounds[i].turns);
  for (guint i = 0; i < replay->n_snakes; i++)
    g_free (replay->players[i]);
  g_free (replay->rounds);
  g_clear_pointer (&replay->date, g_date_time_unref);
  sp_rules_unref (replay->rules);
}

void
sp_replay_unref (SpReplay *replay)
{
  g_atomic_rc_box_release_full (replay, clear_replay);
}

const SpResult *
sp_replay_get_result (const SpReplay *replay)
{
  return &replay->rounds[replay->n_rounds - 1].result;
}

guint
sp_replay_count_ticks (const SpReplay *replay)
{
  guint ticks = 0;

  for (guint i = 0; i < replay->n_rounds; i++)
    ticks += replay->rounds[i].result.ticks;
  return ticks;
}

guint
sp_replay_count_wins (const SpReplay *replay, guint snake)
{
  guint wins = 0;

  for (guint i = 0; i < replay->n_rounds; i++)
    wins += replay->rounds[i].result.winner == (int) snake;
  return wins;
}

int
sp_replay_get_winner (const SpReplay *replay)
{
  guint most = 0;
  int winner = -1;

  for (guint i = 0; i < replay->n_snakes; i++)
    {
      guint wins = sp_replay_count_wins (replay, i);

      if (wins >= most)
        winner = wins > most ? (int) i : -1;
      most = MAX (most, wins);
    }
  return winner;
}

SpResult
sp_result_from_game (const SpGame *game)
{
  SpResult result = { .status = game->status,
                      .cause = game->cause,
                      .winner = game->winner,
                      .ticks = game->tick,
                      .elapsed_us = game->elapsed_us };

  for (guint i = 0; i < game->n_players; i++)
    result.snakes[i] =
        (SpSnakeResult){ game->snakes[i].score, game->snakes[i].length, game->snakes[i].eaten };
  return result;
}

guint
sp_round_count_turns (const SpRound *round, guint tick)
{
  guint low = 0;
  guint high = round->turns->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (round->turns, SpTurn, middle).tick <= tick)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
sp_round_play_tick (const SpRound *round, SpGame *game)
{
  guint tick = game->tick;
  gboolean taken = TRUE;

  for (guint i = sp_round_count_turns (round, game->tick); i < round->turns->len; i++)
    {
      const SpTurn *turn = &g_array_index (round->turns, SpTurn, i);

      if (turn->tick > game->tick + 1)
        break;
      taken &= turn->snake < game->n_snakes && sp_game_steer (game, turn->snake, turn->direction);
    }
  sp_game_tick (game);
  return taken && game->tick > tick;
}

static gboolean
compare_word (const char *key, const char *claimed, const char *actual, GError **error)
{
  if (g_strcmp0 (claimed, actual) == 0)
    return TRUE;

  /* Translators: for example: The replay gives “score” as 900, but playing it gives 90. */
  g_set_error (error, SP_REPLAY_ERROR, SP_REPLAY_ERROR_FALSE,
               _ ("The replay gives “%s” as %s, but playing it gives %s."), key,
               claimed != NULL ? claimed : "null", actual != NULL ? actual : "null");
  return FALSE;
}

static gboolean
compare_number (const char *key, gint64 claimed, gint64 actual, GError **error)
{
  g_autofree char *claimed_text = g_strdup_printf ("%" G_GINT64_FORMAT, claimed);
  g_autofree char *actual_text = g_strdup_printf ("%" G_GINT64_FORMAT, actual);

  return compare_word (key, claimed_text, actual_text, error);
}

static gboolean
compare_result (const SpResult *claimed, const SpGame *game, GError **error)
{
  SpResult actual = sp_result_from_game (game);

  if (!compare_number ("ticks", claimed->ticks, actual.ticks, error)
      || !compare_word ("status", sp_status_to_nick (claimed->status),
                        sp_status_to_nick (actual.status), error)
      || !compare_word ("cause", sp_cause_to_nick (claimed->cause), sp_cause_to_nick (actual.cause),
                        error)
      || !compare_number ("winner", claimed->winner, actual.winner, error))
    return FALSE;

  for (guint i = 0; i < game->n_players; i++)
    if (!compare_number ("score", claimed->snakes[i].score, actual.snakes[i].score, error)
        || !compare_number ("length", claimed->snakes[i].length, actual.snakes[i].length, error)
        || !compare_number ("eaten", claimed->snakes[i].eaten, actual.snakes[i].eaten, error))
      return FALSE;
  return compare_number ("time_us", (gint64) claimed->elapsed_us, (gint64) actual.elapsed_us,
                         error);
}

static gboolean
play_recorded_tick (const SpRound *round, SpGame *game, GError **error)
{
  if (sp_round_play_tick (round, game))
    return TRUE;

  g_set_error (error, SP_REPLAY_ERROR, SP_REPLAY_ERROR_FALSE,
               _ ("The replay has a turn that cannot be taken, at move %u."), game->tick);
  return FALSE;
}

SpGame *
sp_replay_play_through (const SpReplay *replay, SpChecking *checking, GError **error)
{
  g_autoptr (SpGame) game = NULL;
  guint total = sp_replay_count_ticks (replay);
  guint done = 0;

  for (const SpRound *round = replay->rounds; round < replay->rounds + replay->n_rounds; round++)
    {
      g_clear_pointer (&game, sp_game_free);
      game = sp_game_new (replay->rules, round->seed, replay->assists);
      while (game->tick < round->result.ticks && game->status == SP_STATUS_PLAYING)
        if (!sp_checking_report (checking, ++done, total, error)
            || !play_recorded_tick (round, game, error))
          return NULL;

      if (round->result.cause == SP_CAUSE_FORFEIT)
        sp_game_forfeit (game);
      if (!compare_result (&round->result, game, error))
        return NULL;
    }
  return g_steal_pointer (&game);
}

gboolean
sp_replay_verify (const SpReplay *replay, GError **error)
{
  g_autoptr (SpGame) end = sp_replay_play_through (replay, NULL, error);

  return end != NULL;
}
