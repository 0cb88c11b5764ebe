/* Plays over standard input and output: a line of keys in, a tick, a line of JSON out. */

#include "cli/sp-command.h"
#include "codec/sp-state-codec.h"
#include "replay/sp-recorder.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

static char *seed_text;
static char *record_path;

typedef enum
{
  INPUT_KEYS,
  INPUT_ENDED,
  INPUT_WRONG,
  INPUT_TOO_MANY,
} Input;

static void
print_state (const SpGame *game)
{
  g_autoptr (JsonNode) state = sp_game_to_json (game, game->tick == 0);

  sp_print_json (state, FALSE);
}

static Input
steer_by_line (SpGame *game)
{
  guint n_keys = 0;
  guint snake = 0;
  int character = getchar ();

  if (character == EOF)
    return INPUT_ENDED;

  for (; character != EOF && character != '\n'; character = getchar ())
    {
      SpDirection direction;

      if (sp_direction_from_letter ((char) character, &direction))
        {
          sp_game_steer (game, snake, direction);
          n_keys++;
        }
      else if (character == ','
               && snake + 1 < (game->gravity != NULL ? game->n_snakes : game->n_players))
        snake++;
      else if (!g_ascii_isspace (character))
        return INPUT_WRONG;
    }
  return game->gravity != NULL && n_keys > 1 ? INPUT_TOO_MANY : INPUT_KEYS;
}

static SpExitStatus
play (SpInvocation *invocation, SpGame *game, SpRecorder *recorder)
{
  print_state (game);
  for (guint line = 1; game->status == SP_STATUS_PLAYING && !ferror (stdout); line++)
    {
      Input input = steer_by_line (game);

      if (input == INPUT_ENDED)
        break;
      if (input == INPUT_WRONG)
        return sp_invocation_fail (invocation, SP_EXIT_USAGE,
                                   _ ("Line %u of the input may only have the keys U, D, L and R, "
                                      "with a comma between those of one snake and the next."),
                                   line);
      if (input == INPUT_TOO_MANY)
        return sp_invocation_fail (invocation, SP_EXIT_USAGE,
                                   _ ("Line %u of the input may only have one key, since under "
                                      "gravity one snake moves at a time."),
                                   line);

      sp_game_tick (game);
      if (recorder != NULL)
        sp_recorder_note_tick (recorder, game);
      print_state (game);
    }
  return SP_EXIT_OK;
}

static SpExitStatus
play_and_record (SpInvocation *invocation, SpGame *game)
{
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (GError) error = NULL;
  SpExitStatus status;

  /* A bot that leaves early must not take the recording with it. */
  signal (SIGPIPE, SIG_IGN);
  status = play (invocation, game, recorder);
  replay = sp_recorder_to_replay (recorder, game, NULL, now);
  if (!sp_replay_save (replay, record_path, &error))
    return sp_invocation_fail (invocation, SP_EXIT_FAILED, "%s", error->message);
  return status;
}

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (SpGame) game = NULL;
  guint seed = g_random_int ();

  if (!sp_invocation_parse_number (invocation, "--seed", seed_text, 0, G_MAXUINT32, &seed))
    return SP_EXIT_USAGE;
  rules = sp_invocation_find_rules (invocation, invocation->operands[0]);
  if (rules == NULL)
    return SP_EXIT_FAILED;
  if (seed_text == NULL && rules->kind == SP_KIND_CHALLENGE)
    seed = rules->seed;

  game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  return record_path != NULL ? play_and_record (invocation, game) : play (invocation, game, NULL);
}

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Fix where food appears"), N_ ("N") },
  { "record", 0, 0, G_OPTION_ARG_FILENAME, &record_path, N_ ("Save the run as a replay"),
    N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_simulate = {
  .name = "simulate",
  .operands = N_ ("ID"),
  .summary = N_ ("Play over standard input and output: a line of keys in, a line of JSON out"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
